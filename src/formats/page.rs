//! A link to our own page, on any host, which holds a JSON record after its `#`: as it is, or packed after `z=`.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::percent_decode_str;

use super::address::PACKED;
use super::error::too_large_unpacked;
use super::json::Json;
use super::source::Source;
use super::text::Line;
use super::{Entry, ReadError, limits};
use crate::language::msg;

pub(super) fn read(line: &Line) -> Option<Entry> {
    let (start, fragment) = line.record_in_link()?;
    let record = fragment.strip_prefix(PACKED).map_or_else(|| Ok(percent_decode_str(&fragment).collect()), unpacked);
    let entry = match record {
        Ok(record) => Json::default().next(&mut Source::new(&record[..]))?,
        Err(error) => Err(error),
    };
    Some(entry.map_err(|error| line.error(start, error)))
}

fn unpacked(text: &str) -> Result<Vec<u8>, ReadError> {
    let damaged = || ReadError::new(msg!("code-damaged", program = "stepdoku"));
    let code =
        text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"-_".contains(symbol)).next().unwrap_or_default();
    let bytes = BASE64URL_NOPAD.decode(code.as_bytes()).map_err(|_| damaged())?;
    decompress_to_vec_with_limit(&bytes, limits::LINE).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => too_large_unpacked(),
        _ => damaged(),
    })
}

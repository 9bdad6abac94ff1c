//! A link to our own page, on any host, which holds a JSON record after its `#`.

use percent_encoding::percent_decode_str;

use super::Entry;
use super::json::Json;
use super::source::Source;
use super::text::Line;

pub(super) fn read(line: &Line) -> Option<Entry> {
    let (start, fragment) = line.record_in_link()?;
    let record = percent_decode_str(&fragment).decode_utf8_lossy();
    let entry = Json::default().next(&mut Source::new(record.as_bytes()))?;
    Some(entry.map_err(|error| line.error(start, error)))
}

use super::{Line, Text, plain_grid, wide};
use crate::formats::error::not_a_puzzle;
use crate::formats::puzzle::only;
use crate::formats::size::Size;
use crate::formats::{Entry, ReadError};
use crate::model::Puzzle;

/// The one puzzle in a JSON string, a CSV field or an XML attribute.
pub(in crate::formats) fn field(text: &str, size: Size) -> Entry {
    if let Some(grid) = text.as_bytes().try_into().ok().and_then(plain_grid) {
        return Ok(Puzzle::from(grid));
    } else if let Some(entry) = wide::in_field(text) {
        return entry;
    }
    let mut lines = Text::new(None, size);
    for (number, line) in (1..).zip(text.lines()) {
        lines.push(Line::new(number, line));
        if lines.ready.len() > 1 {
            break;
        }
    }
    lines.finish();
    if lines.ready.is_empty() {
        return Err(lines.unfetched.unwrap_or_else(|| ReadError::new(not_a_puzzle(text))));
    }
    only(lines.ready.into_iter())
}

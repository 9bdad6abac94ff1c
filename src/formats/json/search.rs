//! The boards inside an object that is not a record itself, such as `{"puzzles": [...]}` or a web service's answer.

use std::ops::Range;

use super::scan::Piece;
use super::value::{Members, Value};
use super::{board, record};
use crate::formats::{ReadError, Size, limits};
use crate::language::msg;

/// A value to read as a record or a board.
pub(super) struct Found {
    pub range: Range<usize>,
    /// For a puzzle that has none of its own.
    pub name: Option<String>,
}

/// All that the object holds, in its order.
pub(super) fn boards(object: Value, fields: &Members) -> Result<Vec<Found>, ReadError> {
    let mut found = Vec::new();
    in_fields(object, fields, 0, &mut found)?;
    Ok(found)
}

fn in_fields(object: Value, fields: &Members, depth: usize, found: &mut Vec<Found>) -> Result<(), ReadError> {
    // Reading it as a record gives the error.
    if record::stated_rules(object, fields).is_err() {
        return push(object, found);
    }
    let mut groups = Vec::new();
    for (key, value) in fields.0.iter().filter(|(key, _)| !is_solution(key)) {
        let start = found.len();
        search(*value, depth + 1, found)?;
        groups.extend((found.len() > start).then_some((key, start..found.len())));
    }
    // Keys name puzzles only where they tell them apart.
    for (key, group) in &groups {
        let name =
            if groups.len() > 1 { Some(key.to_string()) } else { record::name(fields).filter(|_| group.len() == 1) };
        let name = name.map(|name| name.chars().take(limits::NAME).collect::<String>());
        found[group.clone()].iter_mut().for_each(|board| board.name = board.name.take().or(name.clone()));
    }
    Ok(())
}

fn search(value: Value, depth: usize, found: &mut Vec<Found>) -> Result<(), ReadError> {
    if depth > limits::SEARCH_DEPTH {
        return Ok(());
    }
    if value.is_object() {
        let fields = value.members()?;
        return if record::is_record(&fields) { push(value, found) } else { in_fields(value, &fields, depth, found) };
    }
    let (items, start) = (value.list()?.unwrap_or_default(), found.len());
    let mut others = Vec::new();
    for item in items {
        let before = found.len();
        search(item, depth + 1, found)?;
        others.extend((found.len() == before).then_some(item));
    }
    // In a list of puzzles, anything else is a damaged one.
    if found.len() > start {
        others.into_iter().try_for_each(|other| push(other, found))?;
        found[start..].sort_by_key(|board| board.range.start);
    } else if looks_like_a_board(value) {
        push(value, found)?;
    }
    Ok(())
}

fn push(value: Value, found: &mut Vec<Found>) -> Result<(), ReadError> {
    if found.len() == limits::MEMBERS {
        return Err(value.error(msg!("too-many-boards", most = limits::MEMBERS)));
    }
    found.push(Found { range: value.range(), name: None });
    Ok(())
}

fn is_solution(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    key.contains("solution") || key.contains("answer") || key.starts_with("solved")
}

/// Whether it is a board, or so nearly one that it deserves an error. Flags of 0 and 1 are not, nor is a link.
fn looks_like_a_board(value: Value) -> bool {
    if !(60..20_000).contains(&value.text.len()) || value.text.contains('{') {
        return false;
    }
    let text = value.text.replace("null", "0").replace("-1", "0").replace("\"\"", "0");
    let count = |counts: fn(&u8) -> bool| text.bytes().filter(counts).count();
    let nearly =
        (60..=100).contains(&count(|byte| matches!(byte, b'.' | b'0'..=b'9'))) && count(u8::is_ascii_alphabetic) <= 3;
    let reads = || !text.contains("://") && board::read(Value::new(Piece::new(value.text)), Size::Unstated).is_ok();
    ('1'..='9').filter(|&digit| text.contains(digit)).count() > 2 && (nearly || reads())
}

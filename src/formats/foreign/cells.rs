//! Grids, digits and marks in the JSON of other programs.

use serde_json::Value;

use crate::formats::ReadError;
use crate::formats::error::{other_size, quoted};
use crate::language::msg;
use crate::model::{Cell, Digit, Digits};

/// The cells of so many lists, from the field `key`.
pub(super) fn in_rows<'a>(rows: &'a Value, key: &str, size: usize) -> Result<Vec<&'a Value>, ReadError> {
    let rows: Option<Vec<_>> = rows.as_array().and_then(|rows| rows.iter().map(Value::as_array).collect());
    let rows = rows.ok_or_else(|| ReadError::new(msg!("not-rows", key = key.to_owned())))?;
    let cause = match rows.iter().position(|row| row.len() != size) {
        _ if rows.len() != size => {
            other_size(rows.len()).unwrap_or(msg!("row-count", rows = msg!("count-of-rows", count = rows.len()), size))
        }
        Some(row) => msg!("row-length", row = row + 1, cells = msg!("count-of-cells", count = rows[row].len()), size),
        None => return Ok(rows.into_iter().flatten().collect()),
    };
    Err(ReadError::new(cause))
}

/// The digit or the blank in a number, the same as a string, or null.
pub(super) fn digit_in(value: &Value) -> Option<Option<Digit>> {
    let number = match value {
        Value::Null => 0.0,
        Value::String(text) if text.is_empty() => 0.0,
        Value::String(text) => text.parse().ok()?,
        _ => value.as_f64()?,
    };
    (0..=9).find(|&whole| f64::from(whole) == number).map(Digit::new)
}

/// The marks of a cell: a list of digits, or null.
pub(super) fn digits_in(list: &Value, cell: Cell) -> Result<Digits, ReadError> {
    let marks = list.as_array().and_then(|digits| digits.iter().map(|digit| digit_in(digit)?).collect());
    let cause = || msg!("marks-not-digits", text = quoted(&list.to_string()), cell, size = 9_usize);
    marks.or(list.is_null().then_some(Digits::EMPTY)).ok_or_else(|| ReadError::new(cause()))
}

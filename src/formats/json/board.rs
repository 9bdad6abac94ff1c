//! A board in JSON: a string with a whole puzzle, a list of cells, or a list of rows.

use super::value::Value;
use crate::formats::error::{
    is_small, not_a_cell_of, not_a_puzzle, other_size, wrong_cell_count, wrong_row_count, wrong_row_length,
};
use crate::formats::size::Size;
use crate::formats::{Entry, ReadError, text};
use crate::language::msg;
use crate::model::Puzzle;

pub(super) fn read(board: Value, size: Size) -> Entry {
    if let Some(string) = board.small()?.string() {
        return text::field(&string, size).map_err(|error| board.locate(error));
    }
    let items = board.list()?.ok_or_else(|| board.error(not_a_puzzle(board.text)))?;
    if let Some(entry) = large(&items) {
        return entry.map_err(|error| board.locate(error));
    }
    let width = |row: &Value| row.list().ok()?.map(|row| row.len()).or(row.string().map(|row| row.chars().count()));
    let values = if items.iter().all(|&item| is_cell_sized(item)) {
        if items.len() != 81 && !size.takes(items.len()) {
            return Err(board.error(wrong_cell_count(items.len())));
        }
        items
            .iter()
            .enumerate()
            .map(|(index, &item)| cell(item, index, items.len().isqrt()))
            .collect::<Result<_, _>>()?
    } else if items.len() == 9 || is_small(items.len()) && items.iter().all(|row| width(row) == Some(items.len())) {
        items
            .iter()
            .enumerate()
            .map(|(index, &item)| row(item, index, items.len()))
            .collect::<Result<Vec<_>, _>>()?
            .concat()
    } else {
        let size = other_size(items.len()).filter(|_| width(&items[0]) == Some(items.len()));
        return Err(board.error(size.unwrap_or_else(|| wrong_row_count(items.len()))));
    };
    Puzzle::of_values(&values).map_err(|error| board.locate(error))
}

/// A list of cells or of rows that is a board above 9x9.
fn large(items: &[Value]) -> Option<Entry> {
    let text = |cell: &Value| cell.string().map_or_else(|| cell.text.replace("null", ""), Into::into);
    let row = |row: &Value| {
        let symbols = || Some(row.string()?.chars().map(String::from).collect());
        let cells: Vec<String> = row.list().ok()?.map(|cells| cells.iter().map(text).collect()).or_else(symbols)?;
        (cells.len() == items.len()).then_some(cells)
    };
    match items.len() {
        12 | 16 => text::wide::board(&items.iter().map(row).collect::<Option<Vec<_>>>()?.concat()),
        144 | 256 => text::wide::board(&Vec::from_iter(items.iter().map(text))),
        _ => None,
    }
}

fn row(row: Value, index: usize, size: usize) -> Result<Vec<u8>, ReadError> {
    let values: Vec<u8> = match row.list()? {
        Some(cells) if cells.len() != size => return Err(row.error(wrong_row_length(index, cells.len()))),
        Some(cells) => {
            (index * size..).zip(cells).map(|(index, item)| cell(item, index, size)).collect::<Result<_, _>>()?
        }
        None => {
            let string = row.string().ok_or_else(|| row.error(msg!("row-not-list", row = index + 1)))?;
            text::row_values(&string, index).map_err(|cause| row.error(cause))?
        }
    };
    if values.len() == size { Ok(values) } else { Err(row.error(wrong_row_length(index, values.len()))) }
}

fn cell(cell: Value, index: usize, size: usize) -> Result<u8, ReadError> {
    let string = cell.string();
    let written = string.as_deref().unwrap_or(if cell.text == "null" { "" } else { cell.text });
    text::cell_value(written).ok_or_else(|| cell.error(not_a_cell_of(size, written, index)))
}

fn is_cell_sized(item: Value) -> bool {
    !item.is_list() && item.string().is_none_or(|string| string.chars().count() < 4)
}

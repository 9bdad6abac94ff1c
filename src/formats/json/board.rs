//! A board in JSON: a string with a whole puzzle, a list of 81 cells, or a list of nine rows.

use super::value::Value;
use crate::formats::error::{
    not_a_cell, not_a_puzzle, other_size, wrong_cell_count, wrong_row_count, wrong_row_length,
};
use crate::formats::{Entry, ReadError, text};
use crate::grid::Grid;

pub(super) fn read(board: Value) -> Entry {
    if let Some(string) = board.small()?.string() {
        return text::field(&string).map_err(|error| board.locate(error));
    }
    let items = board.list()?.ok_or_else(|| board.error(not_a_puzzle(board.text)))?;
    let mut values = [0; 81];
    if items.iter().all(|&item| is_cell_sized(item)) {
        if items.len() != 81 {
            return Err(board.error(wrong_cell_count(items.len())));
        }
        for (index, item) in items.into_iter().enumerate() {
            values[index] = cell(item, index)?;
        }
    } else if items.len() == 9 {
        for (index, item) in items.into_iter().enumerate() {
            values[index * 9..][..9].copy_from_slice(&row(item, index)?);
        }
    } else {
        let square = items[0].list()?.map(|row| row.len()).or(items[0].string().map(|row| row.len()));
        let size = other_size(items.len()).filter(|_| square == Some(items.len()));
        return Err(board.error(size.unwrap_or_else(|| wrong_row_count(items.len()))));
    }
    Ok(Grid::from_values(values).into())
}

fn row(row: Value, index: usize) -> Result<[u8; 9], ReadError> {
    let values: Vec<u8> = match row.list()? {
        Some(cells) if cells.len() != 9 => return Err(row.error(wrong_row_length(index, cells.len()))),
        Some(cells) => (index * 9..).zip(cells).map(|(index, item)| cell(item, index)).collect::<Result<_, _>>()?,
        None => {
            let string =
                row.string().ok_or_else(|| row.error(format!("row {} is not a list or a string", index + 1)))?;
            text::row_values(&string, index).map_err(|cause| row.error(cause))?
        }
    };
    values.try_into().map_err(|values: Vec<u8>| row.error(wrong_row_length(index, values.len())))
}

fn cell(cell: Value, index: usize) -> Result<u8, ReadError> {
    let string = cell.string();
    let written = string.as_deref().unwrap_or(if cell.text == "null" { "" } else { cell.text });
    text::cell_value(written).ok_or_else(|| cell.error(not_a_cell(written, index)))
}

fn is_cell_sized(item: Value) -> bool {
    !item.is_list() && item.string().is_none_or(|string| string.chars().count() < 4)
}

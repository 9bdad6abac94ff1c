//! The puzzle in the rows of one grid, or what is wrong with them.

use super::nine::{self, Nine};
use super::row::{Doubt, Placed, Row};
use super::small;
use super::square::{self, Square};
use crate::formats::error::{not_a_cell, other_size, quoted, wrong_cell_count, wrong_row_count, wrong_row_length};
use crate::formats::{Entry, InputFormat, ReadError};
use crate::language::msg;

/// `None` if the rows are all rules and headings.
pub(super) fn read(rows: Vec<Row>, format: Option<InputFormat>) -> Option<Entry> {
    let is_empty_grid = rows.len() == 9 && rows.iter().all(|row| row.doubt == Some(Doubt::Rule(b'.')));
    (is_empty_grid || rows.iter().any(|row| row.doubt.is_none())).then(|| {
        if small::is_square(&rows) {
            return small::rows(&rows);
        }
        let mut rows = nine_rows(rows)?;
        drop_margins(&mut rows)?;
        check_squares(&rows)?;
        check_marks(&rows, format)?;
        square::puzzle(squares(&rows).map(|(_, _, placed)| placed.square))
    })
}

fn nine_rows(mut rows: Vec<Row>) -> Result<Vec<Row>, ReadError> {
    // A heading is likelier than a rule or labels at the foot alone.
    if rows.len() == 10
        && rows[0].doubt == Some(Doubt::Heading)
        && matches!(rows[9].doubt, Some(Doubt::Rule(_) | Doubt::Heading))
    {
        rows.remove(0);
    }
    let optional: Vec<bool> = rows.iter().map(|row| row.doubt.is_some()).collect();
    let first = &rows[optional.iter().position(|optional| !optional).unwrap_or(0)];
    let cause = match nine::anywhere(&optional) {
        Nine::These(places) => return Ok(keep(rows, &places)),
        Nine::Ambiguous => msg!("blank-rows"),
        Nine::None if rows.len() == 1 && first.width() != 9 => wrong_cell_count(first.width()),
        Nine::None => {
            let size = other_size(rows.len()).filter(|_| rows.iter().all(|row| row.width() == rows.len()));
            size.unwrap_or_else(|| wrong_row_count(rows.len()))
        }
    };
    Err(first.line.rejected(cause))
}

/// Takes away the columns of row labels, and the empty ones of a spreadsheet.
fn drop_margins(rows: &mut [Row]) -> Result<(), ReadError> {
    let is_wide = |rows: &[Row]| rows.iter().filter(|row| row.width() > 9).count() > 4;
    let is_written = |placed: &Placed| placed.square != Square::EMPTY;
    if !is_wide(rows) {
        return Ok(());
    }
    if let Some(column) =
        (0..rows[0].width()).find(|&column| rows.iter().any(|row| row.squares.get(column).is_some_and(is_written)))
        && are_labels(rows.iter().map(|row| row.squares.get(column)))
    {
        rows.iter_mut().for_each(|row| drop(row.squares.drain(..=column)));
    }
    if is_wide(rows) && are_labels(rows.iter().map(|row| row.squares.last())) {
        rows.iter_mut().for_each(|row| row.squares.truncate(row.width() - 1));
    }
    if rows.iter().all(|row| row.squares.iter().filter(|placed| is_written(placed)).count() == 9) {
        rows.iter_mut().for_each(|row| row.squares.retain(is_written));
    }
    let width = rows[0].width();
    if rows.iter().all(|row| row.width() == width) {
        let empty: Vec<bool> =
            (0..width).map(|column| !rows.iter().any(|row| is_written(&row.squares[column]))).collect();
        match nine::anywhere(&empty) {
            Nine::These(places) => {
                rows.iter_mut().for_each(|row| row.squares = keep(std::mem::take(&mut row.squares), &places))
            }
            Nine::Ambiguous => {
                return Err(rows[0].line.error(0, msg!("empty-columns")));
            }
            Nine::None => {}
        }
    }
    Ok(())
}

fn are_labels<'a>(column: impl Iterator<Item = Option<&'a Placed>>) -> bool {
    let numbers: Option<Vec<u8>> = column.map(|placed| placed?.square.number()).collect();
    numbers.is_some_and(|numbers| numbers.is_sorted_by(|a, b| a + 1 == *b) || numbers.is_sorted_by(|a, b| *a == b + 1))
}

fn keep<T>(items: Vec<T>, places: &[usize]) -> Vec<T> {
    items.into_iter().enumerate().filter_map(|(place, item)| places.contains(&place).then_some(item)).collect()
}

fn check_squares(rows: &[Row]) -> Result<(), ReadError> {
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.width() != 9) {
        let offset =
            row.squares.get(9).map(|extra| extra.range.start).or(row.squares.last().map(|last| last.range.end));
        return Err(row.line.error(offset.unwrap_or(0), wrong_row_length(index, row.width())));
    }
    match squares(rows).find(|(_, _, placed)| matches!(placed.square, Square::Unknown | Square::Label(_))) {
        Some((cell, row, placed)) => {
            Err(row.line.error(placed.range.start, not_a_cell(&row.line.original(placed.range.clone()), cell)))
        }
        None => Ok(()),
    }
}

/// A few cells with several digits among many blanks are more likely slips than pencil marks.
fn check_marks(rows: &[Row], format: Option<InputFormat>) -> Result<(), ReadError> {
    let marked = || squares(rows).filter(|(_, _, placed)| matches!(placed.square, Square::Marks(_)));
    let Some((cell, row, placed)) = marked().next() else { return Ok(()) };
    let text = row.line.original(placed.range.clone());
    let cause = match format {
        Some(InputFormat::Marks) => return Ok(()),
        Some(InputFormat::Grid) => not_a_cell(&text, cell),
        _ if marked().count() > rows.iter().flat_map(Row::blanks).count() => return Ok(()),
        _ => msg!("not-one-digit", text = quoted(&text)),
    };
    Err(row.line.error(placed.range.start, cause))
}

/// Each square with its cell's index and its row.
fn squares(rows: &[Row]) -> impl Iterator<Item = (usize, &Row, &Placed)> {
    let placed = rows.iter().flat_map(|row| row.squares.iter().map(move |placed| (row, placed)));
    placed.enumerate().map(|(cell, (row, placed))| (cell, row, placed))
}

//! The puzzle in one JSON entry. Values stay slices of the entry's text, so an error can point at them, and steps and
//! proofs are passed over without being built.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::literal;
use super::scan::Piece;
use crate::formats::error::{not_a_cell, other_size, quoted, wrong_cell_count, wrong_row_count, wrong_row_length};
use crate::formats::{Entry, Puzzle, ReadError, limits, text};
use crate::grid::Grid;

#[derive(Deserialize)]
struct Record<'a> {
    #[serde(borrow, alias = "Puzzle")]
    puzzle: Option<&'a RawValue>,
    #[serde(alias = "Board")]
    board: Option<&'a RawValue>,
    #[serde(alias = "Grid")]
    grid: Option<&'a RawValue>,
    #[serde(alias = "quizzes", alias = "question", alias = "sudoku")]
    quiz: Option<&'a RawValue>,
    cells: Option<&'a RawValue>,
    candidates: Option<&'a RawValue>,
    #[serde(alias = "Name")]
    name: Option<&'a RawValue>,
    title: Option<&'a RawValue>,
    #[serde(alias = "Id", alias = "ID")]
    id: Option<&'a RawValue>,
    status: Option<&'a RawValue>,
    error: Option<&'a RawValue>,
}

pub(super) fn read(piece: &Piece) -> Entry {
    // Only people write literals, and theirs are small.
    if piece.text.len() <= limits::LINE && serde_json::from_str::<&RawValue>(piece.text).is_err() {
        let json = literal::to_json(piece.text);
        let mut rewritten = *piece;
        rewritten.text = &json;
        return Value { entry: &rewritten, text: &json }.puzzle();
    }
    Value { entry: piece, text: piece.text }.puzzle()
}

/// A value somewhere in an entry.
#[derive(Clone, Copy)]
struct Value<'a> {
    entry: &'a Piece<'a>,
    text: &'a str,
}

impl<'a> Value<'a> {
    fn puzzle(self) -> Entry {
        if self.text.starts_with('{') { self.record() } else { self.board() }
    }

    fn record(self) -> Entry {
        let record: Record = self.parse()?;
        let field = |raw: Option<&'a RawValue>| raw.map(|raw| self.inner(raw));
        if field(record.status).is_some_and(|status| status.text == "\"error\"") {
            let cause = field(record.error).and_then(Self::label).unwrap_or_default();
            return Err(self.error(format!("an earlier error: {}", cause.chars().take(200).collect::<String>())));
        }
        let boards = [record.puzzle, record.board, record.grid, record.quiz].into_iter().filter_map(field);
        // `"puzzle": 12` numbers a board that is in another field.
        let board = boards.min_by_key(|board| board.is_number());
        let mut puzzle = board.ok_or_else(|| self.error("the object has no `puzzle`, `board` or `grid`"))?.puzzle()?;
        if let Some(cells) = field(record.cells) {
            puzzle = puzzle.with_progress(&cells.board()?).map_err(|error| cells.error(error.to_string()))?;
        }
        if let Some(candidates) = field(record.candidates) {
            let written: Vec<String> = candidates.small()?.parse()?;
            puzzle = puzzle.with_written_marks(&written).map_err(|error| candidates.error(error.to_string()))?;
        }
        let name = [record.name, record.title, record.id].into_iter().filter_map(field).find_map(Self::label);
        Ok(puzzle.named(&name.unwrap_or_default()))
    }

    /// A string with a whole puzzle, a list of 81 cells, or a list of nine rows.
    fn board(self) -> Entry {
        if let Some(string) = self.small()?.string() {
            return text::field(&string).map_err(|error| self.error_within(&error));
        }
        let items = self.list()?.ok_or_else(|| self.error(format!("{} is not a puzzle", quoted(self.text))))?;
        let mut values = [0; 81];
        if items.iter().all(|item| item.is_cell_sized()) {
            if items.len() != 81 {
                return Err(self.error(wrong_cell_count(items.len())));
            }
            for (index, item) in items.into_iter().enumerate() {
                values[index] = item.cell(index)?;
            }
        } else if items.len() == 9 {
            for (row, item) in items.into_iter().enumerate() {
                values[row * 9..][..9].copy_from_slice(&item.row(row)?);
            }
        } else {
            let square = items[0].list()?.map(|row| row.len()).or(items[0].string().map(|row| row.len()));
            let size = other_size(items.len()).filter(|_| square == Some(items.len()));
            return Err(self.error(size.unwrap_or_else(|| wrong_row_count(items.len()))));
        }
        Ok(Puzzle::from(Grid::from_values(values)))
    }

    fn row(self, row: usize) -> Result<[u8; 9], ReadError> {
        let values: Vec<u8> = match self.list()? {
            Some(cells) if cells.len() != 9 => return Err(self.error(wrong_row_length(row, cells.len()))),
            Some(cells) => (row * 9..).zip(cells).map(|(index, cell)| cell.cell(index)).collect::<Result<_, _>>()?,
            None => {
                let string =
                    self.string().ok_or_else(|| self.error(format!("row {} is not a list or a string", row + 1)))?;
                text::row_values(&string, row).map_err(|cause| self.error(cause))?
            }
        };
        values.try_into().map_err(|values: Vec<u8>| self.error(wrong_row_length(row, values.len())))
    }

    fn cell(self, index: usize) -> Result<u8, ReadError> {
        let string = self.string();
        let written = string.as_deref().unwrap_or(if self.text == "null" { "" } else { self.text });
        text::cell_value(written).ok_or_else(|| self.error(not_a_cell(written, index)))
    }

    fn is_cell_sized(self) -> bool {
        !self.text.starts_with('[') && self.string().is_none_or(|string| string.chars().count() < 4)
    }

    fn is_number(self) -> bool {
        self.text.starts_with(|symbol: char| symbol.is_ascii_digit())
    }

    fn label(self) -> Option<String> {
        let value = self.small().ok()?;
        value.string().or_else(|| value.is_number().then(|| value.text.to_owned())).filter(|text| !text.is_empty())
    }

    fn string(self) -> Option<String> {
        self.text.starts_with('"').then(|| serde_json::from_str(self.text).ok())?
    }

    fn list(self) -> Result<Option<Vec<Self>>, ReadError> {
        let items: Option<Vec<&RawValue>> = self.text.starts_with('[').then(|| self.parse()).transpose()?;
        Ok(items.map(|items| items.into_iter().map(|raw| self.inner(raw)).collect()))
    }

    fn small(self) -> Result<Self, ReadError> {
        let too_large = || self.error(format!("the value is larger than the limit of {} MB", limits::LINE >> 20));
        (self.text.len() <= limits::LINE).then_some(self).ok_or_else(too_large)
    }

    fn inner(self, raw: &'a RawValue) -> Self {
        Self { text: raw.get(), ..self }
    }

    fn parse<T: Deserialize<'a>>(self) -> Result<T, ReadError> {
        serde_json::from_str(self.text).map_err(|error| {
            let lines_before = self.text.split_inclusive('\n').take(error.line().saturating_sub(1));
            let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            let message = error.to_string();
            let cause: String = message.split(" at line ").next().unwrap_or_default().chars().take(100).collect();
            self.entry.error(self.offset() + offset, format!("malformed JSON: {cause}"))
        })
    }

    fn offset(self) -> usize {
        self.text.as_ptr().addr() - self.entry.text.as_ptr().addr()
    }

    fn error(self, cause: impl AsRef<str>) -> ReadError {
        self.entry.error(self.offset(), cause)
    }

    /// Moves an error about this string's contents to its place in the entry.
    fn error_within(self, error: &ReadError) -> ReadError {
        let column = error.column().filter(|_| self.text.is_ascii() && !self.text.contains('\\'));
        self.entry.error(self.offset() + column.unwrap_or(0), error.to_string())
    }
}

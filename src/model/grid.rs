use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, Cells, Digit, NotationError, WIDEST, board, serde_as_text};
use crate::language::msg;

/// A digit or a blank for each cell, written as one character each, with `.` for a blank.
///
/// ```
/// let grid: stepdoku::Grid = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
/// assert_eq!(grid.get("r2c3".parse()?), stepdoku::Digit::new(2));
/// # Ok::<(), stepdoku::NotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    /// In reading order, with 0 for a blank.
    values: [u8; WIDEST * WIDEST],
    size: u8,
}

impl Grid {
    /// The classic grid of 81 blanks.
    pub const EMPTY: Self = Self::empty(9);

    pub(crate) const fn empty(size: usize) -> Self {
        Self { values: [0; WIDEST * WIDEST], size: size as u8 }
    }

    /// From the values of a square board in reading order, with 0 for a blank.
    pub(crate) fn from_values(values: &[u8]) -> Self {
        let mut grid = Self::empty(values.len().isqrt());
        grid.values[..values.len()].copy_from_slice(values);
        grid
    }

    pub(crate) fn values(&self) -> &[u8] {
        &self.values[..self.size() * self.size()]
    }

    /// The number of its rows, and of its columns.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        board(self.size()).iter()
    }

    /// The digit in a cell.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[self.place(cell)?])
    }

    /// Writes a digit or a blank, whether or not the rules allow it. What the board has no room for is not written.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let value = digit.map_or(0, Digit::get);
        if let Some(place) = self.place(cell).filter(|_| value <= self.size) {
            self.values[place] = value;
        }
    }

    fn place(&self, cell: Cell) -> Option<usize> {
        (cell.row().max(cell.col()) <= self.size).then(|| cell.place(self.size()))
    }

    /// The digits that are there, in reading order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Candidate> {
        self.cells().zip(self.values()).filter_map(|(cell, &value)| Some(Candidate::new(cell, Digit::new(value)?)))
    }

    pub(crate) fn filled(&self) -> Cells {
        self.entries().map(|entry| entry.cell).collect()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.values == Self::EMPTY.values
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = self.values;
        let symbols = &mut symbols[..self.values().len()];
        // Arithmetic, and not a table, lets a batch's lines be written by vector code.
        symbols.iter_mut().for_each(|value| {
            *value += if *value == 0 {
                b'.'
            } else if *value < 10 {
                b'0'
            } else {
                b'A' - 10
            }
        });
        f.write_str(str::from_utf8(symbols).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Takes a classic grid of exactly 81 characters, with `.` or `0` for a blank. [`Puzzle`](crate::Puzzle) parses every other form.
impl FromStr for Grid {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        <[u8; 81]>::try_from(text.as_bytes())
            .ok()
            .map(|bytes| bytes.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }))
            .filter(|values| values.iter().all(|&value| value <= 9))
            .map(|values| Self::from_values(&values))
            .ok_or_else(|| NotationError::new(text, msg!("a-grid")))
    }
}

serde_as_text!(Grid);

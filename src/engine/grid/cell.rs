use std::fmt;
use std::str::FromStr;

use super::{House, NotationError, all, serde_as_text};
use crate::language::msg;

/// One of the 81 cells, written `r4c7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// A way to see the grid as nine lists of nine cells.
///
/// ```
/// use stepdoku::{Cell, View};
///
/// let cell = Cell::at(View::Row, 1, 2).unwrap();
/// assert_eq!(cell.to_string(), "r2c3");
/// assert_eq!(cell.location(View::Column), (2, 1));
/// assert_eq!(cell.location(View::Box), (0, 5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// Each list is a box, in reading order.
    Box,
    /// Each list is a row, from left to right.
    Row,
    /// Each list is a column, from top to bottom.
    Column,
}

impl View {
    pub(crate) const ALL: [View; 3] = [View::Box, View::Row, View::Column];
}

/// `r1c1r1c2...`
const NAMES: &str = {
    const BYTES: [[u8; 4]; 81] = {
        let mut names = [[0; 4]; 81];
        let mut index = 0;
        while index < 81 {
            names[index] = [b'r', b'0' + Cell(index as u8).row(), b'c', b'0' + Cell(index as u8).col()];
            index += 1;
        }
        names
    };
    match str::from_utf8(BYTES.as_flattened()) {
        Ok(names) => names,
        Err(_) => unreachable!(),
    }
};

impl Cell {
    /// Every cell, in reading order.
    pub const ALL: [Cell; 81] = all!(Cell, 81);

    /// The cell in this row and column, both from 1 to 9.
    pub fn new(row: u8, col: u8) -> Option<Self> {
        Self::at(View::Row, usize::from(row).checked_sub(1)?, usize::from(col).checked_sub(1)?)
    }

    /// The cell at this place in a view; both coordinates count from 0.
    pub fn at(view: View, house: usize, place: usize) -> Option<Self> {
        (house < 9 && place < 9).then(|| Self::located(view, house, place))
    }

    pub(super) const fn located(view: View, house: usize, place: usize) -> Self {
        Self::from_index(match view {
            View::Box => (house / 3 * 3 + place / 3) * 9 + house % 3 * 3 + place % 3,
            View::Row => house * 9 + place,
            View::Column => place * 9 + house,
        })
    }

    /// The row, from 1.
    pub const fn row(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The column, from 1.
    pub const fn col(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Where the cell is in a view: its house, and its place in that house, both from 0.
    pub const fn location(self, view: View) -> (usize, usize) {
        let (row, col) = (self.index() / 9, self.index() % 9);
        match view {
            View::Box => (row / 3 * 3 + col / 3, row % 3 * 3 + col % 3),
            View::Row => (row, col),
            View::Column => (col, row),
        }
    }

    /// The cell's box, row or column in classic Sudoku.
    pub fn house(self, view: View) -> House {
        House::in_view(view, self.location(view).0)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn name(self) -> &'static str {
        &NAMES[4 * self.index()..][..4]
    }

    pub(crate) fn moved(self, down: i8, right: i8) -> Option<Self> {
        Self::new(self.row().checked_add_signed(down)?, self.col().checked_add_signed(right)?)
    }

    pub(crate) fn is_knights_move(self, other: Cell) -> bool {
        self.row().abs_diff(other.row()) * self.col().abs_diff(other.col()) == 2
    }

    /// By a side or by a corner.
    pub(crate) fn touches(self, other: Cell) -> bool {
        self.row().abs_diff(other.row()).max(self.col().abs_diff(other.col())) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [b'r' | b'R', row, b'c' | b'C', col] => Self::new(row.wrapping_sub(b'0'), col.wrapping_sub(b'0')),
            _ => None,
        }
        .ok_or_else(|| NotationError::new(text, msg!("a-cell")))
    }
}

serde_as_text!(Cell);

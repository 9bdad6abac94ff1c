use std::fmt;
use std::str::FromStr;

use super::{CellSet, House, NotationError, all, serde_as_text};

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

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [block, row, column] = Cell(index as u8).compute_houses();
        peers[index] = CellSet((block.cells().0 | row.cells().0 | column.cells().0) & !(1 << index));
        index += 1;
    }
    peers
};

static HOUSES: [[House; 3]; 81] = {
    let mut houses = [[House::from_index(0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        houses[index] = Cell(index as u8).compute_houses();
        index += 1;
    }
    houses
};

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
        (house < 9 && place < 9).then(|| House::in_view(view, house).cell(place))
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

    /// The cell's box, row or column.
    pub fn house(self, view: View) -> House {
        self.houses()[view as usize]
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Box, row, column.
    pub(crate) fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    const fn compute_houses(self) -> [House; 3] {
        [
            House::in_view(View::Box, self.location(View::Box).0),
            House::in_view(View::Row, self.location(View::Row).0),
            House::in_view(View::Column, self.location(View::Column).0),
        ]
    }

    /// The twenty other cells that share a house with this one.
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub(crate) fn name(self) -> &'static str {
        &NAMES[4 * self.index()..][..4]
    }

    pub(crate) fn sees(self, other: Cell) -> bool {
        self.peers().contains(other)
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
        .ok_or_else(|| NotationError::new(text, "a cell from r1c1 to r9c9"))
    }
}

serde_as_text!(Cell);

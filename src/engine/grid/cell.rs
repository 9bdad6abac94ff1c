use super::engine::SIDE;
use super::indices::all;
use crate::model::View;

/// A cell, written `r4c7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u8);

impl Cell {
    pub const COUNT: usize = SIDE * SIDE;
    /// Every cell, in reading order.
    pub const ALL: [Cell; Self::COUNT] = all!(Cell, Cell::COUNT);
    pub const LAST: Cell = Self::ALL[Self::COUNT - 1];

    /// The cell in this row and column, both from 1.
    pub fn new(row: u8, col: u8) -> Option<Self> {
        Self::at(View::Row, usize::from(row).checked_sub(1)?, usize::from(col).checked_sub(1)?)
    }

    /// The cell at this place in a view; both coordinates count from 0.
    pub fn at(view: View, house: usize, place: usize) -> Option<Self> {
        (house < SIDE && place < SIDE).then(|| Self::located(view, house, place))
    }

    pub(super) const fn located(view: View, house: usize, place: usize) -> Self {
        Self::from_index(match view {
            View::Box => (house / 3 * 3 + place / 3) * SIDE + house % 3 * 3 + place % 3,
            View::Row => house * SIDE + place,
            View::Column => place * SIDE + house,
        })
    }

    /// The row, from 1.
    pub const fn row(self) -> u8 {
        self.0 / SIDE as u8 + 1
    }

    /// The column, from 1.
    pub const fn col(self) -> u8 {
        self.0 % SIDE as u8 + 1
    }

    /// Where the cell is in a view: its house, and its place in that house, both from 0.
    pub const fn location(self, view: View) -> (usize, usize) {
        let (row, col) = (self.index() / SIDE, self.index() % SIDE);
        match view {
            View::Box => (row / 3 * 3 + col / 3, row % 3 * 3 + col % 3),
            View::Row => (row, col),
            View::Column => (col, row),
        }
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

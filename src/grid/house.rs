use std::fmt;

use super::{Cell, CellSet, View, all};

/// A box, a row or a column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::from_index(0); 9]; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let (cell, view) = (Cell::from_index(index / 3), View::ALL[index % 3]);
        let (house, place) = cell.location(view);
        members[House::in_view(view, house).index()][place] = cell;
        index += 1;
    }
    members
};

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        cells[index / 9].0 |= 1 << MEMBERS[index / 9][index % 9].index();
        index += 1;
    }
    cells
};

impl House {
    /// Boxes, rows, columns.
    pub(crate) const ALL: [House; 27] = all!(House, 27);

    /// Whether this is a box, a row or a column.
    pub const fn view(self) -> View {
        View::ALL[self.index() / 9]
    }

    /// Its number among its kind, from 1.
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Its nine cells, in reading order.
    pub fn members(self) -> [Cell; 9] {
        MEMBERS[self.index()]
    }

    pub(crate) const fn in_view(view: View, index: usize) -> Self {
        Self((view as usize * 9 + index) as u8)
    }

    pub(crate) fn all_in(view: View) -> [House; 9] {
        std::array::from_fn(|index| Self::in_view(view, index))
    }

    /// Boxes, columns, rows: the order in which the SE scale searches.
    pub(crate) fn in_search_order() -> impl Iterator<Item = House> {
        (0..9).chain(18..27).chain(9..18).map(Self)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn is_box(self) -> bool {
        self.0 < 9
    }

    pub(crate) const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    pub(crate) fn cell(self, place: usize) -> Cell {
        MEMBERS[self.index()][place]
    }

    /// The cells at the places whose bits are set.
    pub(crate) fn cells_at(self, places: u16) -> CellSet {
        super::bits(places).map(|place| self.cell(place)).collect()
    }

    /// `b`, `r` or `c`, as in `b5`.
    pub(crate) const fn letter(self) -> char {
        ['b', 'r', 'c'][self.index() / 9]
    }

    pub(crate) const fn kind(self) -> &'static str {
        ["box", "row", "column"][self.index() / 9]
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), char::from(b'0' + self.number()))
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

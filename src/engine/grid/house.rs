use super::cell::Cell;
use super::engine::SIDE;
use super::indices::all;
use crate::model::{HouseKind as Kind, View};

/// Cells that hold each digit once: a box, a row, a column, or in a variant a region, a diagonal and the like.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct House(u8);

/// The indices of the houses of a kind. Each has room for a side's worth, but for the last two.
pub(super) const fn range(kind: Kind) -> std::ops::Range<usize> {
    match kind {
        Kind::Diagonal => 6 * SIDE..6 * SIDE + 2,
        Kind::Extra => 6 * SIDE + 2..6 * SIDE + 2 + Kind::MOST_EXTRA,
        _ => SIDE * kind as usize..SIDE * (kind as usize + 1),
    }
}

impl House {
    /// Every house that some board may have.
    pub const ALL: [House; range(Kind::Extra).end] = all!(House, range(Kind::Extra).end);

    /// Whether this is a box, a row or a column. A variant's other houses count as boxes.
    pub const fn view(self) -> View {
        self.kind().view()
    }

    /// Its number among its kind, from 1.
    pub const fn number(self) -> u8 {
        self.0 - range(self.kind()).start as u8 + 1
    }

    pub const fn new(kind: Kind, index: usize) -> Self {
        Self((range(kind).start + index) as u8)
    }

    /// A house of classic Sudoku.
    pub const fn in_view(view: View, index: usize) -> Self {
        Self((view as usize * SIDE + index) as u8)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> Kind {
        if self.index() >= range(Kind::Extra).start { Kind::Extra } else { Kind::ALL[self.index() / SIDE] }
    }

    /// Whether it is a box, or a region in the place of one.
    pub const fn is_box(self) -> bool {
        matches!(self.kind(), Kind::Box | Kind::Region)
    }

    pub const fn is_line(self) -> bool {
        matches!(self.kind(), Kind::Row | Kind::Column)
    }

    pub const fn letter(self) -> char {
        self.kind().letter()
    }
}

impl Cell {
    /// Its box, row or column in classic Sudoku.
    pub fn house(self, view: View) -> House {
        House::in_view(view, self.location(view).0)
    }
}

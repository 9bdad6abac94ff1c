use std::fmt;

use super::{Cell, View, all};

/// Cells that hold each digit once: a box, a row, a column, or in a variant a region, a diagonal and the like.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// In the order of their numbers. Each has room for nine houses, but for the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Box,
    Row,
    Column,
    /// Of a jigsaw, in the place of a box.
    Region,
    Window,
    Group,
    Diagonal,
    Extra,
}

impl Kind {
    pub const ALL: [Self; 8] =
        [Self::Box, Self::Row, Self::Column, Self::Region, Self::Window, Self::Group, Self::Diagonal, Self::Extra];
    pub const MOST_EXTRA: usize = 18;

    /// The indices of its houses.
    pub const fn range(self) -> std::ops::Range<usize> {
        match self {
            Self::Diagonal => 54..56,
            Self::Extra => 56..56 + Self::MOST_EXTRA,
            _ => 9 * self as usize..9 * self as usize + 9,
        }
    }

    /// As in `b5`.
    pub const fn letter(self) -> char {
        ['b', 'r', 'c', 'j', 'w', 'g', 'd', 'x'][self as usize]
    }

    pub const fn id(self) -> &'static str {
        ["box", "row", "column", "region", "window", "group", "diagonal", "extra-region"][self as usize]
    }
}

impl House {
    /// Every house that some board may have.
    pub(crate) const ALL: [House; Kind::Extra.range().end] = all!(House, Kind::Extra.range().end);

    /// Whether this is a box, a row or a column. A variant's other houses count as boxes.
    pub const fn view(self) -> View {
        match self.kind() {
            Kind::Row => View::Row,
            Kind::Column => View::Column,
            _ => View::Box,
        }
    }

    /// Its number among its kind, from 1.
    pub const fn number(self) -> u8 {
        self.0 - self.kind().range().start as u8 + 1
    }

    /// Its nine cells in classic Sudoku, in reading order. Under other rules, see [`HouseMark::cells`](crate::HouseMark::cells).
    pub fn members(self) -> [Cell; 9] {
        std::array::from_fn(|place| Cell::located(self.view(), usize::from(self.number() - 1) % 9, place))
    }

    pub(crate) const fn new(kind: Kind, index: usize) -> Self {
        Self((kind.range().start + index) as u8)
    }

    /// A house of classic Sudoku.
    pub(crate) const fn in_view(view: View, index: usize) -> Self {
        Self((view as usize * 9 + index) as u8)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn kind(self) -> Kind {
        if self.index() >= Kind::Extra.range().start { Kind::Extra } else { Kind::ALL[self.index() / 9] }
    }

    /// Whether it is a box, or a region in the place of one.
    pub(crate) const fn is_box(self) -> bool {
        matches!(self.kind(), Kind::Box | Kind::Region)
    }

    pub(crate) const fn is_line(self) -> bool {
        matches!(self.kind(), Kind::Row | Kind::Column)
    }

    pub(crate) const fn letter(self) -> char {
        self.kind().letter()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().id(), self.number())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

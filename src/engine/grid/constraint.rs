use super::engine::SIDE;
use super::{Cell, CellSet, Digit, DigitSet, House};

/// A set of candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Constraint {
    /// A cell holds one digit. Written `r4c5`.
    Cell(Cell),
    /// A house holds a digit once. Written `r4:7`, `c5:7`, `b5:7` and so on.
    Digit(House, Digit),
}

impl Constraint {
    /// Under any rules, every index is less.
    pub const COUNT: usize = Cell::COUNT + SIDE * House::ALL.len();

    pub const fn from_index(index: usize) -> Self {
        match index.checked_sub(Cell::COUNT) {
            None => Self::Cell(Cell::from_index(index)),
            Some(rest) => Self::Digit(House::from_index(rest / SIDE), Digit::from_index(rest % SIDE)),
        }
    }

    pub const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Digit(house, digit) => Cell::COUNT + house.index() * SIDE + digit.index(),
        }
    }

    pub fn cells(cells: CellSet) -> impl Iterator<Item = Self> {
        cells.iter().map(Self::Cell)
    }

    pub fn digits(house: House, digits: DigitSet) -> impl Iterator<Item = Self> {
        digits.iter().map(move |digit| Self::Digit(house, digit))
    }

    pub fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) => None,
            Self::Digit(house, _) => Some(house),
        }
    }
}

use std::fmt;
use std::str::FromStr;

use super::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, NotationError, serde_as_text};

/// One of the 324 sets of nine candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Constraint {
    /// A cell holds one digit. Written `r4c5`.
    Cell(Cell),
    /// A house holds a digit once. Written `r4:7`, `c5:7` or `b5:7`.
    Digit(House, Digit),
}

impl Constraint {
    pub const COUNT: usize = 324;

    pub const fn from_index(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::Cell(Cell::from_index(index)),
            Some(rest) => Self::Digit(House::from_index(rest / 9), Digit::from_index(rest % 9)),
        }
    }

    pub const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Digit(house, digit) => 81 + house.index() * 9 + digit.index(),
        }
    }

    pub fn cells(cells: CellSet) -> impl Iterator<Item = Self> {
        cells.iter().map(Self::Cell)
    }

    pub fn digits(house: House, digits: DigitSet) -> impl Iterator<Item = Self> {
        digits.iter().map(move |digit| Self::Digit(house, digit))
    }

    pub fn candidates(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::product(CellSet::of(cell), DigitSet::ALL),
            Self::Digit(house, digit) => CandidateSet::of_digit(digit, house.cells()),
        }
    }

    pub fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) => None,
            Self::Digit(house, _) => Some(house),
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Digit(house, digit) => write!(f, "{}{}:{digit}", house.letter(), house.number()),
        }
    }
}

impl FromStr for Constraint {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [letter, number, b':', digit] => House::ALL
                .into_iter()
                .find(|house| house.letter() == char::from(letter) && b'0' + house.number() == number)
                .zip(Digit::from_char(char::from(digit)))
                .map(|(house, digit)| Self::Digit(house, digit)),
            _ => text.parse().ok().map(Self::Cell),
        }
        .ok_or_else(|| NotationError::new(text, "a set such as r4c5 or b5:7"))
    }
}

serde_as_text!(Constraint);

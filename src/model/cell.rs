//! Cells, digits, and a digit in a cell.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{NotationError, serde_as_text};
use crate::language::{LETTERS_AFTER_NINE, msg};

/// There is room for so many rows, columns and digits.
pub(crate) const WIDEST: usize = 16;

/// A cell, written `r4c7`. Cells compare in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in this row and column, both from 1, if some board could have it.
    pub fn new(row: u8, col: u8) -> Option<Self> {
        let [row, col] = [row, col].map(|line| usize::from(line).wrapping_sub(1));
        (row < WIDEST && col < WIDEST).then(|| Self::from_slot(row * WIDEST + col))
    }

    /// The row, from 1.
    pub const fn row(self) -> u8 {
        self.0 / WIDEST as u8 + 1
    }

    /// The column, from 1.
    pub const fn col(self) -> u8 {
        self.0 % WIDEST as u8 + 1
    }

    /// The cell at a place in reading order, from 0, on a board of this size.
    pub(crate) const fn at(place: usize, size: usize) -> Self {
        Self::from_slot(place / size * WIDEST + place % size)
    }

    pub(crate) const fn place(self, size: usize) -> usize {
        self.slot() / WIDEST * size + self.slot() % WIDEST
    }

    /// Its place on the widest board, for tables that serve every size.
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn from_slot(slot: usize) -> Self {
        Self(slot as u8)
    }

    pub(crate) fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| (0..=u8::MAX).map(|slot| format!("r{}c{}", Cell(slot).row(), Cell(slot).col())).collect());
        &NAMES[self.slot()]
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

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cell = || {
            let (row, col) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Self::new(number(row)?, number(col)?)
        };
        cell().ok_or_else(|| NotationError::new(text, msg!("a-cell")))
    }
}

serde_as_text!(Cell);

/// In its one plain spelling.
pub(super) fn number(text: &str) -> Option<u8> {
    text.parse().ok().filter(|_| !text.starts_with(['0', '+']))
}

/// A digit, from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if some board could have it.
    pub const fn new(value: u8) -> Option<Self> {
        if value >= 1 && value as usize <= WIDEST { Some(Self(value)) } else { None }
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8 + 1)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(if symbol.is_ascii_uppercase() { 17 } else { 10 })? as u8)
    }

    /// One character, which after 9 is a letter.
    pub(crate) fn symbol(self) -> &'static str {
        LETTERS_AFTER_NINE[self.index()]
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.symbol())
    }
}

impl FromStr for Digit {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse()
            .ok()
            .and_then(Self::new)
            .or_else(|| Self::from_char(text.parse().ok()?))
            .ok_or_else(|| NotationError::new(text, msg!("a-digit")))
    }
}

/// A digit in a cell, written `r4c5:7`. In JSON it is `{"row": 4, "col": 5, "digit": 7}`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "Coordinates"))]
#[serde(into = "Coordinates", try_from = "Coordinates")]
#[non_exhaustive]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
}

impl Candidate {
    /// This digit in this cell.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.cell, self.digit)
    }
}

impl FromStr for Candidate {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once(':').and_then(|(cell, digit)| Some((cell.parse().ok()?, digit.parse().ok()?)));
        let (cell, digit) = parts.ok_or_else(|| NotationError::new(text, msg!("a-candidate")))?;
        Ok(Self::new(cell, digit))
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Coordinates {
    row: u8,
    col: u8,
    digit: u8,
}

impl From<Candidate> for Coordinates {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { row: cell.row(), col: cell.col(), digit: digit.get() }
    }
}

impl TryFrom<Coordinates> for Candidate {
    type Error = &'static str;

    fn try_from(Coordinates { row, col, digit }: Coordinates) -> Result<Self, Self::Error> {
        let parts = Cell::new(row, col).zip(Digit::new(digit));
        parts.map(|(cell, digit)| Self::new(cell, digit)).ok_or("no board has this row, col and digit")
    }
}

macro_rules! debug_as_displayed {
    ($($name:ty),*) => {$(
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}

debug_as_displayed!(Cell, Digit, Candidate);

/// A candidate that is true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub candidate: Candidate,
    pub on: bool,
}

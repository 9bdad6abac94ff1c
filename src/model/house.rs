//! The sets of which exactly one is true: a cell's digits, and a digit's places in a house.

use std::fmt;
use std::str::FromStr;

use super::cell::number;
use super::{Cell, Digit, NotationError, serde_as_text};
use crate::language::msg;

/// Cells that hold each digit once: a box, a row, a column, or in a variant a region, a diagonal and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    pub(crate) kind: HouseKind,
    /// From 0.
    pub(crate) index: u8,
}

/// The three ways in which a board is cut into houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// Boxes, or a jigsaw's regions.
    Box,
    /// Rows.
    Row,
    /// Columns.
    Column,
}

impl View {
    pub(crate) const ALL: [View; 3] = [View::Box, View::Row, View::Column];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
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

impl HouseKind {
    pub const ALL: [Self; 8] =
        [Self::Box, Self::Row, Self::Column, Self::Region, Self::Window, Self::Group, Self::Diagonal, Self::Extra];
    pub const MOST_EXTRA: usize = 18;

    /// As in `b5`.
    pub const fn letter(self) -> char {
        ['b', 'r', 'c', 'j', 'w', 'g', 'd', 'x'][self as usize]
    }

    pub const fn id(self) -> &'static str {
        ["box", "row", "column", "region", "window", "group", "diagonal", "extra-region"][self as usize]
    }

    pub const fn view(self) -> View {
        match self {
            Self::Row => View::Row,
            Self::Column => View::Column,
            _ => View::Box,
        }
    }
}

impl House {
    /// Whether this is a box, a row or a column. A variant's other houses count as boxes.
    pub const fn view(self) -> View {
        self.kind.view()
    }

    /// Its number among its kind, from 1.
    pub const fn number(self) -> u8 {
        self.index + 1
    }

    pub(crate) const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, index: index as u8 }
    }

    /// From a name such as `b5`.
    pub(super) fn abbreviated(name: &str) -> Option<Self> {
        let kind = HouseKind::ALL.into_iter().find(|kind| name.starts_with(kind.letter()))?;
        Some(Self { kind, index: number(&name[1..])? - 1 })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.id(), self.number())
    }
}

/// A set of candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    /// A cell holds one digit. Written `r4c5`.
    Cell(Cell),
    /// A house holds a digit once. Written `r4:7`, `c5:7`, `b5:7` and so on.
    Digit(House, Digit),
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Digit(house, digit) => write!(f, "{}{}:{digit}", house.kind.letter(), house.number()),
        }
    }
}

impl FromStr for Constraint {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once(':') {
            Some((name, digit)) => {
                House::abbreviated(name).zip(digit.parse().ok()).map(|(house, digit)| Self::Digit(house, digit))
            }
            None => text.parse().ok().map(Self::Cell),
        }
        .ok_or_else(|| NotationError::new(text, msg!("a-set")))
    }
}

serde_as_text!(Constraint);

//! The board: digits, cells, houses, rules, clues, sets of them, positions and puzzles.

mod candidate;
mod cell;
mod clues;
mod constraint;
mod digit;
mod house;
mod layout;
mod marks;
mod position;
mod puzzle;
mod rules;
mod sets;
mod transformation;
mod values;

pub use candidate::Candidate;
pub(crate) use candidate::{CandidateSet, Fact};
pub use cell::{Cell, View};
pub(crate) use clues::{
    Agenda, Clue, Combinations, Condition, Demand, Diagonal, Domains, Kind as ClueKind, Origin, Recall,
};
pub(crate) use constraint::Constraint;
pub use digit::Digit;
pub use house::House;
pub(crate) use house::Kind as HouseKind;
pub(crate) use layout::{CLASSIC, Layout, board, boxes_of, usual_boxes};
pub(crate) use marks::{Marks, Reading};
pub(crate) use position::Position;
pub use puzzle::{EditError, Puzzle};
pub use rules::{BrokenClue, Rules};
pub(crate) use rules::{Description, Regions, RulesError, windows};
pub(crate) use sets::{CellSet, DigitSet, HouseSet, bits, transposed};
pub(crate) use transformation::Transformation;
pub use values::Grid;

/// Text that does not name the digit, cell, house or grid that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(Message);

impl NotationError {
    pub(crate) fn new(text: &str, expected: Message) -> Self {
        Self(msg!("is-not", text = text.chars().take(100).collect::<String>(), expected))
    }

    pub(crate) fn among(text: &str, names: impl IntoIterator<Item = &'static str>) -> Self {
        Self::new(text, msg!("one-of", names = Arg::list(names)))
    }
}

impl From<NotationError> for Message {
    fn from(error: NotationError) -> Self {
        error.0
    }
}

/// An array of every value of an index type, built at compile time.
macro_rules! all {
    ($name:ident, $count:expr) => {{
        let mut all = [$name(0); $count];
        let mut index = 0;
        while index < $count {
            all[index] = $name(index as _);
            index += 1;
        }
        all
    }};
}
use all;

/// Serialises a type as the text that it displays and parses.
macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

use crate::language::{Arg, Message, msg};

//! The board as bit sets: digits, cells, houses, the conditions of clues, and positions.

mod candidate;
mod cell;
mod clues;
mod constraint;
mod crossing;
mod digit;
mod house;
mod indices;
mod layout;
mod position;
mod proving;
mod puzzle;
mod rules;
mod sets;
mod transformation;
mod values;
mod words;

use super::engine;
pub(crate) use candidate::{Candidate, CandidateSet, Fact};
pub(crate) use cell::Cell;
pub(crate) use clues::{
    Agenda, Circles, Combinations, Condition, Demand, Domains, Origin, Recall, Reckoning, Share, Ways, turns,
};
pub(crate) use constraint::Constraint;
pub(crate) use digit::Digit;
pub(crate) use house::House;
pub(crate) use layout::{CLASSIC, Layout};
pub(crate) use position::Position;
pub(crate) use proving::{Proof, Theorem, confined};
pub(crate) use puzzle::Puzzle;
pub(crate) use rules::Rules;
pub(crate) use sets::{CellSet, DigitSet, HouseSet, bits, transposed};
pub(crate) use transformation::Transformation;
pub(crate) use values::Grid;

pub(crate) use crate::model::{HouseKind, View};

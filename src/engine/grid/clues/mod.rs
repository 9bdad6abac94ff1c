//! Clues, and what they demand of their cells. Search, steps and forcing chains all work from those demands.

mod agenda;
mod clue;
mod combinations;
mod condition;
mod equation;
mod implied;
mod kinds;
mod recall;

pub(crate) use agenda::Agenda;
pub(crate) use clue::{Clue, Diagonal, Kind};
pub(crate) use combinations::Combinations;
pub(crate) use condition::{Condition, Demand, Domains, Origin};
use equation::Equation;
pub(super) use implied::{implied_sums, is_tight};
pub(crate) use recall::Recall;

//! Clues, and what they demand of their cells. Search, steps and forcing chains all work from those demands.

mod agenda;
mod combinations;
mod condition;
mod equation;
mod implied;
mod kinds;
mod recall;
mod setting;

pub(crate) use agenda::Agenda;
pub(crate) use combinations::Combinations;
pub(crate) use condition::{Condition, Demand, Domains, Origin};
use equation::Equation;
pub(super) use implied::{implied_sums, is_tight};
pub(super) use kinds::conditions;
pub(crate) use recall::Recall;

//! Clues, and what they demand of their cells. Search, steps and forcing chains all work from those demands.

mod agenda;
mod circles;
mod combinations;
mod condition;
mod equation;
mod implied;
mod kinds;
mod lines;
mod machine;
mod outside;
mod recall;
mod reckonings;
mod setting;
mod shares;
mod ways;

use super::engine;
pub(crate) use agenda::Agenda;
pub(crate) use circles::Circles;
pub(crate) use combinations::Combinations;
pub(crate) use condition::{Condition, Demand, Domains, Origin};
use equation::Equation;
pub(super) use implied::{implied_sums, is_short, is_tight};
pub(super) use kinds::conditions;
pub(crate) use lines::classes as turns;
pub(crate) use recall::Recall;
pub(crate) use reckonings::Reckoning;
pub(super) use reckonings::{joint_sums, sums_over_houses};
pub(crate) use shares::Share;
pub(crate) use ways::Ways;

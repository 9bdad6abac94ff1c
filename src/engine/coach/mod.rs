//! Help for a player or a setter: mistakes, hints, reasons, comparisons and practice puzzles.

mod available;
mod compare;
pub(crate) mod drill;
mod examine;
mod hint;
mod learn;
mod practice;
mod toolkits;
mod versus;
mod walk;
mod why;
pub(crate) mod workbench;

use super::engine;
pub(crate) use available::{progress, simplest_names};
pub(crate) use compare::{Findings, compare};
pub(crate) use examine::{Proper, examine, judge, misreading, mistaken, redundant_givens, solutions_of};
pub(crate) use hint::hint;
pub(crate) use learn::{next_digit, to_learn};
pub(crate) use practice::{ORNAMENTS, Order};
pub(crate) use versus::{Trial, trial};
pub(crate) use walk::walk;
pub(crate) use why::why;

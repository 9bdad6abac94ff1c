//! Bit sets, techniques, search, the pipeline, the coach, ratings and generation.
//!
//! This source is compiled at two widths, by `engines`. So its files reach each other through `super::engine`, which each
//! folder passes down, and never through `crate`. The names below are all that the others see, and they speak of the model.

mod coach;
mod grid;
mod rating;
mod search;
mod solver;
mod tasks;
mod techniques;
mod words;

pub(crate) use coach::drill::Verdict as DrillVerdict;
pub(crate) use coach::{ORNAMENTS, Order, mistaken};
pub(crate) use grid::Rules;
pub(crate) use tasks::{
    Drill, Task, admit, broken_clues, count_briefly, fitting, has_solution, lesson, obeys, pipeline_order, report,
    solutions, solve,
};

use super::engine;
use super::width::{SIDE, TallyWord, narrow_or_wide};

/// Wide boards have no clues and are never classic. A test of this leaves the code for those out of their engine.
const WIDE: bool = SIDE > 9;

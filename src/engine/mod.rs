//! Bit sets, techniques, search, the pipeline, the coach, ratings and generation.
//!
//! Only this module knows how wide a board is. The names below are all that the others see, and they speak of the model.

mod coach;
mod grid;
mod rating;
mod search;
mod solver;
mod tasks;
mod techniques;
mod words;

pub(crate) use coach::drill::Verdict as DrillVerdict;
pub(crate) use coach::{Allowance, ORNAMENTS, mistaken};
pub use coach::{Generator, WishError, WishPart};
pub(crate) use tasks::{
    Drill, Task, admit, broken_clues, count_briefly, fitting, has_solution, lesson, obeys, pipeline_order, report,
    solutions, solve,
};

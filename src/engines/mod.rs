//! The engine, compiled once for each width of bit set. A puzzle goes to the narrowest that holds it.

mod generator;
mod narrow;
mod questions;
#[cfg(feature = "wide")]
mod wide;
mod widths;

pub use generator::Generator;
pub(crate) use narrow::engine::{Drill, DrillVerdict, ORNAMENTS, pipeline_order};
pub(crate) use questions::{
    Task, admit, broken_clues, count_briefly, fitting, has_solution, lesson, mistaken, obeys, report, solutions, solve,
};

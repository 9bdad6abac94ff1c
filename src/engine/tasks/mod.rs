//! What the engine is asked to do. A puzzle comes in as the model has it, and the answer goes back so.

mod compare;
mod draft;
mod drill;
mod explain;
mod hint;
mod leaf;
mod rate;
mod search;
mod step;
mod steps;
mod task;

use super::engine;
pub(crate) use drill::{Drill, lesson};
pub(crate) use search::{admit, broken_clues, count_briefly, fitting, has_solution, obeys, report, solutions, solve};
pub(crate) use steps::pipeline_order;
pub(crate) use task::Task;

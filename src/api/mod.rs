//! The public functions, and the one request that every door answers.

mod answers;
mod board;
mod cell;
mod check;
mod comparison;
pub(crate) mod comparison_report;
mod json;
mod leaf;
mod page;
mod record;
mod request;
#[cfg(test)]
mod schema;
mod solver;
mod step;
pub(crate) mod summary;
mod verify;
mod walkthroughs;

pub use answers::{Explanation, Hint, Rating, Why};
pub use board::{Square, is_valid_board, solve_board};
#[cfg(feature = "cli")]
pub(crate) use cell::CellFacts;
pub use check::{Report, check, count_solutions, solve};
pub use comparison::{Comparison, Versus};
pub use json::answer_json;
#[cfg(feature = "serve")]
pub(crate) use json::is_command;
pub use record::{Answer, Record};
pub use request::{
    Bounds, Command, Input, LevelOption, MarksMeaning, Order, Reply, Request, RequestError, RuleKinds, Sort,
};
#[cfg(feature = "cli")]
pub(crate) use request::{Outcome, Run, collections, options};
pub use solver::{Path, Scale, Solver};
pub use step::{Step, StepFields};
pub use verify::{Verdict, VerifyError, verify};

//! The public functions, and the one request that every door answers.

mod answers;
mod board;
mod cell;
mod check;
mod comparison;
pub(crate) mod comparison_report;
mod json;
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
pub use request::{Command, Input, LevelOption, MarksMeaning, Reply, Request, RequestError, Sort};
#[cfg(feature = "cli")]
pub(crate) use request::{Outcome, options};
pub use solver::{Path, Scale, Solver};
pub use step::{Step, StepFields};
pub use verify::{Verdict, VerifyError, verify};

//! The public functions, and the records that the command line and the page share.

mod answers;
mod board;
mod check;
mod edit;
mod record;
#[cfg(feature = "cli")]
mod refusal;
#[cfg(feature = "serve")]
pub(crate) mod request;
mod solver;
mod step;
#[cfg(feature = "cli")]
mod summary;
mod verify;
#[cfg(feature = "cli")]
pub(crate) mod walkthroughs;

pub use answers::{Explanation, Hint, Rating, Why};
pub use board::{Square, is_valid_board, solve_board};
pub use check::{Report, check, count_solutions, solve};
#[cfg(feature = "cli")]
pub(crate) use record::after_position;
pub use record::{Answer, Record};
#[cfg(feature = "cli")]
pub(crate) use refusal::Refusal;
pub use solver::{Path, Scale, Solver};
pub use verify::{Verdict, VerifyError, verify};
#[cfg(feature = "cli")]
pub(crate) use verify::{read as read_record, verify_from};

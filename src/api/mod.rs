//! The public functions, and the table of jobs that every door answers.

mod apply;
mod board;
mod inference;
pub mod jobs;
mod reading;
pub(crate) mod request;
#[cfg(test)]
mod schema;
mod search;
mod solver;
mod verify;

pub use board::{Square, is_valid_board, solve_board};
pub use jobs::answer_json;
pub use reading::Reader;
pub use request::{
    BoardOptions, Caller, FogChoice, Form, Input, Job, MarksMeaning, Record, Request, RequestError, Restrictions,
    RuleKinds, Source, Upto,
};
pub use search::{check, count_solutions, solve};
pub use solver::Solver;
pub use verify::{VerifyError, verify};

//! Help for a player or a setter: mistakes, hints, reasons, comparisons and practice puzzles.

mod allowance;
mod available;
mod compare;
mod design;
pub(crate) mod drill;
mod examine;
mod hint;
mod learn;
mod mistakes;
pub(crate) mod mixed_marks;
mod practice;
mod problem;
mod toolkits;
mod versus;
mod why;

pub(crate) use allowance::Allowance;
pub(crate) use available::{progress, simplest_names};
pub(crate) use compare::{Findings, compare};
pub use compare::{Reach, TechniqueUse};
pub use design::Symmetry;
pub(crate) use design::redundant_givens;
pub(crate) use examine::{Proper, examine, judge, misreading, solutions_of};
pub(crate) use hint::hint;
pub(crate) use learn::{next_digit, to_learn};
pub(crate) use mistakes::mistakes;
pub use mistakes::{Mistake, MistakeKind};
pub use practice::{Generator, WishError, WishPart};
pub use problem::Problem;
pub(crate) use versus::{Trial, trial};
pub(crate) use why::{reopened, why};

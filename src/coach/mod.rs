//! Help for a player or a setter: mistakes, hints, reasons, comparisons and practice puzzles.

mod compare;
mod design;
mod hint;
mod mistakes;
mod practice;

pub(crate) use compare::compare;
pub use compare::{Comparison, Reach, TechniqueUse};
pub use design::Symmetry;
pub(crate) use design::redundant_givens;
pub(crate) use hint::{hint, why};
pub(crate) use mistakes::examine;
pub use mistakes::{Mistake, MistakeKind, Problem};
pub use practice::{Generator, WishError};

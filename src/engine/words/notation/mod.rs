//! Steps as forums write them. Notation is the same in every language. `docs/notation.md` describes it.

pub(super) mod chains;
pub(super) mod forcing;
pub(super) mod patterns;
pub(super) mod terms;
use super::engine;

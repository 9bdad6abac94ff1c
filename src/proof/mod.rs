//! The checker, which replays proofs. `docs/proofs.md` is the specification.

mod balance;
mod board;
mod checker;
mod clues;
mod fillings;
mod sums;

pub(crate) use board::Board;
pub(crate) use checker::{Theorem, VERSION, check};

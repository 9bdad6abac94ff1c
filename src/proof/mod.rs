//! The checker, which replays proofs. `docs/proofs.md` is the specification.

mod balance;
mod board;
mod checker;
mod circles;
mod clues;
mod fillings;
mod reading;
mod sums;

pub(crate) use board::Board;
pub(crate) use checker::{Theorem, VERSION, check};

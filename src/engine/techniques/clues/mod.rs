//! What cages, lines, dots and outside clues rule out. `grid::clues` narrows; here that gets a name, a cost and a proof.

mod conflict;
mod links;
mod narrowing;
mod partners;
mod squeeze;

pub(super) use conflict::conflict;
pub(crate) use conflict::{Conflict, Culprit};
pub(super) use links::Links;
pub(crate) use links::link_between;
pub(crate) use narrowing::{Narrowing, Pointer};
pub(super) use narrowing::{bounds, cage_combinations, cage_digit, combinations, odd_even, pairs, rule_of_45};
pub(crate) use partners::Partners;
pub(crate) use squeeze::Squeeze;

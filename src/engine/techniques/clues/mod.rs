//! What cages, lines, dots and outside clues rule out. `grid::clues` narrows; here that gets a name, a cost and a proof.

mod balance;
mod bounds;
mod conflict;
mod counts;
mod equals;
mod links;
mod narrowing;
mod opening;
mod partners;
mod pieces;
mod pointer;
mod polarity;
mod shapes;
mod squeeze;

pub(crate) use bounds::Bounds;
pub(super) use bounds::{joint_bounds, over_houses};
pub(super) use conflict::conflict;
pub(crate) use conflict::{Conflict, Culprit};
pub(super) use counts::count;
pub(crate) use counts::{Count, classes};
pub(super) use equals::equal_cells;
pub(crate) use equals::{Equals, Twins, Why};
pub(super) use links::Links;
pub(crate) use links::link_between;
pub(crate) use narrowing::Narrowing;
pub(super) use narrowing::{bounds, narrowed, pairs, rule_of_45};
pub(crate) use opening::Opening;
pub(super) use opening::opening;
pub(crate) use partners::{Line, Partners};
pub(crate) use pointer::Pointer;
pub(super) use pointer::cage_digit;
pub(super) use polarity::polarity;
pub(crate) use polarity::{Excess, Polarity};
pub(crate) use shapes::Shape;
pub(super) use shapes::{combined_cages, linked_clues};
pub(crate) use squeeze::Squeeze;

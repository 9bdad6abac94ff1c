//! The techniques: a catalogue, and for each family its patterns and their finders.
//!
//! Nothing here imports `search`: a deduction cannot see the solution.

pub(crate) mod als;
pub(crate) mod chains;
mod changes;
pub(crate) mod clues;
pub(crate) mod coloring;
mod context;
pub(crate) mod direct;
mod doomed;
pub(crate) mod exotic;
mod finders;
pub(crate) mod fish;
pub(crate) mod forcing;
pub(crate) mod intersections;
pub(crate) mod layouts;
mod locked;
mod matrix;
pub(crate) mod medusa;
mod node;
mod pattern;
mod prover;
pub(crate) mod se;
mod single_digit;
pub(crate) mod singles;
mod sink;
mod slots;
pub(crate) mod subsets;
pub(crate) mod templates;
pub(crate) mod uniqueness;
mod wings;

pub(crate) use changes::Changes;
pub(crate) use context::{Context, Flow, GO, Memo, Stop};
pub(crate) use finders::finder;
pub(crate) use locked::Lock;
pub(crate) use pattern::{Deduction, Effect, Logic, Pattern};
pub(crate) use sink::{Finder, Sink};

//! The techniques: a catalogue, and for each family its patterns and their finders.
//!
//! Nothing here imports `search`: a deduction cannot see the solution.

pub(crate) mod als;
mod catalogue;
pub(crate) mod chains;
mod changes;
pub(crate) mod clues;
pub(crate) mod coloring;
mod context;
mod cost;
pub(crate) mod direct;
mod doomed;
pub(crate) mod exotic;
pub(crate) mod fish;
pub(crate) mod forcing;
pub(crate) mod intersections;
pub(crate) mod layouts;
mod locked;
mod matrix;
pub(crate) mod medusa;
mod names;
mod node;
mod pattern;
mod prover;
pub(crate) mod se;
mod selection;
mod single_digit;
pub(crate) mod singles;
mod sink;
mod slots;
pub(crate) mod subsets;
pub(crate) mod templates;
mod traits;
pub(crate) mod uniqueness;
mod wings;

pub use catalogue::Technique;
pub(crate) use changes::Changes;
pub(crate) use context::{Context, Flow, GO, Memo, Stop};
pub(crate) use cost::Cost;
pub(crate) use locked::Lock;
pub use names::UnknownTechnique;
pub(crate) use pattern::{Deduction, Effect, Logic, Pattern};
pub use selection::TechniqueSet;
pub(crate) use sink::{Finder, Sink};
pub use traits::Family;
pub(crate) use traits::{Assumption, Tier};

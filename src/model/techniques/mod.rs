//! What is known of each technique without finding it: its names, its place, its cost and what it assumes.

mod cost;
mod examples;
mod names;
mod repertoire;
mod selection;
mod traits;

pub(crate) use cost::Cost;
pub use names::UnknownTechnique;
pub use repertoire::Technique;
pub use selection::TechniqueSet;
pub use traits::Family;
pub(crate) use traits::{Assumption, Tier};

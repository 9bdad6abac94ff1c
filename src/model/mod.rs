//! Plain data, for a board of any size.

mod techniques;

pub(crate) use techniques::{Assumption, Cost, Tier};
pub use techniques::{Family, Technique, TechniqueSet, UnknownTechnique};

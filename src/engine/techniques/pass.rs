//! What a pipeline is a list of.

use super::{Finder, finder};
use crate::model::{Cost, Technique};

/// A finder, with the techniques that it may name.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub techniques: &'static [Technique],
    /// None of its steps costs less.
    pub floor: Cost,
    pub finder: Finder,
}

impl Pass {
    pub fn of(technique: Technique) -> Self {
        let techniques = std::slice::from_ref(&Technique::ALL[technique.place()]);
        Self { techniques, floor: technique.base_cost(), finder: finder(technique) }
    }
}

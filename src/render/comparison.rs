//! What the terminal and the walkthrough both say of a comparison.

use super::english::{name, or};
use crate::coach::{Comparison, Reach, TechniqueUse};

impl Comparison {
    /// The bottleneck's number in the plain path, from 1.
    pub(crate) fn bottleneck_number(&self) -> Option<usize> {
        let highest = self.bottleneck.as_ref()?.deduction.cost.points();
        self.costs.iter().position(|&cost| cost == highest).map(|index| index + 1)
    }

    /// The levels up to the first that fills the grid.
    pub(crate) fn reach_until_full(&self) -> &[Reach] {
        let last = self.reach.iter().position(|reach| reach.cells == self.open);
        last.map_or(&self.reach, |last| &self.reach[..=last])
    }
}

impl Reach {
    pub(crate) fn name(&self) -> String {
        self.level.replace('-', " ")
    }
}

impl TechniqueUse {
    /// Names at most this many substitutes, and counts the rest.
    pub(crate) fn some_substitutes(&self, most: usize) -> String {
        let (named, rest) = self.substitutes.split_at(self.substitutes.len().min(most));
        let rest = (!rest.is_empty()).then(|| format!("{} more", rest.len()));
        or(named.iter().map(|&other| name(other)).chain(rest))
    }
}

//! The chains that the search has met, ranked as the scale ranks them.

use super::engine::techniques::chains::Chain;
use super::engine::techniques::{Context, Deduction};
use super::pairs::Sweep;
use crate::model::Cost;

/// Cost, complexity and rank.
type Key = (Cost, usize, Sweep);

/// Every step, or each that was the best when it was found.
pub(super) struct Found<'a> {
    pub at: &'a Context<'a>,
    pub steps: Vec<(Key, Deduction)>,
}

impl Found<'_> {
    fn admits(&self, key: Key) -> bool {
        self.at.all || self.steps.last().is_none_or(|(best, _)| key < *best)
    }

    /// Cycles are the cheapest steps of a sweep.
    pub fn can_win(&self, sweep: Sweep, complexity: usize) -> bool {
        self.admits((sweep.cycle().base_cost().with_length(complexity), complexity, sweep))
    }

    pub fn add(&mut self, sweep: Sweep, chain: Chain) {
        let complexity = chain.complexity();
        let step = Some(chain).filter(|chain| self.at.allowed.contains(chain.technique));
        if let Some(step) = step.and_then(|chain| Deduction::new(chain, self.at.position))
            && self.admits((step.cost, complexity, sweep))
        {
            self.steps.push(((step.cost, complexity, sweep), step));
        }
    }
}

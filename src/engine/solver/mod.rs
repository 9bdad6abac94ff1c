//! The pipeline, and the paths made from its steps.

mod citations;
mod pipeline;
mod prune;
mod short;

use super::engine;
pub(crate) use citations::cite;
pub(crate) use pipeline::Engine;
pub(crate) use prune::{Goal, prune, replay};
pub(crate) use short::shorten;

use std::sync::Arc;

use engine::grid::{CandidateSet, Condition, Position, Theorem};
use engine::techniques::Deduction;

/// One deduction, in the position in which it is made.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) position: Position,
    pub(crate) deduction: Deduction,
    /// The hidden cages among its conditions that an earlier step of its path has worked out.
    pub(crate) recalled: Vec<Arc<Condition>>,
}

impl Step {
    pub(crate) fn new(deduction: Deduction, position: Position) -> Self {
        Self { position, deduction, recalled: Vec::new() }
    }

    /// Makes the deduction in a position, and records it.
    pub(crate) fn take(deduction: Deduction, position: &mut Position) -> Self {
        let step = Self::new(deduction, position.clone());
        step.deduction.effect.apply(position);
        step
    }

    /// The position after it.
    pub(crate) fn outcome(&self) -> Position {
        let mut position = self.position.clone();
        self.deduction.effect.apply(&mut position);
        position
    }

    /// What the checker makes of its proof. A guess has none.
    pub(crate) fn theorem(&self) -> Option<Theorem> {
        // No input can cause this, only a fault in a finder. Going on would show a step that is not proved.
        let broken = |flaw| panic!("a step of {} does not hold: {flaw}", self.deduction.technique);
        Some(self.deduction.proof(&self.position)?.check(self.position.rules()).unwrap_or_else(broken))
    }

    /// The candidates that must be gone before it. The digit of a filled cell stands for its placement.
    pub(crate) fn rests_on(&self, theorem: Option<&Theorem>) -> CandidateSet {
        let backdrop = self.deduction.pattern.logic().backdrop(&self.position);
        theorem.map_or(CandidateSet::ALL - self.position.candidates(), |theorem| theorem.premises | backdrop)
    }
}

/// The number of steps beyond the basics.
pub(crate) fn advanced(steps: &[Step]) -> usize {
    steps.iter().filter(|step| !step.deduction.technique.is_basic()).count()
}

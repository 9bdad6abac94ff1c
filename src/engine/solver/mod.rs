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

use std::sync::{Arc, OnceLock};

use engine::grid::{CandidateSet, Condition, Position, Proof, Theorem};
use engine::techniques::Deduction;
use engine::techniques::singles::Single;

/// One deduction, in the position in which it is made.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) position: Position,
    pub(crate) deduction: Deduction,
    /// The hidden cages among its conditions that an earlier step of its path has worked out.
    pub(crate) recalled: Vec<Arc<Condition>>,
    /// Its copies share it. A single's is too quickly made to be worth keeping.
    proven: Option<Arc<Proven>>,
}

type Proven = OnceLock<Option<(Proof, Theorem)>>;

impl Step {
    pub(crate) fn new(deduction: Deduction, position: Position) -> Self {
        let proven = (!deduction.pattern.is::<Single>()).then(Arc::default);
        Self { position, deduction, recalled: Vec::new(), proven }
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

    fn proven(&self) -> Option<&(Proof, Theorem)> {
        self.proven.as_ref()?.get_or_init(|| self.deduction.proven(&self.position)).as_ref()
    }

    /// A guess has none.
    pub(crate) fn proof(&self) -> Option<Proof> {
        match self.deduction.pattern.is::<Single>() {
            true => Some(self.deduction.argument(&self.position)),
            false => self.proven().map(|(proof, _)| proof.clone()),
        }
    }

    /// What its proof shows.
    pub(crate) fn theorem(&self) -> Option<Theorem> {
        match self.deduction.pattern.as_::<Single>() {
            Some(single) => Some(single.theorem(self.position.layout())),
            None => self.proven().map(|&(_, theorem)| theorem),
        }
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

//! A step is a typed pattern. Its name, cost, effect and proof all follow from that one value.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::engine::grid::{Candidate, CandidateSet, Condition, Fact, Layout, Position, Proof};
use crate::model::{Cost, Technique, TechniqueSet};

/// What a pattern knows about itself.
pub(crate) trait Logic: Any + Debug + Send + Sync {
    fn technique(&self, position: &Position) -> Technique;

    fn cost(&self, position: &Position) -> Cost {
        self.technique(position).base_cost()
    }

    /// It may name candidates that are already gone.
    fn effect(&self, position: &Position) -> Effect;

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof);

    /// Whether the checker may give up on its proof. The checker's work is bounded, and not every finder's is.
    fn may_be_too_long(&self) -> bool {
        false
    }

    /// Candidates that must stay gone for this to be the same pattern, even if the proof of its
    /// present victims can do without. The digit of a filled cell stands for the placement.
    fn backdrop(&self, _position: &Position) -> CandidateSet {
        CandidateSet::EMPTY
    }

    /// If it is worked out afresh wherever it is replayed: the same, answering for only these victims. It then rests on less.
    fn cut_to(&self, _needed: CandidateSet) -> Option<Arc<dyn Logic>> {
        None
    }

    /// The clues and hidden cages that its words name, so that a hidden cage is worked out only once along a path.
    fn conditions(&self) -> Vec<&Arc<Condition>> {
        Vec::new()
    }

    /// The other techniques that must be allowed for it to be found, since it uses their findings.
    fn needs(&self) -> TechniqueSet {
        TechniqueSet::EMPTY
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Place(Candidate),
    Remove(CandidateSet),
}

impl Effect {
    pub fn of(fact: Fact) -> Self {
        if fact.on { Self::Place(fact.candidate) } else { Self::Remove(CandidateSet::of(fact.candidate)) }
    }

    pub fn placement(&self) -> Option<Candidate> {
        match *self {
            Self::Place(candidate) => Some(candidate),
            Self::Remove(_) => None,
        }
    }

    /// The removals that the step lists: none for a placement.
    pub fn victims(&self) -> CandidateSet {
        match *self {
            Self::Place(_) => CandidateSet::EMPTY,
            Self::Remove(victims) => victims,
        }
    }

    /// Every candidate that leaves the grid, a placed one included.
    pub fn cleared(&self, layout: &Layout) -> CandidateSet {
        match *self {
            Self::Place(candidate) => candidate.rivals(layout) | CandidateSet::of(candidate),
            Self::Remove(victims) => victims,
        }
    }

    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.placement().map(Fact::on).into_iter().chain(self.victims().iter().map(Fact::off))
    }

    pub fn apply(&self, position: &mut Position) {
        match *self {
            Self::Place(candidate) => position.place(candidate),
            Self::Remove(victims) => position.remove_all(victims),
        }
    }

    /// What is left to do in this position, if anything.
    pub fn within(self, position: &Position) -> Option<Self> {
        match self {
            Self::Place(candidate) => position.has(candidate).then_some(self),
            Self::Remove(victims) => {
                Some(victims & position.candidates()).filter(|live| !live.is_empty()).map(Self::Remove)
            }
        }
    }
}

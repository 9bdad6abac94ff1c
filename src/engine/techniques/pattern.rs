//! A step is a typed pattern. Its name, cost, effect and proof all follow from that one value.

use super::als::{Blossom, Exclusion, SueDeCoq};
use super::chains::Chain;
use super::clues::{Conflict, Narrowing, Partners, Pointer};
use super::coloring::Coloring;
use super::direct::Direct;
use super::exotic::{DoubleExocet, Exocet, Firework, LockedSet, Tridagon};
use super::fish::Fish;
use super::forcing::Forcing;
use super::intersections::Intersection;
use super::layouts::{Leftovers, LockedPlaces};
use super::medusa::Medusa;
use super::singles::{Guess, Single};
use super::subsets::Subset;
use super::templates::Template;
use super::uniqueness::{Deadly, Extended};
use crate::engine::grid::{Candidate, CandidateSet, Constraint, Fact, Layout, Position};
use crate::model::{Cost, Technique, TechniqueSet};
use crate::engine::grid::Proof;

/// What a pattern knows about itself.
pub(crate) trait Logic {
    fn technique(&self, position: &Position) -> Technique;

    fn cost(&self, position: &Position) -> Cost {
        self.technique(position).base_cost()
    }

    /// It may name candidates that are already gone.
    fn effect(&self, position: &Position) -> Effect;

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof);

    /// Candidates that must stay gone for this to be the same pattern, even if the proof of its
    /// present victims can do without. The digit of a filled cell stands for the placement.
    fn backdrop(&self, _position: &Position) -> CandidateSet {
        CandidateSet::EMPTY
    }
}

macro_rules! patterns {
    ($($name:ident),*) => {
        #[derive(Clone, Debug)]
        pub(crate) enum Pattern {
            $($name($name),)*
        }

        impl Pattern {
            pub fn logic(&self) -> &dyn Logic {
                match self {
                    $(Self::$name(pattern) => pattern,)*
                }
            }
        }

        $(impl From<$name> for Pattern {
            fn from(pattern: $name) -> Self {
                Self::$name(pattern)
            }
        })*
    };
}

patterns!(
    Single,
    Intersection,
    LockedPlaces,
    Subset,
    Leftovers,
    Narrowing,
    Partners,
    Pointer,
    Conflict,
    Direct,
    Fish,
    Coloring,
    Deadly,
    Chain,
    Blossom,
    SueDeCoq,
    Exclusion,
    Template,
    Forcing,
    Medusa,
    Extended,
    Firework,
    LockedSet,
    Tridagon,
    Exocet,
    DoubleExocet,
    Guess
);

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

    /// For an inner step of the SE scale, a placement counts as the removal of its cell's other candidates.
    pub fn as_removals(&self, position: &Position) -> CandidateSet {
        match *self {
            Self::Place(placed) => position.options(Constraint::Cell(placed.cell)) - CandidateSet::of(placed),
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

/// A pattern, with what it comes to in one position.
#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub pattern: Pattern,
    pub technique: Technique,
    pub cost: Cost,
    pub effect: Effect,
}

impl Deduction {
    /// `None` if the pattern changes nothing here.
    pub fn new(pattern: Pattern, position: &Position) -> Option<Self> {
        let logic = pattern.logic();
        let effect = logic.effect(position).within(position)?;
        Some(Self { technique: logic.technique(position), cost: logic.cost(position), effect, pattern })
    }

    /// What must be allowed for it to be found: its technique, and those whose findings it uses.
    pub fn needs(&self) -> TechniqueSet {
        let findings = if let Pattern::Forcing(chain) = &self.pattern { chain.argument.findings() } else { Vec::new() };
        findings.into_iter().flat_map(|finding| finding.source.needs()).chain([self.technique]).collect()
    }

    /// A guess has none.
    pub fn proof(&self, position: &Position) -> Option<Proof> {
        (self.technique != Technique::Guess).then(|| {
            let mut proof = Proof::new(position.rules());
            let logic = self.pattern.logic();
            logic.prove(position, &self.effect, &mut proof);
            if !self.technique.is_single() {
                proof.take_for_granted(
                    logic.backdrop(position) & CandidateSet::product(position.open(), position.layout().digits()),
                    position.rules(),
                );
            }
            proof
        })
    }
}

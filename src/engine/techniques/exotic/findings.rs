//! What a pattern leaves behind for chains: sets of which at least one candidate is true, and pairs of candidates that
//! are not both true. A chain that uses one carries its proof.

use std::sync::Arc;

use super::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Fact, Position, Proof};
use super::engine::techniques::{Context, Logic};
use super::exocet::{Exocet, Incompatible, exocets};
use super::tridagon::{Tridagon, tridagons};
use crate::model::Technique;

/// Of each kind of pattern. More would seldom say anything new.
const MOST_PATTERNS: usize = 6;
/// A pair may fail by a unique rectangle only where this is allowed.
const RECTANGLE: Technique = Technique::UniqueRectangle1;

#[derive(Debug)]
pub(crate) struct Finding {
    pub source: Source,
    /// Where it was found. It holds wherever its backdrop is gone.
    position: Position,
    /// Of each set, at least one candidate is true. An exocet's set says that the candidate beside it is false or repeated.
    pub sets: Vec<(CandidateSet, Option<Candidate>)>,
    /// No candidate of an entry's first set is true together with another of its second.
    pub links: Vec<[CandidateSet; 2]>,
}

#[derive(Debug)]
pub(crate) enum Source {
    Tridagon(Tridagon),
    Exocet(Exocet),
    Pair(Incompatible),
}

/// What a finding is about. That stays the same while candidates go, so it need be told only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Tridagon(Tridagon),
    Exocet([Cell; 2], [Cell; 2]),
    Pair([Cell; 2], [Digit; 2]),
}

/// One of a finding's sets.
#[derive(Clone, Debug)]
pub(crate) struct Clause(pub Arc<Finding>, pub usize);

impl Clause {
    pub fn candidates(&self) -> CandidateSet {
        self.0.sets[self.1].0
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0.sets[self.1].0.contains(candidate)
    }

    /// The candidate of an exocet's base or target that the set is about.
    pub fn anchor(&self) -> Option<Candidate> {
        self.0.sets[self.1].1
    }

    /// With all its candidates false, a contradiction.
    pub fn exhaust(&self, proof: &mut Proof) {
        self.0.contradict(&self.candidates().iter().map(Fact::off).collect::<Vec<_>>(), proof);
    }
}

impl Exocet {
    pub fn subject(&self) -> Subject {
        Subject::Exocet(self.base, self.targets)
    }
}

impl Source {
    pub fn subject(&self) -> Subject {
        match self {
            Self::Tridagon(tridagon) => Subject::Tridagon(*tridagon),
            Self::Exocet(exocet) => exocet.subject(),
            Self::Pair(found) => Subject::Pair(found.exocet.base, found.pair),
        }
    }

    pub fn exocet(&self) -> Option<&Exocet> {
        match self {
            Self::Tridagon(_) => None,
            Self::Exocet(exocet) | Self::Pair(Incompatible { exocet, .. }) => Some(exocet),
        }
    }

    /// What must be allowed for chains to use it.
    pub fn needs(&self) -> impl Iterator<Item = Technique> + use<> {
        let swaps = matches!(self, Self::Pair(pair) if pair.layouts.iter().any(|layout| !layout.corners.is_empty()));
        [self.technique()].into_iter().chain(swaps.then_some(RECTANGLE))
    }

    pub fn technique(&self) -> Technique {
        if self.exocet().is_some() { Technique::JuniorExocet } else { Technique::Tridagon }
    }
}

impl Finding {
    /// Those of the allowed patterns.
    pub(in super::super) fn all(at: &Context) -> Vec<Arc<Self>> {
        let (position, mut sources) = (at.position, Vec::new());
        if at.allowed.contains(Technique::Tridagon) {
            sources.extend(tridagons(at).iter().take(MOST_PATTERNS).copied().map(Source::Tridagon));
        }
        if at.allowed.contains(Technique::JuniorExocet) {
            let unique = at.unique && at.allowed.contains(RECTANGLE);
            for exocet in exocets(at).iter().filter(|exocet| exocet.digits.len() > 2).take(MOST_PATTERNS) {
                sources.push(Source::Exocet(*exocet));
                sources.extend(Incompatible::all(position, exocet, unique).into_iter().map(Source::Pair));
            }
        }
        sources.into_iter().map(|source| Arc::new(Self::new(source, position))).collect()
    }

    fn new(source: Source, position: &Position) -> Self {
        let (mut sets, mut links) = (Vec::new(), Vec::new());
        let live = |digit, cells| CandidateSet::of_digit(digit, cells) & position.candidates();
        let barred = |exocet: &Exocet, digit| live(digit, exocet.barred(digit) - exocet.cells());
        match &source {
            Source::Tridagon(tridagon) => sets.push((tridagon.guardians(position), None)),
            Source::Pair(found @ Incompatible { exocet, pair, .. }) => {
                links.push(pair.map(|digit| live(digit, exocet.cells())));
                // The base needs one of its other two digits, so those are not both kept out of it.
                let others = (exocet.digits - found.digits()).pair();
                links.extend(others.map(|others| others.map(|digit| barred(exocet, digit))));
            }
            Source::Exocet(exocet) => {
                let (base, targets) = (exocet.base_cells(), exocet.target_cells());
                for digit in exocet.digits {
                    links.push([live(digit, exocet.cells()), barred(exocet, digit)]);
                    links.push([live(digit, targets); 2]);
                    // Of three digits, the base cannot do without two.
                    let others = exocet.digits.without(digit).pair();
                    links.extend(others.map(|others| others.map(|digit| barred(exocet, digit))));
                    // A cell on one side holds some other digit, or the other side repeats this one.
                    for cell in live(digit, exocet.cells()).cells() {
                        let others = CandidateSet::product(CellSet::of(cell), DigitSet::ALL.without(digit));
                        let repeats = live(digit, if base.contains(cell) { targets } else { base });
                        sets.push(((others & position.candidates()) | repeats, Some(Candidate::new(cell, digit))));
                    }
                }
            }
        }
        Self { source, position: position.clone(), sets, links }
    }

    pub fn parts(&self, one: Candidate, other: Candidate) -> bool {
        let parts = |a: &CandidateSet, b: &CandidateSet| a.contains(one) && b.contains(other);
        self.links.iter().any(|[a, b]| parts(a, b) || parts(b, a))
    }

    /// Leads from facts that deny one of its sets or links to a contradiction.
    pub fn contradict(&self, facts: &[Fact], proof: &mut Proof) {
        match &self.source {
            Source::Tridagon(tridagon) => tridagon.contradict(proof),
            Source::Exocet(exocet) => exocet.contradict(&self.position, facts, proof),
            Source::Pair(pair) => pair.contradict(&self.position, facts, proof),
        }
    }

    pub fn backdrop(&self) -> CandidateSet {
        match &self.source {
            Source::Tridagon(tridagon) => tridagon.backdrop(&self.position),
            Source::Exocet(exocet) => exocet.conditions(),
            Source::Pair(pair) => pair.backdrop(&self.position),
        }
    }
}

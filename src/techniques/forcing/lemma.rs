//! Steps taken inside a supposition, when nothing more follows from it directly.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use std::sync::Arc;

use super::{Argument, Reason, cases, unary_chains};
use crate::grid::{Candidate, CandidateSet, Fact, Position};
use crate::techniques::chains::{Bond, Chain, Link};
use crate::techniques::{Context, Deduction, Flow, Lock, Pattern, Sink, fish, intersections, subsets};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Rule {
    Intersections,
    HiddenPairs,
    NakedPairs,
    XWings,
    Chains,
    Multiple,
    Dynamic(u8),
}

/// The rules of each level of dynamic chain. Levels 5 to 7 are the SE scale's further passes of level 4.
pub(super) fn rules(level: u8) -> &'static [Rule] {
    use Rule::*;
    match level {
        0 => &[],
        1 => &[Intersections, HiddenPairs, NakedPairs, XWings],
        2 => &[Intersections, HiddenPairs, NakedPairs, XWings, Chains],
        3 => &[Intersections, HiddenPairs, NakedPairs, XWings, Chains, Multiple],
        4 => &[Intersections, HiddenPairs, NakedPairs, XWings, Dynamic(0)],
        5 => &[Intersections, HiddenPairs, NakedPairs, XWings, Dynamic(1)],
        6 => &[Intersections, HiddenPairs, NakedPairs, XWings, Dynamic(2)],
        _ => &[Intersections, HiddenPairs, NakedPairs, XWings, Dynamic(3)],
    }
}

impl Rule {
    fn find(self, at: &Context, sink: &mut Sink) -> Flow {
        match self {
            Self::Intersections => {
                intersections::pointing(at, sink)?;
                intersections::claiming(at, sink)
            }
            Self::HiddenPairs => subsets::hidden::<2>(at, sink),
            Self::NakedPairs => subsets::naked::<2>(at, sink),
            Self::XWings => fish::basic::<2>(at, sink),
            Self::Chains => unary_chains(at, sink),
            Self::Multiple => cases::multiple(at, sink),
            Self::Dynamic(level) => cases::dynamic_level(at, sink, level),
        }
    }
}

pub(super) struct Lemma {
    /// In cell order. A placement counts as the removal of its cell's other candidates.
    pub removals: Vec<Candidate>,
    /// The candidates that must be gone for the step to hold.
    pub reads: CandidateSet,
    /// Zero unless it is a chain.
    pub complexity: usize,
    /// The same for the same chain met in two branches.
    pub identity: u64,
    ground: Ground,
}

enum Ground {
    Reason(Reason),
    Chain(Chain, Option<Candidate>),
}

impl Lemma {
    pub fn new(step: Deduction, position: &Position) -> Option<Self> {
        let removals = step.effect.as_removals(position);
        let locked = |lock: Lock| (lock.based() - lock.covered(), 0, Ground::Reason(Reason::Lock(Arc::new(lock))));
        let (reads, complexity, ground) = match step.pattern {
            Pattern::Intersection(found) => locked(found.lock()),
            Pattern::Subset(found) => locked(found.lock(found.houses.first()?)),
            Pattern::Fish(found) => locked(found.lock()),
            Pattern::Forcing(found) => {
                (found.argument.reads(), found.complexity, Ground::Reason(Reason::Argument(found.argument)))
            }
            Pattern::Chain(chain) => {
                let set = |link: &Link| match link.bond {
                    Bond::Constraint(set) => set.candidates(),
                    Bond::Set(set) => position.gone_from(set.cells),
                };
                (
                    chain.links.iter().map(set).collect(),
                    chain.complexity(),
                    Ground::Chain(chain, step.effect.placement()),
                )
            }
            _ => return None,
        };
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let identity = if complexity == 0 {
            0
        } else {
            hasher.hash_one((reads, complexity, step.effect.placement(), removals.cells()))
        };
        Some(Self { removals: removals.sorted(), reads: reads - position.candidates(), complexity, identity, ground })
    }

    pub fn reason(&self, position: &Position, removal: Candidate) -> Reason {
        match &self.ground {
            Ground::Reason(reason) => reason.clone(),
            Ground::Chain(chain, placed) => {
                let claim = placed.map_or(Fact::off(removal), Fact::on);
                Reason::Argument(Arc::new(Argument::along(chain, position, claim)))
            }
        }
    }
}

/// The sum of the inner chains' complexities, each counted once.
pub(super) fn complexity(mut chains: Vec<&Lemma>) -> usize {
    chains.sort_unstable_by_key(|lemma| lemma.identity);
    chains.dedup_by_key(|lemma| lemma.identity);
    chains.iter().map(|lemma| lemma.complexity).sum()
}

type Found = Rc<[Rc<Lemma>]>;

/// The inner chains of struck grids, which come up again from branch to branch and from step to step.
#[derive(Default)]
pub(in crate::techniques) struct Lemmas {
    known: RefCell<HashMap<(Rule, CandidateSet), Found>>,
    weight: Cell<usize>,
}

/// Roughly the bytes that the remembered chains may take.
const MOST_WEIGHT: usize = 64 << 20;

/// All of a rule's steps, best first, and only the best of those with the same removals.
pub(super) fn find(at: &Context, rule: Rule) -> Found {
    let search = || {
        let steps = Sink::gather(at.position, |sink| rule.find(at, sink));
        steps.into_iter().filter_map(|step| Lemma::new(step, at.position).map(Rc::new)).collect::<Found>()
    };
    if !matches!(rule, Rule::Chains | Rule::Multiple | Rule::Dynamic(_)) {
        return search();
    }
    let (Lemmas { known, weight }, key) = (&at.memo.lemmas, (rule, at.position.candidates()));
    if let Some(found) = known.borrow().get(&key) {
        return Rc::clone(found);
    }
    let found = search();
    weight.set(weight.get() + 400 + found.iter().map(|lemma| 400 + 40 * lemma.complexity).sum::<usize>());
    if weight.get() > MOST_WEIGHT {
        known.borrow_mut().clear();
        weight.set(0);
    }
    if !at.stop.has_stopped() {
        known.borrow_mut().insert(key, Rc::clone(&found));
    }
    found
}

//! Steps taken inside a supposition, when nothing more follows from it directly.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use std::sync::Arc;

use super::engine::grid::{Candidate, CandidateSet, Constraint, Fact, Position};
use super::engine::techniques::chains::{Bond, Chain, Link};
use super::engine::techniques::fish::Fish;
use super::engine::techniques::intersections::Intersection;
use super::engine::techniques::subsets::Subset;
use super::engine::techniques::{Context, Deduction, Effect, Finder, Lock, Sink};
use super::{Argument, Forcing, Inner, Reason};
use crate::model::{Technique, Tier};

/// A search that a stalled supposition may try.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    Quick(Finder),
    /// Its results are remembered under this number, which no other rule has.
    Slow(u8, Finder),
    /// It is tried only if the technique is allowed.
    Named(Technique, Finder),
}

impl Rule {
    pub fn is_allowed(self, at: &Context) -> bool {
        !matches!(self, Self::Named(technique, _) if !at.allowed.contains(technique))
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
    Chain(Arc<Chain>, Option<Candidate>),
}

impl Lemma {
    pub fn new(step: Deduction, position: &Position) -> Option<Self> {
        let layout = position.layout();
        let (removals, placement) = (as_removals(step.effect, position), step.effect.placement());
        let locked =
            |lock: Lock| (lock.based(layout) - lock.covered(layout), 0, Ground::Reason(Reason::Lock(Arc::new(lock))));
        let (reads, complexity, ground) = if let Some(found) = step.pattern.as_::<Intersection>() {
            locked(found.lock())
        } else if let Some(found) = step.pattern.as_::<Subset>() {
            locked(found.lock(found.houses.first()?))
        } else if let Some(found) = step.pattern.as_::<Fish>().filter(|fish| fish.fins(position).is_empty()) {
            locked(found.lock())
        } else if let Some(Forcing { argument, complexity, .. }) = step.pattern.as_() {
            (argument.reads(layout), *complexity, Ground::Reason(Reason::Argument(Arc::clone(argument))))
        } else if step.technique.tier() == Tier::Patterns {
            let reads = step.proven(position)?.1.premises;
            (reads, 0, Ground::Reason(Reason::Pattern(Arc::new(Inner { step, position: position.clone(), reads }))))
        } else {
            let chain = step.pattern.into_shared::<Chain>()?;
            let set = |link: &Link| match link.bond {
                Bond::Constraint(set) => set.candidates(layout),
                Bond::Set(set) => position.gone_from(set.cells),
            };
            (chain.links.iter().map(set).collect(), chain.complexity(), Ground::Chain(chain, placement))
        };
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let identity =
            if complexity == 0 { 0 } else { hasher.hash_one((reads, complexity, placement, removals.cells())) };
        Some(Self { removals: removals.sorted(), reads: reads - position.candidates(), complexity, identity, ground })
    }

    /// About how many lines it takes to tell.
    pub fn lines(&self) -> usize {
        1 + self.complexity / 2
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

/// For an inner step of the SE scale, a placement counts as the removal of its cell's other candidates.
pub(super) fn as_removals(effect: Effect, position: &Position) -> CandidateSet {
    match effect {
        Effect::Place(placed) => position.options(Constraint::Cell(placed.cell)) - CandidateSet::of(placed),
        Effect::Remove(victims) => victims,
    }
}

/// The sum of the inner chains' complexities, each counted once.
pub(super) fn complexity(mut chains: Vec<&Lemma>) -> usize {
    chains.sort_unstable_by_key(|lemma| lemma.identity);
    chains.dedup_by_key(|lemma| lemma.identity);
    chains.iter().map(|lemma| lemma.complexity).sum()
}

/// `None` for no steps, which is the usual case and so takes no memory.
type Found = Option<Rc<[Rc<Lemma>]>>;

/// The inner chains of struck grids, which come up again from branch to branch and from step to step.
#[derive(Default)]
struct Lemmas {
    known: RefCell<HashMap<(u8, CandidateSet), Found>>,
    weight: Cell<usize>,
}

/// Roughly the bytes that the remembered chains may take.
const MOST_WEIGHT: usize = 64 << 20;

/// All of a rule's steps, best first, and only the best of those with the same removals.
pub(super) fn find(at: &Context, rule: Rule) -> Found {
    let (Rule::Quick(finder) | Rule::Slow(_, finder) | Rule::Named(_, finder)) = rule;
    let search = || -> Found {
        let steps = Sink::gather(at.position, |sink| finder(at, sink));
        let lemmas = Some(steps).filter(|steps| !steps.is_empty())?.into_iter();
        Some(lemmas.filter_map(|step| Lemma::new(step, at.position).map(Rc::new)).collect())
    };
    let Rule::Slow(number, _) = rule else { return search() };
    let (Lemmas { known, weight }, key) = (at.memo(), (number, at.position.candidates()));
    if let Some(found) = known.borrow().get(&key) {
        return found.clone();
    }
    let found = search();
    weight.set(
        weight.get()
            + 400
            + found.iter().flat_map(|found| found.iter()).map(|lemma| 400 + 40 * lemma.complexity).sum::<usize>(),
    );
    if weight.get() > MOST_WEIGHT {
        known.borrow_mut().clear();
        weight.set(0);
    }
    if !at.stop.has_stopped() {
        known.borrow_mut().insert(key, found.clone());
    }
    found
}

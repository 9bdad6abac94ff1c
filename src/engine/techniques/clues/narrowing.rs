//! A clue has some way to be filled, so a candidate that no way uses is false.

use std::sync::Arc;

use super::engine::grid::{
    Candidate, CandidateSet, CellSet, Condition, Constraint, Demand, DigitSet, Domains, Origin, Position, Proof,
};
use super::engine::techniques::{Context, Deduction, Effect, Flow, Logic, Sink};
use super::{Squeeze, partners};
use crate::model::{ClueKind, Cost, Technique};

/// With more open cells than this, the rule of 45 is more work than a person would do.
const MOST_OPEN: usize = 7;
/// A longer line is followed bit by bit, and is no harder for that.
const MOST_COUNTED: usize = 12;

/// All that one condition takes from its own cells.
#[derive(Clone, Debug)]
pub(crate) struct Narrowing {
    pub condition: Arc<Condition>,
    /// What it did where it was found. It does at least that wherever its premises hold, though narrowing alone may
    /// not: a sum skips work that seems idle, and another step may have left the last cell just its digit.
    found: Effect,
}

impl Narrowing {
    fn new(condition: &Arc<Condition>, position: &Position) -> Self {
        let fresh = Self { condition: Arc::clone(condition), found: Effect::Remove(CandidateSet::EMPTY) };
        Self { found: fresh.effect(position), ..fresh }
    }

    /// What is left to its cells. In a position with no solution, that may be nothing.
    pub fn narrowed(&self, position: &Position) -> Domains {
        let mut after = Self::narrow(&self.condition, position);
        if let Some(Candidate { cell, digit }) = self.found.placement() {
            (after.marks[cell.index()], after.changed) = (DigitSet::of(digit), after.changed.with(cell));
        }
        for victim in self.found.victims().iter() {
            after.keep(victim.cell, DigitSet::ALL.without(victim.digit));
        }
        after
    }

    pub fn narrow(condition: &Condition, position: &Position) -> Domains {
        let mut domains = position.domains();
        if condition.narrow(&mut domains) { domains } else { position.domains() }
    }

    /// Whether each cell loses only digits above or below all that it keeps.
    fn is_by_bounds(&self, position: &Position) -> bool {
        let after = self.narrowed(position);
        after.changed.iter().all(|cell| {
            let (kept, lost) = (after.of(cell), position.marks(cell) - after.of(cell));
            kept.first().zip(kept.last()).is_some_and(|(least, most)| lost.after(least).before(most).is_empty())
        })
    }
}

/// The number of open cells on each side.
fn open_sides(condition: &Condition, position: &Position) -> [usize; 2] {
    condition.sides().map(|side| side.iter().filter(|&&cell| position.open().contains(cell)).count())
}

/// A sum is told as what its open cells must make.
pub(super) fn filled_in_sum(condition: &Condition, position: &Position) -> CandidateSet {
    position.digits_placed(if condition.equation().is_some() { condition.area } else { CellSet::EMPTY })
}

impl Logic for Narrowing {
    fn technique(&self, position: &Position) -> Technique {
        match self.condition.clue().map(|index| position.rules().clues()[index].kind()) {
            None => match open_sides(&self.condition, position) {
                [0, ..=3] | [..=3, 0] | [1, 1] => Technique::RuleOf45,
                _ => Technique::ExtendedRuleOf45,
            },
            Some(ClueKind::Cage) => Technique::CageCombinations,
            Some(ClueKind::Odd | ClueKind::Even) => Technique::OddEven,
            Some(ClueKind::Sandwich) => Technique::SandwichGeometry,
            Some(ClueKind::Entropic | ClueKind::Modular) => Technique::TakingTurns,
            Some(ClueKind::Indexer | ClueKind::NumberedRoom) => Technique::Indexing,
            Some(ClueKind::Circles) => Technique::CountingCircles,
            Some(ClueKind::XSum | ClueKind::Skyscraper) => Technique::OutsideCount,
            Some(ClueKind::X | ClueKind::V) => Technique::CluePairs,
            Some(ClueKind::Thermo | ClueKind::Between) => Technique::ClueBounds,
            Some(_) if self.condition.equation().is_some() && self.is_by_bounds(position) => Technique::ClueBounds,
            Some(_) => Technique::ClueCombinations,
        }
    }

    /// Each further cell and house is one more thing to hold in mind.
    fn cost(&self, position: &Position) -> Cost {
        let (technique, open) = (self.technique(position), (self.condition.area & position.open()).len());
        technique.base_cost().plus(match (&self.condition.origin, technique) {
            (Origin::Houses(houses, _), Technique::RuleOf45) => 4 * open.saturating_sub(1) + 2 * (houses.len() - 1),
            (Origin::Houses(houses, _), _) => 3 * open.saturating_sub(3) + 2 * (houses.len() - 1),
            (_, Technique::OddEven | Technique::TakingTurns | Technique::Indexing | Technique::CountingCircles) => 0,
            _ => open.saturating_sub(1).min(MOST_COUNTED),
        })
    }

    fn effect(&self, position: &Position) -> Effect {
        let after = self.narrowed(position);
        let last = (self.condition.area & position.open()).only().filter(|&cell| after.changed.contains(cell));
        match last.and_then(|cell| Some(Candidate::new(cell, after.of(cell).only()?))) {
            Some(placed) => Effect::Place(placed),
            None => Effect::Remove(after.lost_since(&position.domains())),
        }
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        let layout = position.layout();
        // A digit that a sum leaves needs no other candidate to be gone.
        let others = |placed: Candidate| Constraint::Cell(placed.cell).candidates(layout) - CandidateSet::of(placed);
        let victims = effect.placement().map_or(effect.victims() | self.found.victims(), |placed| {
            let mut open = position.domains();
            open.marks[placed.cell.index()] = layout.digits();
            others(placed).iter().filter(|&other| !self.condition.is_possible_with(other, &open, layout)).collect()
        });
        Squeeze::new(&self.condition, &position.domains(), victims, layout).prove(proof, layout.size());
        effect.placement().into_iter().for_each(|placed| proof.last(Constraint::Cell(placed.cell), placed));
    }

    fn cut_to(&self, needed: CandidateSet) -> Option<Arc<dyn Logic>> {
        Some(Arc::new(Self { found: Effect::Remove(needed), ..self.clone() }))
    }

    fn conditions(&self) -> Vec<&Arc<Condition>> {
        vec![&self.condition]
    }

    /// Only a clue's last open cell is filled by it.
    fn backdrop(&self, position: &Position) -> CandidateSet {
        match self.effect(position) {
            Effect::Place(_) => position.digits_placed(self.condition.area),
            Effect::Remove(_) => filled_in_sum(&self.condition, position),
        }
    }
}

/// The narrowings of the clues' own conditions, and those of the implied ones.
struct Narrowings<const IMPLIED: bool>(Vec<Deduction>);

fn offer<const IMPLIED: bool>(at: &Context, sink: &mut Sink, technique: Technique) -> Flow {
    let find = || {
        let (rules, domains) = (at.position.rules(), at.position.domains());
        let has_effect = |condition: &&Arc<Condition>| {
            let mut after = domains;
            let is_small = !IMPLIED || (condition.area & at.position.open()).len() <= MOST_OPEN;
            is_small
                && !matches!(condition.demand, Demand::Pair(_))
                && condition.narrow(&mut after)
                && !after.changed.is_empty()
        };
        let mut useful = if IMPLIED { rules.implied() } else { rules.conditions() }.iter().filter(has_effect);
        let mut found = Sink::gather(at.position, |sink| {
            useful.try_for_each(|condition| sink.offer(Narrowing::new(condition, at.position)))
        });
        found.sort_by_key(|deduction| deduction.cost);
        Narrowings::<IMPLIED>(found)
    };
    at.shared(find).0.iter().filter(|found| found.technique == technique).try_for_each(|found| sink.pass(found.clone()))
}

pub(in super::super) fn narrowed(at: &Context, sink: &mut Sink, technique: Technique) -> Flow {
    offer::<false>(at, sink, technique)
}

pub(in super::super) fn bounds(at: &Context, sink: &mut Sink) -> Flow {
    partners::offer(at, sink, Technique::ClueBounds)?;
    offer::<false>(at, sink, Technique::ClueBounds)
}

pub(in super::super) fn pairs(at: &Context, sink: &mut Sink) -> Flow {
    offer::<false>(at, sink, Technique::CluePairs)?;
    partners::offer(at, sink, Technique::CluePairs)
}

pub(in super::super) fn rule_of_45(at: &Context, sink: &mut Sink, technique: Technique) -> Flow {
    offer::<true>(at, sink, technique)
}

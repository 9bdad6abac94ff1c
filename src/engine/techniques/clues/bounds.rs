//! Sums and houses added together leave an equation. If the least that its cells can make is nearly its total, each
//! group of them must stay near its own least.

use std::sync::Arc;

use super::balance::Balance;
use super::engine::grid::{CandidateSet, CellSet, Position, Proof, Reckoning, Share};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::{Cost, Technique};

/// With more to spare, hardly a digit is too much.
const MOST_SPARE: i32 = 7;

#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    pub reckoning: Arc<Reckoning>,
    pub balance: Balance,
}

impl Bounds {
    fn new(reckoning: &Arc<Reckoning>, position: &Position) -> Option<Self> {
        let (domains, layout) = (position.domains(), position.layout());
        let (mut shares, spare) =
            reckoning.shares(&domains, layout).filter(|(_, spare)| (0..=MOST_SPARE).contains(spare))?;
        for share in &mut shares {
            let is_too_much = |&candidate: &_| {
                let mut with = domains;
                with.settle(candidate, CellSet::EMPTY, layout);
                // One that its group has no room for anyway is for the subsets to find.
                share.least_sum(&with).is_some_and(|least| share.times * (least - share.least) > spare)
            };
            let own = CandidateSet::product(share.cells(), layout.digits()) & position.candidates();
            share.victims = own.iter().filter(is_too_much).collect();
        }
        Some(Self { reckoning: Arc::clone(reckoning), balance: Balance { counted: None, shares, spare } })
    }

    pub fn cells(&self) -> CellSet {
        self.balance.shares.iter().map(Share::cells).collect()
    }
}

impl Logic for Bounds {
    fn technique(&self, _: &Position) -> Technique {
        match self.reckoning.houses.map(|houses| houses.is_empty()) {
            [true, true] => Technique::JointBounds,
            [false, false] => Technique::SetEquivalence,
            _ => Technique::HouseSums,
        }
    }

    fn cost(&self, position: &Position) -> Cost {
        let groups = self.balance.shares.iter().filter(|share| share.cells().meets(position.open())).count();
        self.technique(position).base_cost().plus((self.reckoning.len() + groups).saturating_sub(4) / 2)
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.balance.victims())
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        self.balance.prove(self.reckoning.terms(), &position.domains(), position.layout(), proof);
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        position.digits_placed(self.cells())
    }
}

pub(in super::super) fn joint_bounds(at: &Context, sink: &mut Sink) -> Flow {
    offer(at, sink, at.position.rules().joint_sums().iter())
}

pub(in super::super) fn over_houses(at: &Context, sink: &mut Sink, technique: Technique) -> Flow {
    let is_own = |sum: &&Arc<Reckoning>| {
        sum.houses.iter().all(|side| !side.is_empty()) == (technique == Technique::SetEquivalence)
    };
    offer(at, sink, at.position.rules().sums_over_houses().iter().filter(is_own))
}

/// These take long to tell, so the one that does most for its cost comes first.
fn offer<'a>(at: &Context, sink: &mut Sink, reckonings: impl Iterator<Item = &'a Arc<Reckoning>>) -> Flow {
    sink.sorted(
        |found| i32::from(found.cost.0) - found.effect.victims().len() as i32,
        |sink| {
            reckonings
                .filter_map(|reckoning| Bounds::new(reckoning, at.position))
                .try_for_each(|found| sink.offer(found))
        },
    )?;
    GO
}

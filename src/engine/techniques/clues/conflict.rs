//! A way to fill a clue is no good if it would empty a cell nearby, or leave another clue with no way of its own.
//! A candidate that only such ways use is false.

use std::sync::Arc;

use super::squeeze::line;
use crate::engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Condition, DigitSet, Domains, Layout, Position, Proof,
};
use crate::engine::techniques::{Context, Effect, Flow, Logic, Sink};
use crate::model::{Cost, Technique};

/// Nobody goes through the ways to fill more open cells, or keeps more things in view.
const MOST_OPEN: usize = 4;
const MOST_WAYS: usize = 400;
const MOST_CULPRITS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Conflict {
    pub condition: Arc<Condition>,
    /// The ways that use a victim, each with what it would spoil.
    pub ways: Vec<(Vec<Candidate>, Culprit)>,
    pub victims: CandidateSet,
}

#[derive(Clone, Debug)]
pub(crate) enum Culprit {
    Cell(Cell),
    Clue(Arc<Condition>),
}

impl Culprit {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(*cell),
            Self::Clue(condition) => condition.area,
        }
    }
}

impl PartialEq for Culprit {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cell(a), Self::Cell(b)) => a == b,
            (Self::Clue(a), Self::Clue(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }
}

impl Conflict {
    pub fn culprits(&self) -> Vec<&Culprit> {
        let mut culprits = Vec::new();
        for (_, culprit) in &self.ways {
            culprits.extend((!culprits.contains(&culprit)).then_some(culprit));
        }
        culprits
    }

    fn cells(&self) -> CellSet {
        self.culprits().into_iter().map(Culprit::cells).collect::<CellSet>() | self.condition.area
    }
}

impl Logic for Conflict {
    fn technique(&self, _: &Position) -> Technique {
        Technique::ClueConflict
    }

    fn cost(&self, position: &Position) -> Cost {
        let implied = if self.condition.clue().is_none() { 6 } else { 0 };
        let open = (self.condition.area & position.open()).len();
        Technique::ClueConflict
            .base_cost()
            .plus(implied + 3 * open.saturating_sub(2) + 3 * self.culprits().len().saturating_sub(1))
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.victims)
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        let (own, domains) = (self.condition.area, position.domains());
        let others = self
            .culprits()
            .into_iter()
            .filter_map(|culprit| if let Culprit::Clue(other) = culprit { Some(&**other) } else { None });
        let cells = own.iter().chain(self.cells() - own).map(|cell| (cell, domains.of(cell)));
        proof.unfillable_under(cells, line([&*self.condition].into_iter().chain(others), self.victims));
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        position.digits_placed(self.cells())
    }
}

pub(in crate::engine::techniques) fn conflict(at: &Context, sink: &mut Sink) -> Flow {
    let (position, rules) = (at.position, at.position.rules());
    let is_small = |condition: &&Arc<Condition>| (2..=MOST_OPEN).contains(&(condition.area & position.open()).len());
    let implied = rules.implied().iter().filter(|sum| sum.cage_sum().is_some());
    let small: Vec<_> = rules.conditions().iter().chain(implied).filter(is_small).collect();
    let mut found = Vec::new();
    for condition in &small {
        at.stop.poll()?;
        found.extend(against(condition, &small, position));
    }
    found.sort_by_cached_key(|conflict| conflict.cost(position));
    // The checker's work is bounded, and nothing here bounds it.
    let is_checkable = |conflict: &Conflict| {
        let mut proof = Proof::new(rules);
        conflict.prove(position, &Effect::Remove(conflict.victims), &mut proof);
        proof.check(rules).is_ok()
    };
    found.into_iter().filter(is_checkable).try_for_each(|conflict| sink.offer(conflict))
}

fn against(condition: &Arc<Condition>, others: &[&Arc<Condition>], position: &Position) -> Option<Conflict> {
    let (layout, domains, open) = (position.layout(), position.domains(), condition.area & position.open());
    let near = (open.any_peers(layout) & position.open()) - open;
    let others: Vec<_> =
        others.iter().filter(|other| other.area.meets(near | open) && !Arc::ptr_eq(other, condition)).collect();
    let culprit = |way: &[Candidate]| {
        let after = filled(way, domains, layout);
        let emptied = (after.changed - open).iter().find(|&cell| after.of(cell).is_empty()).map(Culprit::Cell);
        let spoiled = || others.iter().find(|other| other.area.meets(after.changed) && !other.is_possible(&after));
        emptied.or_else(|| spoiled().map(|&&other| Culprit::Clue(Arc::clone(other))))
    };
    let mut ways = Vec::new();
    fill(condition, open, domains, layout, &mut Vec::new(), &mut ways)?;
    let (mut used, mut spoiled) = (CandidateSet::EMPTY, Vec::new());
    for way in ways {
        if !way.iter().all(|&candidate| used.contains(candidate)) {
            match culprit(&way) {
                Some(culprit) => spoiled.push((way, culprit)),
                None => way.into_iter().for_each(|candidate| used.insert(candidate)),
            }
        }
    }
    let unused = spoiled.iter().flat_map(|(way, _)| way.iter().copied()).collect::<CandidateSet>() - used;
    let with = |victims: CandidateSet| {
        let ways = spoiled.iter().filter(|(way, _)| way.iter().any(|&candidate| victims.contains(candidate)));
        Some(Conflict { condition: Arc::clone(condition), ways: ways.cloned().collect(), victims })
            .filter(|conflict| !victims.is_empty() && !used.is_empty() && conflict.culprits().len() <= MOST_CULPRITS)
    };
    with(unused).or_else(|| unused.iter().find_map(|victim| with(CandidateSet::of(victim))))
}

/// Lists the ways to fill the open cells, unless they are too many.
fn fill(
    condition: &Condition,
    open: CellSet,
    mut domains: Domains,
    layout: &Layout,
    way: &mut Vec<Candidate>,
    ways: &mut Vec<Vec<Candidate>>,
) -> Option<()> {
    if !condition.narrow(&mut domains) {
        return Some(());
    }
    let Some(cell) = open.first() else {
        ways.push(way.clone());
        return (ways.len() <= MOST_WAYS).then_some(());
    };
    for digit in domains.of(cell) {
        let mut next = domains;
        next.marks[cell.index()] = DigitSet::of(digit);
        (cell.peers(layout) & open).iter().for_each(|peer| next.marks[peer.index()].remove(digit));
        way.push(Candidate::new(cell, digit));
        fill(condition, open.without(cell), next, layout, way, ways)?;
        way.pop();
    }
    Some(())
}

fn filled(way: &[Candidate], mut domains: Domains, layout: &Layout) -> Domains {
    for &Candidate { cell, digit } in way {
        domains.keep(cell, DigitSet::of(digit));
        for peer in cell.peers(layout) {
            domains.keep(peer, DigitSet::ALL.without(digit));
        }
    }
    domains
}

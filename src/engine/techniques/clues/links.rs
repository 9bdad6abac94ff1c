//! Weak links that clues add: two candidates that a dot, a line or a cage of two does not allow together.

use std::sync::Arc;

use super::Squeeze;
use super::engine::grid::{Candidate, CandidateSet, CellSet, Condition, DigitSet, Domains, Position, Rules};
use crate::model::ClueKind;

/// For each candidate, by its index. They depend on the rules alone.
pub(in super::super) struct Links(pub Vec<CandidateSet>);

impl Links {
    pub fn new(rules: &Rules) -> Self {
        let mut links = vec![CandidateSet::EMPTY; 729];
        for condition in relations(rules) {
            for candidate in CandidateSet::product(condition.area, rules.layout().digits()).iter() {
                links[candidate.index()] |= excluded(condition, candidate, rules);
            }
        }
        // Only what holds both ways is a link.
        let is_mutual = |index: usize, other: Candidate| links[other.index()].iter().any(|back| back.index() == index);
        Self((0..729).map(|index| links[index].iter().filter(|&other| is_mutual(index, other)).collect()).collect())
    }
}

/// Why the second candidate is false if the first is true, unless the two are plain rivals.
pub(crate) fn link_between(on: Candidate, off: Candidate, position: &Position) -> Option<Squeeze> {
    let (rules, layout) = (position.rules(), position.layout());
    let parts =
        |condition: &&Arc<Condition>| condition.area.contains(on.cell) && excluded(condition, on, rules).contains(off);
    let condition = relations(rules).find(parts).filter(|_| !on.rivals(layout).contains(off))?;
    let gone = CandidateSet::product(CellSet::of(on.cell), layout.digits().without(on.digit));
    Some(Squeeze { condition: Arc::clone(condition), gone, victims: CandidateSet::of(off) })
}

fn relations(rules: &Rules) -> impl Iterator<Item = &Arc<Condition>> {
    let is_thermo =
        |condition: &Condition| condition.clue().is_some_and(|index| rules.clues()[index].kind() == ClueKind::Thermo);
    rules.conditions().iter().filter(move |condition| condition.cells.len() == 2 || is_thermo(condition))
}

fn excluded(condition: &Condition, on: Candidate, rules: &Rules) -> CandidateSet {
    let mut before = Domains::all(rules.layout());
    before.marks[on.cell.index()] = DigitSet::of(on.digit);
    let mut after = before;
    if condition.narrow(&mut after) { after.lost_since(&before) } else { CandidateSet::EMPTY }
}

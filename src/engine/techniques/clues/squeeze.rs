//! One use of a condition: while its cells have only these digits, those candidates cannot be.

use std::sync::Arc;

use super::engine::grid::{Candidate, CandidateSet, CellSet, Condition, DigitSet, Domains, Layout, Proof};
use crate::model::{Short, Sum, Unfillable};

#[derive(Clone, Debug)]
pub(crate) struct Squeeze {
    pub condition: Arc<Condition>,
    /// What its cells must have lost.
    pub gone: CandidateSet,
    /// In its cells or beside them. With none, the condition has no filling at all.
    pub victims: CandidateSet,
}

impl Squeeze {
    /// It takes for granted as little as it can of what the cells have lost. What narrowing removes now it must still
    /// remove then, because pruning brings the rest back and makes the step again by narrowing.
    pub fn new(condition: &Arc<Condition>, domains: &Domains, victims: CandidateSet, layout: &Layout) -> Self {
        let lost = condition
            .area
            .iter()
            .map(|cell| CandidateSet::product(CellSet::of(cell), layout.digits() - domains.of(cell)));
        let mut squeeze = Self { condition: Arc::clone(condition), gone: lost.collect(), victims };
        let mut after = *domains;
        let narrowed = if condition.narrow(&mut after) { after.lost_since(domains) } else { CandidateSet::EMPTY };
        let cells = squeeze.gone.cells().iter().map(|cell| CandidateSet::product(CellSet::of(cell), DigitSet::ALL));
        squeeze.spare(cells, narrowed, layout);
        squeeze.spare(squeeze.gone.iter().map(CandidateSet::of), narrowed, layout);
        squeeze
    }

    /// Does without each of these in turn, if it can. The victims among `by_narrowing` must fall to narrowing alone.
    pub fn spare(&mut self, parts: impl Iterator<Item = CandidateSet>, by_narrowing: CandidateSet, layout: &Layout) {
        for part in parts {
            let needed = self.gone;
            self.gone -= part;
            if !self.holds(by_narrowing, layout) {
                self.gone = needed;
            }
        }
    }

    fn holds(&self, by_narrowing: CandidateSet, layout: &Layout) -> bool {
        let mut domains = Domains::all(layout);
        self.gone.iter().for_each(|gone| domains.marks[gone.cell.index()].remove(gone.digit));
        let mut narrowed = domains;
        let is_refuted = |victim: Candidate| {
            !by_narrowing.contains(victim) && !self.condition.is_possible_with(victim, &domains, layout)
        };
        !self.condition.narrow(&mut narrowed)
            || !self.victims.is_empty() && self.victims.iter().all(|victim| !narrowed.has(victim) || is_refuted(victim))
    }

    pub fn prove(&self, proof: &mut Proof, size: usize) {
        let digits = DigitSet::up_to(size);
        let cells = self.condition.area.iter().map(|cell| (cell, digits - self.gone.digits_in(cell)));
        proof.unfillable_under(cells, line([&*self.condition], self.victims));
    }
}

/// A line of a proof that names these conditions, and has no cells yet.
pub(super) fn line<'a>(conditions: impl IntoIterator<Item = &'a Condition>, victims: CandidateSet) -> Unfillable {
    let mut line = Unfillable {
        with: victims.sorted().into_iter().map(|victim| Short(victim.into())).collect(),
        ..Unfillable::default()
    };
    for condition in conditions {
        let Some(equation) = condition.equation() else {
            line.clues.extend(condition.clue().map(|index| index + 1));
            continue;
        };
        let [add, subtract] = condition.terms();
        let [plus, minus] = equation.sides.each_ref().map(|groups| {
            groups
                .iter()
                .map(|group| condition.cells[group.clone()].iter().map(|&cell| cell.into()).collect())
                .collect()
        });
        line.sums.push(Sum { add, subtract, plus, minus, total: equation.total });
    }
    line
}

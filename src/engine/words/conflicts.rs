//! Clues that are tried against their neighbors, or filled together.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::engine::grid::{Candidate, Condition, Domains};
use super::engine::techniques::clues::Squeeze;

use super::clues::written;
use super::engine::grid::{CandidateSet, CellSet, Digit, DigitSet};
use super::engine::techniques::clues::{Conflict, Culprit, Shape};
use super::{Teller, phrases, say};
use crate::language::{Arg, Message, msg};
use crate::model::Role;

impl Teller<'_> {
    pub(super) fn conflict(&mut self, conflict @ Conflict { condition, supposed, ways, .. }: &Conflict) {
        self.introduce(condition);
        self.what_is_left(condition);
        self.end_teaser();
        if let (Some(supposed), [(left, culprit)]) = (*supposed, &ways[..]) {
            let left: CandidateSet = left.iter().copied().collect();
            let is = |cell| msg!("fact-is-one-of", cell, digits = phrases::runs(left.digits_in(cell)));
            say!(
                self,
                "conflict-narrowed",
                supposed,
                facts = Arg::list(left.cells().without(supposed.cell).iter().map(is))
            );
            say!(self, "conflict-that", harms = Some(self.harm(culprit, self.taken(conflict, culprit))));
        } else {
            self.spoiled_sets(conflict);
        }
        conflict.culprits().into_iter().for_each(|culprit| self.mark_culprit(culprit, condition.area));
        self.conclude();
    }

    fn spoiled_sets(&mut self, conflict @ Conflict { condition, supposed, ways, .. }: &Conflict) {
        let cells = condition.area & self.position.open();
        let sets = |culprit: Option<&Culprit>| -> BTreeSet<_> {
            let own = ways.iter().filter(|(_, own)| culprit.is_none_or(|culprit| culprit == own));
            own.map(|(way, _)| written(condition, way.iter().copied())).collect()
        };
        if let Some(supposed) = *supposed {
            say!(self, "conflict-supposed", supposed, cells, sets = Arg::list(sets(None)));
        }
        // Different orders of one set may do different harm.
        let mut told = Vec::<(Vec<String>, Vec<&Culprit>)>::new();
        for set in sets(None) {
            let culprits: Vec<_> =
                conflict.culprits().into_iter().filter(|culprit| sets(Some(culprit)).contains(&set)).collect();
            match told.iter_mut().find(|(_, own)| *own == culprits) {
                Some((alike, _)) => alike.push(set),
                None => told.push((vec![set], culprits)),
            }
        }
        for (sets, culprits) in &told {
            let harms = Arg::list(culprits.iter().map(|culprit| self.harm(culprit, self.taken(conflict, culprit))));
            match supposed.is_some() && told.len() == 1 {
                true => say!(self, "conflict-that", harms),
                false => say!(self, "conflict-sets", sets = sets.clone(), harms),
            }
        }
        let is_spared =
            |way: &[Digit]| ways.iter().all(|(own, _)| !own.iter().map(|own| own.digit).eq(way.iter().copied()));
        let left = self.few_sets(condition, cells, is_spared);
        if supposed.is_none() && !left.is_empty() {
            say!(self, "conflict-left", sets = left);
        }
    }

    /// The candidates that the ways take from a clue, and for want of which it fails.
    fn taken(&self, Conflict { supposed, ways, .. }: &Conflict, culprit: &Culprit) -> CandidateSet {
        let Culprit::Clue(other) = culprit else { return CandidateSet::EMPTY };
        let taken = |way: &[Candidate]| {
            let (left, mut after) =
                (CandidateSet::from_iter(way.iter().copied().chain(*supposed)), self.position.domains());
            for cell in left.cells() {
                after.keep(cell, left.digits_in(cell));
                left.digits_in(cell)
                    .only()
                    .map(|digit| after.settle(Candidate::new(cell, digit), other.area, self.position.layout()));
            }
            self.wanted_by(other, &after)
        };
        ways.iter().filter(|(_, own)| own == culprit).map(|(way, _)| taken(way)).collect()
    }

    /// Candidates of this position without which a clue fails, as it does with these digits left.
    pub(super) fn wanted_by(&self, clue: &Arc<Condition>, after: &Domains) -> CandidateSet {
        let gone = self.position.gone_from(clue.area) - self.position.digits_placed(clue.area);
        let lost = after.lost_since(&self.position.domains()) & CandidateSet::product(clue.area, DigitSet::ALL);
        let mut squeeze = Squeeze { condition: Arc::clone(clue), gone: gone | lost, victims: CandidateSet::EMPTY };
        squeeze.spare(lost.iter().map(CandidateSet::of), CandidateSet::EMPTY, self.position.layout());
        squeeze.gone & lost
    }

    pub(super) fn harm(&self, culprit: &Culprit, taken: CandidateSet) -> Message {
        match culprit {
            &Culprit::Cells(cells, digits) if cells.has_many() => msg!("harm-cells", cells, digits),
            &Culprit::Cells(cell, _) => msg!("harm-cell", cell, digits = self.position.marks_in(cell)),
            &Culprit::Place(house, digit) => {
                msg!("harm-place", house, digit, cells = self.position.places_in(house, digit))
            }
            Culprit::Clue(other) => {
                let (clue, sets) =
                    (self.name(other), self.few_sets(other, other.area & self.position.open(), |_| true));
                msg!("harm-clue", clue, sets, digits = phrases::runs(taken.digits()), cells = taken.cells())
            }
        }
    }

    fn mark_culprit(&mut self, culprit: &Culprit, own: CellSet) {
        if let &Culprit::Place(house, digit) = culprit {
            self.mark_houses([house], Role::Cover);
            return self.mark(house.cells(self.position.layout()) - own, DigitSet::of(digit), Role::Pattern);
        }
        self.picture().mark_set(culprit.cells() - own);
        self.mark(culprit.cells() - own, DigitSet::ALL, Role::Pattern);
    }

    pub(super) fn shape(&mut self, shape @ Shape { conditions, ways, parts, .. }: &Shape) {
        let mut clues: Vec<_> = conditions.iter().map(|condition| self.name(condition)).collect();
        clues.dedup();
        let (cells, area) = (shape.cells(), conditions.iter().map(|condition| condition.area).collect::<CellSet>());
        say!(self, "shape", clues, cells = Arg::list((cells - area).iter().map(|cell| self.holds(cell))));
        self.end_teaser();
        if parts.is_empty() {
            let written = |way: &[Digit]| way.iter().map(Digit::to_string).collect::<Vec<_>>().join("-");
            say!(self, "shape-ways", cells, ways = Arg::list(ways.iter().map(written)));
        } else {
            let written = |sets: Vec<DigitSet>| sets.iter().map(|set| format!("[{set}]")).collect::<String>();
            let named = |part: &CellSet| {
                format!("[{}]", part.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" "))
            };
            say!(
                self,
                "shape-sets",
                parts = parts.iter().map(named).collect::<String>(),
                choices = Arg::list(shape.choices().into_iter().map(written))
            );
        }
        let inside = self.effect.victims() & CandidateSet::product(cells, DigitSet::ALL);
        let beside = self.effect.victims() - inside;
        if !inside.is_empty() {
            say!(self, "so", result = phrases::outcome(inside, self.position));
        }
        if !beside.is_empty() {
            say!(self, "shape-beside", digits = beside.digits(), result = phrases::removals(beside));
        }
        self.picture().mark_cells(area | cells, Role::Pattern);
        self.mark(cells, DigitSet::ALL, Role::Pattern);
    }
}

//! A way to fill a clue is no good if it would leave cells nearby too few digits, leave a house no place for a digit, or leave another
//! clue with no way of its own. A candidate that only such ways go with is false.

use std::sync::Arc;

use super::engine::grid::{
    Candidate, CandidateSet, CellSet, Condition, Constraint, Digit, DigitSet, Domains, Fact, House, Position, Proof,
};
use super::engine::techniques::{Effect, Logic};
use super::squeeze::line;
use crate::model::{Cost, Technique};

#[derive(Clone, Debug)]
pub(crate) struct Conflict {
    pub condition: Arc<Condition>,
    /// The candidate with which the ways are spoiled, unless their digits are spoiled in any order.
    pub supposed: Option<Candidate>,
    /// A single way may leave some cells undecided, if it is all that the supposed candidate narrows them to.
    pub ways: Vec<(Vec<Candidate>, Culprit)>,
    pub(super) victims: CandidateSet,
}

#[derive(Clone, Debug)]
pub(crate) enum Culprit {
    /// Cells that see each other, and the fewer digits that they would be left with.
    Cells(CellSet, DigitSet),
    Place(House, Digit),
    Clue(Arc<Condition>),
}

impl Culprit {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cells(cells, _) => *cells,
            Self::Place(..) => CellSet::EMPTY,
            Self::Clue(condition) => condition.area,
        }
    }
}

impl PartialEq for Culprit {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cells(a, one), Self::Cells(b, other)) => (a, one) == (b, other),
            (Self::Place(house, digit), Self::Place(other, its)) => (house, digit) == (other, its),
            (Self::Clue(a), Self::Clue(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }
}

impl Conflict {
    /// That of one with a single culprit.
    pub(super) fn least_cost(condition: &Condition, supposes: bool, position: &Position) -> Cost {
        let further = (condition.area & position.open()).len().saturating_sub(2) + usize::from(supposes);
        Technique::ClueConflict.base_cost().plus(6 * usize::from(condition.clue().is_none()) + 3 * further)
    }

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

    /// Tries each place of each digit that a house would lose. With those placed, the cells cannot be filled.
    fn refute(
        &self,
        homeless: &[(House, Digit)],
        domains: Domains,
        victims: CandidateSet,
        position: &Position,
        proof: &mut Proof,
    ) {
        let (own, layout) = (self.condition.area, position.layout());
        let Some((&(house, digit), later)) = homeless.split_first() else {
            // The cells that matter most come first, so that the checker's search ends early.
            let first = self.ways.iter().flat_map(|(way, _)| way).map(|own| own.cell).collect::<CellSet>();
            let cells = first.iter().chain(self.cells() - own).chain(own - first).map(|cell| (cell, domains.of(cell)));
            return proof.unfillable_under(cells, line(self.conditions().into_iter().map(|own| &**own), victims));
        };
        for cell in house.cells(layout).filter(|cell| domains.of(cell).contains(digit)) {
            let (place, mut with) = (Candidate::new(cell, digit), domains);
            with.settle(place, layout.cells(), layout);
            proof.refute(Fact::on(place), |proof| self.refute(later, with, victims, position, proof));
        }
        proof.exhaust(Constraint::Digit(house, digit));
    }
}

impl Logic for Conflict {
    fn technique(&self, _: &Position) -> Technique {
        Technique::ClueConflict
    }

    fn cost(&self, position: &Position) -> Cost {
        let hidden = self.conditions()[1..].iter().filter(|condition| condition.clue().is_none()).count();
        let further = self.culprits().len().saturating_sub(1);
        Self::least_cost(&self.condition, self.supposed.is_some(), position).plus(6 * hidden + 3 * further)
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.victims)
    }

    fn may_be_too_long(&self) -> bool {
        true
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        let homeless =
            |culprit: &Culprit| if let &Culprit::Place(house, digit) = culprit { Some((house, digit)) } else { None };
        let (homeless, layout): (Vec<_>, _) =
            (self.culprits().into_iter().filter_map(homeless).collect(), position.layout());
        if homeless.is_empty() {
            return self.refute(&[], position.domains(), self.victims, position, proof);
        }
        for victim in self.victims.iter() {
            let mut with = position.domains();
            with.settle(victim, layout.cells(), layout);
            proof.refute(Fact::on(victim), |proof| self.refute(&homeless, with, CandidateSet::EMPTY, position, proof));
        }
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        position.digits_placed(self.cells())
    }

    fn conditions(&self) -> Vec<&Arc<Condition>> {
        let others = self
            .culprits()
            .into_iter()
            .filter_map(|culprit| if let Culprit::Clue(other) = culprit { Some(other) } else { None });
        [&self.condition].into_iter().chain(others).collect()
    }
}

//! A cell holds exactly one digit, and a house holds a digit exactly once. So the last candidate
//! of a cell is true, and so is the last place for a digit in a house.

use super::engine::grid::{Candidate, CandidateSet, Constraint, House, Layout, Position, Proof, Theorem};
use super::{Effect, Logic};
use crate::model::{Cost, Technique};

/// A hidden single is harder to see there than in a box.
pub(crate) const HIDDEN_IN_A_LINE: Cost = Cost(15);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Single {
    pub candidate: Candidate,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    FullHouse(House),
    Hidden(House),
    Naked,
}

impl Single {
    /// What the checker would make of its proof.
    pub fn theorem(&self, layout: &Layout) -> Theorem {
        let premises = self.constraint().candidates(layout) - CandidateSet::of(self.candidate);
        Theorem { premises, falsehoods: self.candidate.rivals(layout) }
    }

    /// The set whose last candidate this is.
    pub fn constraint(&self) -> Constraint {
        match self.kind {
            Kind::Hidden(house) => Constraint::Digit(house, self.candidate.digit),
            Kind::FullHouse(_) | Kind::Naked => Constraint::Cell(self.candidate.cell),
        }
    }
}

impl Logic for Single {
    fn technique(&self, _: &Position) -> Technique {
        match self.kind {
            Kind::FullHouse(_) => Technique::FullHouse,
            Kind::Hidden(_) => Technique::HiddenSingle,
            Kind::Naked => Technique::NakedSingle,
        }
    }

    fn cost(&self, position: &Position) -> Cost {
        match self.kind {
            Kind::Hidden(house) if !house.is_box() => HIDDEN_IN_A_LINE,
            _ => self.technique(position).base_cost(),
        }
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Place(self.candidate)
    }

    fn prove(&self, _: &Position, _: &Effect, proof: &mut Proof) {
        proof.last(self.constraint(), self.candidate);
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        match self.kind {
            Kind::FullHouse(house) => position.digits_placed(house.cells(position.layout())),
            _ => CandidateSet::EMPTY,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::engine::grid::{Cell, Digit, Grid, Rules};
    use super::*;

    #[test]
    fn its_theorem_is_the_checkers() {
        let position = Position::new(&Grid::EMPTY, &Rules::new(&crate::model::Rules::bare(Digit::ALL.len()).unwrap()));
        let (candidate, layout) = (Candidate::new(Cell::ALL[1], Digit::ALL[4]), position.layout());
        for kind in candidate.cell.homes(layout).into_iter().map(Kind::Hidden).chain([Kind::Naked]) {
            let (single, mut proof) = (Single { candidate, kind }, Proof::new(position.rules()));
            single.prove(&position, &single.effect(&position), &mut proof);
            let (ours, checked) = (single.theorem(layout), proof.check(position.rules()).unwrap());
            assert_eq!((ours.premises, ours.falsehoods), (checked.premises, checked.falsehoods));
        }
    }
}

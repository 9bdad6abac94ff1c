//! A cell holds exactly one digit, and a house holds a digit exactly once. So the last candidate
//! of a cell is true, and so is the last place for a digit in a house.

use super::engine::grid::{Candidate, CandidateSet, Constraint, House, Position, Proof};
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

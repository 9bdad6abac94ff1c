//! An intersection or a hidden set whose removals would leave a hidden single. The SE scale places
//! that digit and removes nothing else, as a player without pencil marks does.

use super::engine::grid::{Candidate, CellSet, Constraint, Digit, DigitSet, House, Position, Proof};
use super::intersections::{self, Directions, Intersection};
use super::subsets::{self, Subset};
use super::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Direct {
    pub cause: Cause,
    /// The house in which the digit is left with one place.
    pub house: House,
    pub candidate: Candidate,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cause {
    Intersection(Intersection),
    Hidden(Subset),
}

impl Logic for Direct {
    fn technique(&self, _: &Position) -> Technique {
        match self.cause {
            Cause::Intersection(found) if found.base.is_box() => Technique::DirectPointing,
            Cause::Intersection(_) => Technique::DirectClaiming,
            Cause::Hidden(set) if set.cells.is_pair() => Technique::DirectHiddenPair,
            Cause::Hidden(_) => Technique::DirectHiddenTriple,
        }
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Place(self.candidate)
    }

    fn prove(&self, _: &Position, _: &Effect, proof: &mut Proof) {
        match self.cause {
            Cause::Intersection(found) => found.lock().prove(proof),
            Cause::Hidden(set) => set.lock(self.house).prove(proof),
        }
        proof.last(Constraint::Digit(self.house, self.candidate.digit), self.candidate);
    }
}

pub(super) fn pointing(at: &Context, sink: &mut Sink) -> Flow {
    intersection(at, intersections::POINTING, sink)
}

pub(super) fn claiming(at: &Context, sink: &mut Sink) -> Flow {
    intersection(at, intersections::CLAIMING, sink)
}

fn intersection(at: &Context, directions: Directions, sink: &mut Sink) -> Flow {
    let position = at.position;
    intersections::each(at, directions, |found| {
        for house in position.layout().all_in(found.base.view()) {
            if let Some(candidate) = left_alone(position, house, found.digit, found.cleared(position.layout())) {
                sink.offer(Direct { cause: Cause::Intersection(found), house, candidate })?;
            }
        }
        GO
    })
}

pub(super) fn hidden<const SIZE: usize>(at: &Context, sink: &mut Sink) -> Flow {
    subsets::each_hidden(at, SIZE, SIZE + 1, |house, set| {
        let single =
            (DigitSet::ALL - set.digits).iter().find_map(|digit| left_alone(at.position, house, digit, set.cells));
        single.map_or(GO, |candidate| sink.offer(Direct { cause: Cause::Hidden(set), house, candidate }))
    })
}

/// The one place, of several, that a digit keeps in a house when it leaves some cells.
fn left_alone(position: &Position, house: House, digit: Digit, cleared: CellSet) -> Option<Candidate> {
    let places = position.places_in(house, digit);
    (places - cleared).only().filter(|_| places.has_many()).map(|cell| Candidate::new(cell, digit))
}

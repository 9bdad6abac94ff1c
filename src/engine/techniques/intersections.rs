//! If a digit's places in one house all lie in a second house, the digit is in their overlap, so
//! the rest of the second house cannot hold it.

use super::engine::grid::{CandidateSet, Cell, CellSet, Constraint, Digit, House, Layout, Position, Proof, View};
use super::{Context, Effect, Flow, GO, Lock, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Intersection {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
}

impl Intersection {
    pub fn lock(&self) -> Lock {
        Lock::new([Constraint::Digit(self.base, self.digit)], [Constraint::Digit(self.cover, self.digit)])
    }

    pub fn cleared(&self, layout: &Layout) -> CellSet {
        self.cover.cells(layout) - self.base.cells(layout)
    }
}

impl Logic for Intersection {
    fn technique(&self, _: &Position) -> Technique {
        if self.base.is_box() { Technique::Pointing } else { Technique::Claiming }
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect::Remove(CandidateSet::of_digit(self.digit, self.cleared(position.layout())))
    }

    fn prove(&self, _: &Position, _: &Effect, proof: &mut Proof) {
        self.lock().prove(proof);
    }
}

/// The kinds of base and cover, in the order of search.
pub(super) type Directions = [(View, View); 2];
pub(super) const POINTING: Directions = [(View::Box, View::Column), (View::Box, View::Row)];
pub(super) const CLAIMING: Directions = [(View::Column, View::Box), (View::Row, View::Box)];

pub(super) fn pointing(at: &Context, sink: &mut Sink) -> Flow {
    each(at, POINTING, |found| sink.offer(found))
}

pub(super) fn claiming(at: &Context, sink: &mut Sink) -> Flow {
    each(at, CLAIMING, |found| sink.offer(found))
}

pub(super) fn each(at: &Context, directions: Directions, mut visit: impl FnMut(Intersection) -> Flow) -> Flow {
    let (position, layout) = (at.position, at.layout());
    for (from, to) in directions {
        let bases = layout.all_in(from);
        for digit in at.changes.digits {
            for base in bases {
                let places = position.places_in(base, digit);
                // Whether there are any is too hard to predict, so some cell stands in for the first.
                let cover = places.with(Cell::LAST).first().unwrap_or(Cell::LAST).home(to, layout);
                let in_cover = position.places_in(cover, digit);
                if places.is_subset(in_cover) & (places != in_cover) & places.has_many() {
                    visit(Intersection { digit, base, cover })?;
                }
            }
        }
    }
    GO
}

//! The finders of singles, and the guess.

use super::engine::grid::{Candidate, CellSet, DigitSet, House, Position, Proof};
pub(crate) use super::single::{HIDDEN_IN_A_LINE, Kind, Single};
use super::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::Technique;

pub(super) fn full_house(at: &Context, sink: &mut Sink) -> Flow {
    for house in at.changed_houses() {
        if let Some(cell) = (at.position.open() & house.cells(at.layout())).only()
            && let Some(digit) = at.position.marks(cell).only()
        {
            sink.offer(Single { candidate: Candidate::new(cell, digit), kind: Kind::FullHouse(house) })?;
        }
    }
    GO
}

pub(super) fn hidden(at: &Context, sink: &mut Sink) -> Flow {
    for house in at.changed_houses() {
        for digit in lone_digits(at.position, house) {
            for cell in at.position.places_in(house, digit) {
                sink.offer(Single { candidate: Candidate::new(cell, digit), kind: Kind::Hidden(house) })?;
            }
        }
    }
    GO
}

pub(super) fn naked(at: &Context, sink: &mut Sink) -> Flow {
    for cell in at.position.cells_with(1) {
        for digit in at.position.marks(cell) {
            sink.offer(Single { candidate: Candidate::new(cell, digit), kind: Kind::Naked })?;
        }
    }
    GO
}

/// Places every hidden single, and every naked one if asked, until there are none. The order makes no difference.
pub(crate) fn fill(position: &mut Position, naked_too: bool) {
    let rules = position.rules().clone();
    loop {
        let open = position.open();
        for cell in if naked_too { position.cells_with(1) } else { CellSet::EMPTY } {
            position.marks(cell).iter().for_each(|digit| position.place(Candidate::new(cell, digit)));
        }
        if position.open() != open {
            continue;
        }
        for house in rules.layout().houses() {
            for digit in lone_digits(position, house) {
                position.places_in(house, digit).iter().for_each(|cell| position.place(Candidate::new(cell, digit)));
            }
        }
        if position.open() == open {
            return;
        }
    }
}

/// The digits that have exactly one place in a house.
fn lone_digits(position: &Position, house: House) -> DigitSet {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in house.places(position.layout()) {
        twice |= once & position.marks(cell);
        once |= position.marks(cell);
    }
    once - twice
}

/// A digit that search supplied. It is no deduction, and has no proof.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guess {
    pub candidate: Candidate,
    /// Whether time ran out, rather than the techniques.
    pub out_of_time: bool,
    /// Whether the digit is from the solution that came with the puzzle.
    pub by_setter: bool,
}

impl Logic for Guess {
    fn technique(&self, _: &Position) -> Technique {
        Technique::Guess
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Place(self.candidate)
    }

    fn prove(&self, _: &Position, _: &Effect, _: &mut Proof) {}
}

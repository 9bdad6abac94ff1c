//! If `n` cells of a house hold only `n` digits, they use those digits up, and the rest of the house
//! loses them (naked). If `n` digits fit only in `n` cells, they fill those cells, and other digits
//! go (hidden).

use super::engine::SIDE;
use super::engine::grid::{CandidateSet, CellSet, Constraint, DigitSet, House, HouseSet, Position, Proof, transposed};
use super::locked::locked_rows;
use super::{Context, Effect, Flow, GO, Lock, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Subset {
    pub hidden: bool,
    /// One house; or for a naked set, each that it lies in.
    pub houses: HouseSet,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Subset {
    pub fn lock(&self, house: House) -> Lock {
        let (cells, digits) = (Constraint::cells(self.cells), Constraint::digits(house, self.digits));
        if self.hidden { Lock::new(digits, cells) } else { Lock::new(cells, digits) }
    }
}

impl Logic for Subset {
    fn technique(&self, _: &Position) -> Technique {
        match (self.hidden, self.cells.len()) {
            (false, 2) => Technique::NakedPair,
            (false, 3) => Technique::NakedTriple,
            (false, 4) => Technique::NakedQuad,
            (false, _) => Technique::LargeNakedSet,
            (true, 2) => Technique::HiddenPair,
            (true, 3) => Technique::HiddenTriple,
            (true, 4) => Technique::HiddenQuad,
            (true, _) => Technique::LargeHiddenSet,
        }
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect::Remove(if self.hidden {
            CandidateSet::product(self.cells, DigitSet::ALL - self.digits)
        } else {
            CandidateSet::product(self.houses.cells(position.layout()) - self.cells, self.digits)
        })
    }

    fn prove(&self, _: &Position, _: &Effect, proof: &mut Proof) {
        self.houses.iter().for_each(|house| self.lock(house).prove(proof));
    }
}

pub(super) fn naked<const SIZE: usize>(at: &Context, sink: &mut Sink) -> Flow {
    offer_naked(at, sink, SIZE, SIZE + 1)
}

/// The rest of a house's open cells are a set of the other kind, so none need have more than half of them.
pub(super) fn large_naked(at: &Context, sink: &mut Sink) -> Flow {
    (5..=at.layout().size() / 2).try_for_each(|size| offer_naked(at, sink, size, 2 * size))
}

pub(super) fn large_hidden(at: &Context, sink: &mut Sink) -> Flow {
    (5..=at.layout().size() / 2).try_for_each(|size| each_hidden(at, size, 2 * size, |_, set| sink.offer(set)))
}

fn offer_naked(at: &Context, sink: &mut Sink, size: usize, fewest_open: usize) -> Flow {
    each_naked(at, size, fewest_open, |set| {
        let houses = set.cells.shared_houses(at.layout()).filter(|&house| clears(at.position, house, &set)).collect();
        sink.offer(Subset { houses, ..set })
    })
}

pub(super) fn hidden<const SIZE: usize>(at: &Context, sink: &mut Sink) -> Flow {
    each_hidden(at, SIZE, SIZE + 1, |_, set| sink.offer(set))
}

/// The SE scale clears one house at a time, and leaves out a set whose complement is smaller.
pub(super) fn se_naked<const SIZE: usize>(at: &Context, sink: &mut Sink) -> Flow {
    each_naked(at, SIZE, 2 * SIZE, |set| sink.offer(set))
}

pub(super) fn se_hidden<const SIZE: usize>(at: &Context, sink: &mut Sink) -> Flow {
    each_hidden(at, SIZE, 2 * SIZE + 1, |_, set| sink.offer(set))
}

/// The naked sets that have something to remove, in houses with enough open cells.
fn each_naked(at: &Context, size: usize, fewest_open: usize, mut visit: impl FnMut(Subset) -> Flow) -> Flow {
    for house in houses_with(at, fewest_open) {
        locked_rows(&marks_table(at.position, house), size, &mut |places, digits| {
            let (cells, digits) = (house.cells_at(places, at.layout()), DigitSet::from_bits(digits));
            let set = Subset { hidden: false, houses: HouseSet::of(house), cells, digits };
            if clears(at.position, house, &set) { visit(set) } else { GO }
        })?;
    }
    GO
}

fn clears(position: &Position, house: House, set: &Subset) -> bool {
    position.marks_in(house.cells(position.layout()) - set.cells).meets(set.digits)
}

/// The hidden sets that have something to remove, in houses with enough open cells.
pub(super) fn each_hidden(
    at: &Context,
    size: usize,
    fewest_open: usize,
    mut visit: impl FnMut(House, Subset) -> Flow,
) -> Flow {
    let position = at.position;
    for house in houses_with(at, fewest_open) {
        locked_rows(&transposed(marks_table(position, house)), size, &mut |digits, places| {
            let (cells, digits) = (house.cells_at(places, position.layout()), DigitSet::from_bits(digits));
            if position.marks_in(cells) == digits {
                return GO;
            }
            visit(house, Subset { hidden: true, houses: HouseSet::of(house), cells, digits })
        })?;
    }
    GO
}

fn houses_with(at: &Context, fewest_open: usize) -> impl Iterator<Item = House> {
    at.changed_houses().filter(move |house| (at.position.open() & house.cells(at.layout())).len() >= fewest_open)
}

/// For each place in the house, a bit for each of its candidates.
pub(super) fn marks_table(position: &Position, house: House) -> [u16; SIDE] {
    house.places(position.layout()).map(|cell| position.marks(cell).bits())
}

//! `n` base houses each need a digit. If all their places lie in `n` cover houses, they use up the
//! digit of every cover. Places outside the covers, or in two bases, are fins: either a fin is true
//! or the fish is, so only what also sees every fin can go.

mod finned;

use super::engine;
pub(super) use finned::{Fins, finned, franken, mutant};

use super::locked::locked_rows;
use super::{Context, Effect, Flow, GO, Lock, Logic, Sink};
use crate::model::{Cost, Technique};
use engine::grid::{
    CandidateSet, CellSet, Constraint, Digit, Fact, House, HouseSet, Position, Proof, View, bits, transposed,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish {
    pub digit: Digit,
    pub bases: HouseSet,
    pub covers: HouseSet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// Rows against columns.
    Basic,
    /// Rows and boxes against columns and boxes.
    Franken,
    Mutant,
}

impl Fish {
    pub fn places(&self, position: &Position) -> CellSet {
        position.places(self.digit) & self.bases.cells(position.layout())
    }

    pub fn fins(&self, position: &Position) -> CellSet {
        let layout = position.layout();
        self.places(position) - (self.covers.cells(layout) - self.bases.overlap(layout))
    }

    pub fn lock(&self) -> Lock {
        let sets = |houses: HouseSet| houses.iter().map(|house| Constraint::Digit(house, self.digit));
        Lock::new(sets(self.bases), sets(self.covers))
    }

    fn shape(&self) -> Shape {
        let [boxes, rows, columns] = View::ALL.map(HouseSet::of_view);
        let crossed = |along, across| !self.bases.meets(across) && !self.covers.meets(along);
        match (crossed(rows, columns) || crossed(columns, rows), (self.bases | self.covers).meets(boxes)) {
            (true, false) => Shape::Basic,
            (true, true) => Shape::Franken,
            (false, _) => Shape::Mutant,
        }
    }
}

impl Logic for Fish {
    fn technique(&self, position: &Position) -> Technique {
        use Technique::*;
        let fins = self.fins(position);
        let is_sashimi = self.bases.iter().any(|base| !(position.places_in(base, self.digit) - fins).has_many());
        let by_size = match self.shape() {
            Shape::Franken => return FrankenFish,
            Shape::Mutant => return MutantFish,
            Shape::Basic if fins.is_empty() => [XWing, Swordfish, Jellyfish],
            Shape::Basic if is_sashimi => [SashimiXWing, SashimiSwordfish, SashimiJellyfish],
            Shape::Basic => [FinnedXWing, FinnedSwordfish, FinnedJellyfish],
        };
        by_size.get(self.bases.len() - 2).copied().unwrap_or(LargeFish)
    }

    fn cost(&self, position: &Position) -> Cost {
        self.technique(position).base_cost().plus(if self.shape() == Shape::Basic { 0 } else { self.bases.len() - 2 })
    }

    fn effect(&self, position: &Position) -> Effect {
        let layout = position.layout();
        let cleared = (self.covers.cells(layout) - self.bases.cells(layout)) | self.covers.overlap(layout);
        Effect::Remove(CandidateSet::of_digit(self.digit, cleared & self.fins(position).common_peers(layout)))
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        if self.fins(position).is_empty() {
            return self.lock().prove(proof);
        }
        for victim in effect.victims().iter() {
            proof.refute(Fact::on(victim), |proof| self.lock().prove(proof));
        }
    }

    /// More fins would make it another fish.
    fn backdrop(&self, position: &Position) -> CandidateSet {
        let layout = position.layout();
        let body = self.covers.cells(layout) - self.bases.overlap(layout);
        CandidateSet::of_digit(self.digit, self.bases.cells(layout) - body) - position.candidates()
    }
}

pub(super) fn basic<const SIZE: usize>(at: &Context, sink: &mut Sink) -> Flow {
    each_basic(at, SIZE, |fish| sink.offer(fish))
}

/// The lines that a fish leaves over are a fish too, so none need have more than half of them.
pub(super) fn large(at: &Context, sink: &mut Sink) -> Flow {
    let is_least = |fish: &Fish| at.position.grid().count(fish.digit) + 2 * fish.bases.len() <= at.layout().size();
    (5..=at.layout().size() / 2)
        .try_for_each(|size| each_basic(at, size, |fish| if is_least(&fish) { sink.offer(fish) } else { GO }))
}

/// The SE scale leaves out a fish whose complement is smaller.
pub(super) fn se_basic<const SIZE: usize>(at: &Context, sink: &mut Sink) -> Flow {
    each_basic(at, SIZE, |fish| if at.position.grid().count(fish.digit) > 9 - 2 * SIZE { GO } else { sink.offer(fish) })
}

fn each_basic(at: &Context, size: usize, mut visit: impl FnMut(Fish) -> Flow) -> Flow {
    let layout = at.layout();
    let houses = |view, mask: u16| bits(mask).map(|index| House::in_view(view, index)).collect::<HouseSet>();
    for (along, across) in [(View::Column, View::Row), (View::Row, View::Column)] {
        let mut found = Vec::new();
        for digit in at.changes.digits {
            let rows = at.position.places(digit).rows();
            locked_rows(&if along == View::Row { rows } else { transposed(rows) }, size, &mut |bases, covers| {
                let fish = Fish { digit, bases: houses(along, bases), covers: houses(across, covers) };
                let has_victims =
                    !(at.position.places(digit) & fish.covers.cells(layout)).is_subset(fish.bases.cells(layout));
                if has_victims {
                    found.push(fish);
                }
                GO
            })?;
        }
        found.sort_by_key(|fish| fish.bases);
        found.into_iter().try_for_each(&mut visit)?;
    }
    GO
}

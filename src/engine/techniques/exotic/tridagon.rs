//! Take four boxes where two bands cross two stacks, and in each three cells that share no line. Suppose that all twelve
//! held the same three digits. Two boxes of a band then order them differently in every row, so one order is a rotation
//! of the other; and likewise by columns in a stack. Within a box, the order by rows and the order by columns turn the
//! same way if the cells lie on a falling diagonal (wrapping round), and opposite ways on a rising one. A walk round the
//! boxes must come back turning as it set out, so with one or three rising diagonals there is no such filling.
//!
//! So one of the twelve cells' other candidates, the guardians, is true.

use super::engine::grid::{CLASSIC, CandidateSet, CellSet, DigitSet, House, HouseSet, Position, Proof, View};
use super::engine::techniques::prover::live;
use super::engine::techniques::{Context, Effect, Flow, Logic, Sink};
use crate::model::Technique;

/// More guardians than this are of little use to a chain.
const MOST_GUARDIANS: usize = 8;

/// A box's three falling diagonals, and its three rising ones.
const DIAGONALS: [[usize; 3]; 6] = [[0, 4, 8], [1, 5, 6], [2, 3, 7], [0, 5, 7], [1, 3, 8], [2, 4, 6]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tridagon {
    pub digits: DigitSet,
    /// For each box in reading order: its three cells, and whether their diagonal rises.
    pub diagonals: [(CellSet, bool); 4],
}

impl Tridagon {
    pub fn cells(&self) -> CellSet {
        self.diagonals.iter().map(|diagonal| diagonal.0).collect()
    }

    pub fn boxes(&self) -> HouseSet {
        self.cells().houses(CLASSIC) & HouseSet::of_view(View::Box)
    }

    fn others(&self) -> CandidateSet {
        CandidateSet::product(self.cells(), DigitSet::ALL - self.digits)
    }

    pub fn guardians(&self, position: &Position) -> CandidateSet {
        self.others() & position.candidates()
    }

    /// With every guardian false, a contradiction.
    pub(super) fn contradict(&self, proof: &mut Proof) {
        proof.unfillable(self.diagonals.iter().flat_map(|diagonal| diagonal.0).map(|cell| (cell, self.digits)));
    }
}

impl Logic for Tridagon {
    fn technique(&self, _: &Position) -> Technique {
        Technique::Tridagon
    }

    fn effect(&self, position: &Position) -> Effect {
        match self.guardians(position).sorted()[..] {
            [guardian] => Effect::Place(guardian),
            ref several => Effect::Remove(
                several
                    .iter()
                    .copied()
                    .map(|candidate| candidate.rivals(CLASSIC))
                    .reduce(|a, b| a & b)
                    .unwrap_or_default(),
            ),
        }
    }

    fn prove(&self, _: &Position, effect: &Effect, proof: &mut Proof) {
        effect.facts().for_each(|fact| proof.refute(!fact, |proof| self.contradict(proof)));
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        self.others() - position.candidates()
    }
}

pub(in super::super) fn tridagon(at: &Context, sink: &mut Sink) -> Flow {
    tridagons(at).iter().try_for_each(|&found| sink.offer(found))
}

/// Those with the fewest guardians come first.
pub(super) fn tridagons<'a>(at: &'a Context) -> &'a [Tridagon] {
    at.shared::<Vec<Tridagon>>(|| {
        let (position, mut found) = (at.position, Vec::new());
        let given = position.digits_placed(position.givens());
        for far in 0..9 {
            // The three digits are given nowhere else, though the cells may have lost some of them since.
            let free =
                DigitSet::ALL.filter(|digit| given[digit].is_subset(House::in_view(View::Box, far).cells(CLASSIC)));
            let boxes = (0..9).filter(|block| block / 3 != far / 3 && block % 3 != far % 3);
            let boxes: Vec<_> = boxes.map(|block| House::in_view(View::Box, block)).collect();
            for digits in free.subsets().filter(|some| some.len() == 3) {
                let mut pattern = Tridagon { digits, diagonals: Default::default() };
                choose_diagonals(position, &live(position), &boxes, &mut pattern, &mut found);
            }
        }
        found.sort_by_cached_key(|pattern| pattern.guardians(position).len());
        found
    })
}

fn choose_diagonals(
    position: &Position,
    live: &CandidateSet,
    boxes: &[House],
    pattern: &mut Tridagon,
    found: &mut Vec<Tridagon>,
) {
    let guardians = pattern.guardians(position).len();
    if guardians > MOST_GUARDIANS {
        return;
    }
    let Some((block, earlier)) = boxes.split_last() else {
        let rising = pattern.diagonals.iter().filter(|diagonal| diagonal.1).count();
        return found.extend((rising % 2 == 1 && guardians > 0).then_some(*pattern));
    };
    let usable: CellSet = pattern.digits.iter().map(|digit| live[digit]).collect();
    for (index, places) in DIAGONALS.into_iter().enumerate() {
        let cells: CellSet = places.into_iter().map(|place| block.places(CLASSIC)[place]).collect();
        if cells.is_subset(usable) {
            pattern.diagonals[earlier.len()] = (cells, index >= 3);
            choose_diagonals(position, live, earlier, pattern, found);
        }
    }
    pattern.diagonals[earlier.len()] = Default::default();
}

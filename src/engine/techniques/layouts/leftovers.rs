//! Some rows hold each digit as often as the same number of regions do. The cells that they share count for both, so
//! what sticks out of the rows holds the same digits as what sticks out of the regions. A digit that one of those two
//! parts cannot have goes from the other.

use std::cmp::Reverse;

use super::engine::grid::{
    CandidateSet, CellSet, Constraint, Digit, DigitSet, HouseSet, Layout, Position, Proof, View,
};
use super::engine::techniques::{Context, Effect, Flow, Lock, Logic, Sink};
use crate::model::{Cost, Technique};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leftovers {
    /// The lines or the regions, whose leftover cells lack the digits.
    pub bases: HouseSet,
    /// The others, whose leftover cells lose them.
    pub covers: HouseSet,
    pub digits: DigitSet,
}

impl Leftovers {
    /// What sticks out of the bases, and what sticks out of the covers.
    pub fn parts(&self, layout: &Layout) -> [CellSet; 2] {
        let [based, covered] = [self.bases, self.covers].map(|houses| houses.cells(layout));
        [based - covered, covered - based]
    }

    pub fn lock(&self, digit: Digit) -> Lock {
        let sets = |houses: HouseSet| houses.iter().map(move |house| Constraint::Digit(house, digit));
        Lock::new(sets(self.bases), sets(self.covers))
    }
}

impl Logic for Leftovers {
    fn technique(&self, _: &Position) -> Technique {
        Technique::Leftovers
    }

    fn cost(&self, position: &Position) -> Cost {
        Technique::Leftovers.base_cost().plus(self.parts(position.layout())[0].len().saturating_sub(2))
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect::Remove(CandidateSet::product(self.parts(position.layout())[1], self.digits))
    }

    fn prove(&self, _: &Position, effect: &Effect, proof: &mut Proof) {
        effect.victims().digits().iter().for_each(|digit| self.lock(digit).prove(proof));
    }
}

/// Tries the lines on one side of each cut through the board, with the regions that lie most within them. The
/// smallest leftovers come first.
pub(in super::super) fn leftovers(at: &Context, sink: &mut Sink) -> Flow {
    let (position, layout, mut found) = (at.position, at.layout(), Vec::new());
    for view in [View::Row, View::Column] {
        let all: Vec<_> = layout.all_in(view).iter().collect();
        // A band is no wider than half the board, since the rest of the board has the same leftovers.
        let cuts = (1..all.len()).map(|cut| if 2 * cut <= all.len() { &all[..cut] } else { &all[cut..] });
        for band in cuts.chain((1..=all.len() / 2).flat_map(|width| all[1..all.len() - 1].windows(width))) {
            let lines: HouseSet = band.iter().copied().collect();
            let mut regions: Vec<_> = layout.all_in(View::Box).iter().collect();
            regions.sort_by_cached_key(|region| Reverse((region.cells(layout) & lines.cells(layout)).len()));
            let regions = regions[..band.len()].iter().copied().collect();
            for (bases, covers) in [(lines, regions), (regions, lines)] {
                let [part, other] = Leftovers { bases, covers, digits: DigitSet::EMPTY }.parts(layout);
                let digits = position.marks_in(other) - position.marks_in(part) - position.digits_placed(part).digits();
                found.push((part.len(), Leftovers { bases, covers, digits }));
            }
        }
    }
    found.sort_by_key(|&(size, _)| size);
    found.into_iter().filter(|&(size, _)| size <= MOST_CELLS).try_for_each(|(_, pattern)| sink.offer(pattern))
}

/// Nobody compares larger leftovers, and they hardly ever lack a digit.
const MOST_CELLS: usize = 8;

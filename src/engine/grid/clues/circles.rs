//! Counting circles. A digit is in as many circles as it says or in none, so the digits that are used add up to the
//! number of circles.

use std::sync::Arc;

use super::engine::grid::{Cell, CellSet, Digit, DigitSet, Layout, View};
use super::setting::Setting;
use super::{Combinations, Condition};

/// One condition is about the circles, and one about what they take from the other cells.
pub(super) fn conditions(at: &Setting) -> Vec<Condition> {
    let circles: CellSet = at.cells.iter().copied().collect();
    let all: Vec<_> = at.cells.iter().copied().chain(at.layout.cells() - circles).collect();
    let own = Arc::new(Circles::new(&all, circles.len(), at.layout));
    let shared = Arc::clone(&own);
    vec![
        at.over(at.cells.clone(), move |marks| own.narrow(marks)),
        at.over(all, move |marks| shared.clear_houses(marks)),
    ]
}

pub(crate) struct Circles {
    count: usize,
    /// Each cell's row, column and box, as a bit. The circles come first.
    homes: Vec<[u16; 3]>,
}

impl Circles {
    pub fn new(cells: &[Cell], count: usize, layout: &Layout) -> Self {
        let homes = cells.iter().map(|cell| View::ALL.map(|view| 1 << (cell.home(view, layout).number() - 1)));
        Self { count, homes: homes.collect() }
    }

    /// The rows, the columns and the boxes that have a circle for the digit.
    fn houses(&self, marks: &[DigitSet], digit: Digit) -> [u16; 3] {
        let places = marks[..self.count].iter().zip(&self.homes).filter(|(digits, _)| digits.contains(digit));
        places.fold([0; 3], |all, (_, homes)| [0, 1, 2].map(|view| all[view] | homes[view]))
    }

    fn placed(&self, marks: &[DigitSet], digit: Digit) -> usize {
        marks[..self.count].iter().filter(|&&digits| digits == DigitSet::of(digit)).count()
    }

    /// The sets of digits that the circles can still have.
    pub fn sets(&self, marks: &[DigitSet]) -> Vec<DigitSet> {
        let has_room = |digit: Digit| {
            self.houses(marks, digit).iter().all(|houses| houses.count_ones() >= digit.get().into())
                && self.placed(marks, digit) <= digit.get().into()
        };
        let possible = DigitSet::ALL.filter(has_room);
        let fits =
            |set: &DigitSet| set.is_subset(possible) && marks[..self.count].iter().all(|digits| digits.meets(*set));
        Combinations::making(self.count).iter().filter(fits).collect()
    }

    /// Each digit that all sets have, with a view in which it needs every house that has a circle for it, and those houses.
    fn tight(&self, marks: &[DigitSet], sets: &[DigitSet]) -> Vec<(Digit, usize, u16)> {
        let needed = sets.iter().fold(DigitSet::ALL, |needed, &set| needed & set);
        let views = needed.iter().flat_map(|digit| {
            self.houses(marks, digit).into_iter().enumerate().map(move |(view, houses)| (digit, view, houses))
        });
        views.filter(|(digit, _, houses)| houses.count_ones() == u32::from(digit.get())).collect()
    }

    fn narrow(&self, marks: &mut [DigitSet]) -> Option<DigitSet> {
        let (sets, before) = (Some(self.sets(marks)).filter(|sets| !sets.is_empty())?, marks.to_vec());
        let used: DigitSet = sets.iter().copied().collect();
        let open = used.filter(|digit| self.placed(&before, digit) < digit.get().into());
        marks.iter_mut().for_each(|digits| *digits &= if digits.has_many() { open } else { used });
        for (digit, view, houses) in self.tight(&before, &sets) {
            let places = || (0..self.count).filter(|&place| before[place].contains(digit));
            let mut alone = houses;
            places().fold(0, |seen, place| {
                alone &= !(seen & self.homes[place][view]);
                seen | self.homes[place][view]
            });
            places()
                .filter(|&place| self.homes[place][view] & alone != 0)
                .for_each(|place| marks[place] &= DigitSet::of(digit));
        }
        Some(DigitSet::EMPTY)
    }

    fn clear_houses(&self, marks: &mut [DigitSet]) -> Option<DigitSet> {
        let sets = Some(self.sets(marks)).filter(|sets| !sets.is_empty())?;
        for (digit, view, houses) in self.tight(marks, &sets) {
            let others = marks.iter_mut().zip(&self.homes).skip(self.count);
            others.filter(|(_, homes)| homes[view] & houses != 0).for_each(|(digits, _)| digits.remove(digit));
        }
        Some(DigitSet::EMPTY)
    }
}

//! The candidates of all 81 cells, and the rules that narrow them.

use super::Marks;
use super::lanes::{Lanes, in_every_box, lane};
use crate::grid::Grid;

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// For each cell in reading order, its place in its box and the lane of that box.
const SLOTS: [(usize, usize); 81] = {
    let mut slots = [(0, 0); 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, col) = (cell / 9, cell % 9);
        slots[cell] = (row % 3 * 3 + col % 3, lane(row / 3, col / 3));
        cell += 1;
    }
    slots
};

#[derive(Clone, Copy)]
pub(super) struct Board<L>(pub [L; 9]);

impl<L: Lanes> Board<L> {
    #[inline(always)]
    pub fn new(marks: &Marks) -> Self {
        let mut words = [[0; 16]; 9];
        for (&(place, lane), &digits) in SLOTS.iter().zip(marks) {
            words[place][lane] = digits;
        }
        Self(words.map(L::load))
    }

    #[inline(always)]
    pub fn grid(&self) -> Grid {
        let words = self.0.map(L::words);
        let mut values = [0; 81];
        for (&(place, lane), value) in SLOTS.iter().zip(&mut values) {
            *value = words[place][lane].trailing_zeros() as u8 + 1;
        }
        Grid::from_values(values)
    }

    #[inline(always)]
    pub fn settle(&mut self) -> bool {
        loop {
            let before = *self;
            let mut faults = self.naked_singles();
            self.locked_candidates();
            faults = faults | self.hidden_singles();
            let mut changes = L::splat(0);
            for place in 0..9 {
                changes = changes | before.0[place].without(self.0[place]);
                faults = faults | self.0[place].zeros();
            }
            if !(faults & L::load(in_every_box(u16::MAX))).is_zero() {
                return false;
            }
            if changes.is_zero() {
                return true;
            }
        }
    }

    #[inline(always)]
    fn naked_singles(&mut self) -> L {
        let (mut placed, mut sum) = (L::splat(0), L::splat(0));
        let mut singles = self.0;
        for single in &mut singles {
            *single = *single & single.without_lowest_bit().zeros();
            placed = placed | *single;
            sum = sum + *single;
        }
        for place in 0..9 {
            self.0[place] = self.0[place].without(placed) | singles[place];
        }
        sum - placed
    }

    #[inline(always)]
    pub fn triads(&self) -> ([L; 3], [L; 3]) {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        ([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
    }

    #[inline(always)]
    fn locked_candidates(&mut self) {
        let (rows, cols) = self.triads();
        let (mut r, mut c) = (rows, cols);
        for line in 0..3 {
            let (a, b) = (rows[(line + 1) % 3], rows[(line + 2) % 3]);
            r[line] = (a.across::<1>() & b.across::<2>()) | (a.across::<2>() & b.across::<1>());
            let (a, b) = (cols[(line + 1) % 3], cols[(line + 2) % 3]);
            c[line] = (a.down::<1>() & b.down::<2>()) | (a.down::<2>() & b.down::<1>());
        }
        for place in 0..9 {
            self.0[place] = self.0[place] & r[place / 3] & c[place % 3];
        }
    }

    #[inline(always)]
    fn hidden_singles(&mut self) -> L {
        let (rows, cols) = self.triads();
        let repeated = in_two(rows) | in_two(cols);
        for cell in &mut self.0 {
            let hidden = cell.without(repeated);
            *cell = hidden | (*cell & hidden.zeros());
        }
        L::splat(ALL_DIGITS).without(rows[0] | rows[1] | rows[2])
    }
}

#[inline(always)]
pub(super) fn in_two<L: Lanes>([a, b, c]: [L; 3]) -> L {
    (a & b) | (c & (a | b))
}

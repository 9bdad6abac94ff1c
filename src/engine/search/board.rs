//! The candidates of all 81 cells, and the rules that narrow them.
//!
//! A board is nine vectors, one for each place in a box, with a lane for each box and a bit for each digit. So one
//! instruction works on every digit of every box, and nothing moves between lanes but the digits of the *triads*:
//! the three cells where a row or column crosses a box.
//!
//! Once every cell has one digit, the rules pass only a true solution: naked singles allow no digit twice in a box,
//! and locked candidates none twice in a row or column.

use super::engine::grid::{Cell, DigitSet, Grid};
use super::lanes::{Lanes, in_every_box, lane};

/// The digits that each cell may hold, as the bits of a [`DigitSet`], in reading order.
pub(super) type Marks = [u16; Cell::COUNT];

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
pub(super) struct Board<L> {
    /// By place in the box, in reading order. The spare lanes stay zero.
    pub cells: [L; 9],
}

impl<L: Lanes> Board<L> {
    #[inline(always)]
    pub fn new(marks: &Marks) -> Self {
        let mut words = [[0; 16]; 9];
        for (&(place, lane), &digits) in SLOTS.iter().zip(marks) {
            words[place][lane] = digits;
        }
        Self { cells: words.map(L::load) }
    }

    /// The digits of a solved board.
    #[inline(always)]
    pub fn grid(&self) -> Grid {
        let words = self.cells.map(L::words);
        let mut values = [0; Cell::COUNT];
        for (&(place, lane), value) in SLOTS.iter().zip(&mut values) {
            *value = words[place][lane].trailing_zeros() as u8 + 1;
        }
        Grid::from_values(values)
    }

    /// Applies the rules until a round of them fills no cell. False if they show that there is no solution.
    ///
    /// Another round might still remove a candidate, but it seldom repays its time.
    #[inline(always)]
    pub fn settle(&mut self) -> bool {
        let mut placed_before = L::splat(u16::MAX);
        let mut missing = L::splat(0);
        loop {
            let (placed, clashes) = self.naked_singles();
            if !((missing | clashes) & L::load(in_every_box(u16::MAX))).is_zero() {
                return false;
            }
            if (placed - placed_before).is_zero() {
                return true;
            }
            placed_before = placed;
            self.locked_candidates();
            missing = self.hidden_singles();
        }
    }

    /// A cell with one candidate takes that digit from the rest of its box. That locks the digit in two triads, so
    /// `locked_candidates` clears the row and the column.
    ///
    /// Returns the digits placed in each box, and nonzero lanes where a box has one of them twice or an empty cell.
    #[inline(always)]
    fn naked_singles(&mut self) -> (L, L) {
        let [mut placed, mut sum, mut empty] = [L::splat(0); 3];
        let mut singles = self.cells;
        for single in &mut singles {
            empty = empty | single.zeros();
            *single = *single & single.without_lowest_bit().zeros();
            placed = placed | *single;
            sum = sum + *single;
        }
        for (cell, single) in self.cells.iter_mut().zip(singles) {
            *cell = cell.without(placed) | single;
        }
        // Bits add up to their union only if they all differ.
        (placed, empty | (sum - placed))
    }

    /// A digit takes one triad in each row and each box of a band. So it can be in a triad only if the other two rows
    /// can have it in the other two boxes, one way round or the other. The same goes for the columns of a stack.
    #[inline(always)]
    fn locked_candidates(&mut self) {
        let (rows, cols) = self.triads();
        for line in 0..3 {
            let (a, b) = (rows[(line + 1) % 3], rows[(line + 2) % 3]);
            let in_row = (a.across::<1>() & b.across::<2>()) | (a.across::<2>() & b.across::<1>());
            let (a, b) = (cols[(line + 1) % 3], cols[(line + 2) % 3]);
            let in_col = (a.down::<1>() & b.down::<2>()) | (a.down::<2>() & b.down::<1>());
            for step in 0..3 {
                self.cells[3 * line + step] = self.cells[3 * line + step] & in_row;
                self.cells[3 * step + line] = self.cells[3 * step + line] & in_col;
            }
        }
    }

    /// A digit that a box has in only one row and one column fills that cell. This covers the hidden singles of rows
    /// and columns too, which `locked_candidates` turns into those of boxes.
    ///
    /// Returns the digits that have no place in each box.
    #[inline(always)]
    fn hidden_singles(&mut self) -> L {
        let (rows, cols) = self.triads();
        let repeated = in_two_or_more(rows) | in_two_or_more(cols);
        for cell in &mut self.cells {
            let hidden = cell.without(repeated);
            *cell = hidden | (*cell & hidden.zeros());
        }
        L::splat(DigitSet::ALL.bits()).without(rows[0] | rows[1] | rows[2])
    }

    /// The candidates in each box's three rows, and in its three columns.
    #[inline(always)]
    fn triads(&self) -> ([L; 3], [L; 3]) {
        let [a, b, c, d, e, f, g, h, i] = self.cells;
        ([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
    }
}

#[inline(always)]
fn in_two_or_more<L: Lanes>([a, b, c]: [L; 3]) -> L {
    (a & b) | (c & (a | b))
}

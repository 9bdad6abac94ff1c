//! Choosing the cell to guess in. Any open cell gives the right answer; a good one gives a small tree.
//!
//! A cell scores for having few candidates, for open peers that a guess can narrow, and for guesses in it that have
//! failed. The last matters in sparse grids, where a few cells may hide a contradiction: without it, the search would
//! find that contradiction again under every way to fill the rest of the grid.

use super::board::Board;
use super::lanes::{Lanes, Words, lane};

/// One point of a score. The bits below it hold the cell's [`Spot`], so that the best score names its cell.
const POINT: u16 = 128;
/// For having at most three candidates, and again for having two.
const FEW_CANDIDATES: u16 = 32 * POINT;
/// Each of the 21 cells in a cell's houses gives it up to two points.
const MOST_FROM_PEERS: u16 = 42 * POINT;
/// For each failed guess: small, so that it only tells once the same cells keep failing.
const FAILURE: u16 = 2 * POINT;
/// With any more, a score could overflow, so all the blame is halved.
const MOST_BLAME: u16 = u16::MAX - 2 * FEW_CANDIDATES - MOST_FROM_PEERS;

/// A cell, as nine times its place in its box plus the number of that box.
#[derive(Clone, Copy)]
pub(super) struct Spot(u16);

impl Spot {
    /// Its place in its box, and the lane of that box.
    const fn slot(self) -> (usize, usize) {
        let spot = self.0 as usize;
        (spot / 9, lane(spot % 9 / 3, spot % 3))
    }
}

/// Picks cells, and learns from the guesses that fail.
pub(super) struct Guesser {
    /// Each cell's points for failures, on top of its spot. Laid out like a board.
    blame: [Words; 9],
}

impl Guesser {
    pub const NEW: Self = {
        let mut blame = [[0; 16]; 9];
        let mut spot = 0;
        while spot < 81 {
            let (place, lane) = Spot(spot).slot();
            blame[place][lane] = spot;
            spot += 1;
        }
        Self { blame }
    };

    /// Notes that a guess in this cell led straight to a contradiction.
    #[inline(always)]
    pub fn blame(&mut self, spot: Spot) {
        let (place, lane) = spot.slot();
        self.blame[place][lane] += FAILURE;
        if self.blame[place][lane] > MOST_BLAME {
            for blame in self.blame.as_flattened_mut() {
                *blame = *blame / POINT / 2 * POINT + *blame % POINT;
            }
        }
    }

    /// Fills the best open cell with its lowest candidate, and returns the cell and the board without that candidate.
    /// `None` if no cell is open.
    #[inline(always)]
    pub fn split<L: Lanes>(&self, board: &mut Board<L>) -> Option<(Spot, Board<L>)> {
        let scores = self.scores(board);
        let best = highest(scores);
        if best == 0 {
            return None;
        }
        let mut otherwise = *board;
        // Masks, not an index, so that the board can stay in registers.
        for (place, score) in scores.into_iter().enumerate() {
            let (cell, chosen) = (board.cells[place], score.equals(L::splat(best)));
            let higher_digits = cell.without_lowest_bit() & chosen;
            board.cells[place] = cell.without(higher_digits);
            otherwise.cells[place] = cell.without(chosen) | higher_digits;
        }
        Some((Spot(best % POINT), otherwise))
    }

    /// Zero for the filled cells, and for them alone.
    #[inline(always)]
    fn scores<L: Lanes>(&self, board: &Board<L>) -> [L; 9] {
        let [mut scores, mut filled, mut worth_to_peers] = [[L::splat(0); 9]; 3];
        let (point, few) = (L::splat(POINT), L::splat(FEW_CANDIDATES));
        for place in 0..9 {
            let beyond_one = board.cells[place].without_lowest_bit();
            let beyond_two = beyond_one.without_lowest_bit();
            let (at_most_two, at_most_three) = (beyond_two.zeros(), beyond_two.without_lowest_bit().zeros());
            filled[place] = beyond_one.zeros();
            // A peer with two candidates counts double, as losing one fills it.
            worth_to_peers[place] = (point + (point & at_most_two)).without(filled[place]);
            scores[place] = L::load(self.blame[place]) + (few & at_most_two) + (few & at_most_three);
        }
        let from_peers = sums_over_houses(worth_to_peers);
        for place in 0..9 {
            scores[place] = (scores[place] + from_peers[place]).without(filled[place]);
        }
        scores
    }
}

/// For each cell, the sum over itself and its peers.
#[inline(always)]
fn sums_over_houses<L: Lanes>([a, b, c, d, e, f, g, h, i]: [L; 9]) -> [L; 9] {
    let (rows, cols) = ([a + b + c, d + e + f, g + h + i], [a + d + g, b + e + h, c + f + i]);
    let mut sums = [rows[0] + rows[1] + rows[2]; 9];
    for (place, sum) in sums.iter_mut().enumerate() {
        let (row, col) = (rows[place / 3], cols[place % 3]);
        *sum = *sum + (row.across::<1>() + row.across::<2>()) + (col.down::<1>() + col.down::<2>());
    }
    sums
}

#[inline(always)]
fn highest<L: Lanes>(scores: [L; 9]) -> u16 {
    let mut in_box = L::splat(0);
    for score in scores {
        in_box = in_box.max(score);
    }
    let in_band = in_box.max(in_box.across::<1>()).max(in_box.across::<2>());
    in_band.max(in_band.down::<1>()).max(in_band.down::<2>()).words()[0]
}

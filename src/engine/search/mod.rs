//! Backtracking: finding and counting solutions.
//!
//! `general` serves any rules. The rest is for classic Sudoku alone: `tree` alternates the rules in `board` with the
//! guesses from `guess`. All three are generic over `lanes`, which `x86` implements with vector instructions.
//!
//! Whatever touches lanes is `#[inline(always)]` and prefers loops to closures: only code that is inlined into the
//! entry points in `x86` is compiled with their instructions.

mod board;
mod general;
mod guess;
mod lanes;
mod solutions;
mod tree;
#[cfg(target_arch = "x86_64")]
mod x86;

narrow_or_wide! { { #[cfg(test)] mod tests; } {} }

use super::engine;
use board::Marks;
use engine::{WIDE, narrow_or_wide};
use solutions::Bound;
pub(crate) use solutions::Solutions;

use engine::grid::{DigitSet, Grid, Position, Rules};

/// Counts a grid's solutions up to `limit`. A grid with a conflict has none.
pub(crate) fn solve(grid: &Grid, rules: &Rules, limit: usize) -> Solutions {
    count(grid, rules, limit, &|| false)
}

/// The same, but it gives up a long search if `stop` says so.
pub(crate) fn count(grid: &Grid, rules: &Rules, limit: usize, stop: &dyn Fn() -> bool) -> Solutions {
    if WIDE || !rules.is_classic() {
        return count_within(&Position::new(grid, rules), limit, stop);
    }
    let marks = grid.values().map(|value| if value == 0 { DigitSet::ALL.bits() } else { 1 << (value - 1) });
    search(&marks, Bound { limit, stop })
}

/// The same, but it gives up after a fixed amount of work. Some sparse variants take very long to settle.
pub(crate) fn solve_briefly(grid: &Grid, rules: &Rules, limit: usize) -> Solutions {
    solve_for(32, grid, rules, limit)
}

/// It gives up at the poll after so many.
pub(crate) fn solve_for(polls: u32, grid: &Grid, rules: &Rules, limit: usize) -> Solutions {
    let polls_left = std::cell::Cell::new(polls);
    count(grid, rules, limit, &|| polls_left.replace(polls_left.get().saturating_sub(1)) == 0)
}

/// Counts the solutions that keep a position's digits and use only its candidates.
pub(crate) fn solve_within(position: &Position, limit: usize) -> Solutions {
    count_within(position, limit, &|| false)
}

pub(crate) fn count_within(position: &Position, limit: usize, stop: &dyn Fn() -> bool) -> Solutions {
    let bound = Bound { limit, stop };
    if !WIDE && position.rules().is_classic() {
        search(&marks_of(position), bound)
    } else {
        general::search(position, bound)
    }
}

fn marks_of(position: &Position) -> Marks {
    position.domains().marks.map(DigitSet::bits)
}

/// Searches with the best instructions that the processor has.
fn search(marks: &Marks, bound: Bound) -> Solutions {
    #[cfg(target_arch = "x86_64")]
    if let Some(found) = x86::search_avx512(marks, bound).or_else(|| x86::search_avx2(marks, bound)) {
        return found;
    }
    tree::search::<lanes::Portable>(marks, bound)
}

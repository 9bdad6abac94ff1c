//! Backtracking: finding and counting solutions.
//!
//! `tree` alternates the rules in `board` with the guesses from `guess`. All three are generic over `lanes`, which
//! `x86` implements with vector instructions.
//!
//! Whatever touches lanes is `#[inline(always)]` and prefers loops to closures: only code that is inlined into the
//! entry points in `x86` is compiled with their instructions.

mod board;
mod guess;
mod lanes;
#[cfg(test)]
mod tests;
mod tree;
#[cfg(target_arch = "x86_64")]
mod x86;

use board::Marks;

use crate::grid::{Cell, DigitSet, Grid, Position};

/// What a search found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solutions {
    /// How many there are, up to the limit.
    pub count: usize,
    pub first: Option<Grid>,
    pub second: Option<Grid>,
    /// Whether the count was given up.
    pub stopped: bool,
}

/// When to stop looking for more.
#[derive(Clone, Copy)]
struct Bound<'a> {
    limit: usize,
    stop: &'a dyn Fn() -> bool,
}

impl From<usize> for Bound<'_> {
    fn from(limit: usize) -> Self {
        Self { limit, stop: &|| false }
    }
}

/// Counts a grid's solutions up to `limit`. A grid with a conflict has none.
pub(crate) fn solve(grid: &Grid, limit: usize) -> Solutions {
    count(grid, limit, &|| false)
}

/// The same, but it gives up a long count if `stop` says so.
pub(crate) fn count(grid: &Grid, limit: usize, stop: &dyn Fn() -> bool) -> Solutions {
    let marks = grid.values().map(|value| if value == 0 { DigitSet::ALL.bits() } else { 1 << (value - 1) });
    search(&marks, Bound { limit, stop })
}

/// Counts the solutions that keep a position's digits and use only its candidates.
pub(crate) fn solve_within(position: &Position, limit: usize) -> Solutions {
    search(&marks_of(position), limit.into())
}

pub(crate) fn count_within(position: &Position, limit: usize, stop: &dyn Fn() -> bool) -> Solutions {
    search(&marks_of(position), Bound { limit, stop })
}

fn marks_of(position: &Position) -> Marks {
    Cell::ALL.map(|cell| position.grid().get(cell).map_or(position.marks(cell), DigitSet::of).bits())
}

/// Searches with the best instructions that the processor has.
fn search(marks: &Marks, bound: Bound) -> Solutions {
    #[cfg(target_arch = "x86_64")]
    if let Some(found) = x86::search_avx512(marks, bound).or_else(|| x86::search_avx2(marks, bound)) {
        return found;
    }
    tree::search::<lanes::Portable>(marks, bound)
}

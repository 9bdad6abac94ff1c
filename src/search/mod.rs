//! Backtracking: finding and counting solutions.

use crate::grid::{Candidate, Grid, Position};

/// What a search found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solutions {
    /// How many there are, up to the limit.
    pub count: usize,
    pub first: Option<Grid>,
    pub second: Option<Grid>,
}

/// Counts a grid's solutions up to `limit`. A grid with a conflict has none.
pub(crate) fn solve(grid: &Grid, limit: usize) -> Solutions {
    solve_within(&Position::new(grid), limit)
}

/// Counts the solutions that keep a position's digits and use only its candidates.
pub(crate) fn solve_within(position: &Position, limit: usize) -> Solutions {
    let mut found = Solutions::default();
    if position.grid().conflicts().is_empty() {
        descend(position, limit, &mut found);
    }
    found
}

fn descend(position: &Position, limit: usize, found: &mut Solutions) {
    let Some(cell) = position.open().iter().min_by_key(|&cell| position.marks(cell).len()) else {
        found.count += 1;
        let slot = if found.first.is_none() { &mut found.first } else { &mut found.second };
        slot.get_or_insert(*position.grid());
        return;
    };
    for digit in position.marks(cell) {
        if found.count < limit {
            let mut next = *position;
            next.place(Candidate::new(cell, digit));
            descend(&next, limit, found);
        }
    }
}

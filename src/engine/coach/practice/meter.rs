//! Counts the work that goes into one puzzle, so that a wish that nothing meets is given up alike on every machine.

use std::cell::Cell;

use super::engine::grid::{Grid, Rules};
use super::engine::search::{self, Solutions};

/// A unit is very roughly a microsecond.
#[derive(Default)]
pub(super) struct Meter(Cell<u64>);

impl Meter {
    pub fn spent(&self) -> u64 {
        self.0.get()
    }

    /// A brief search.
    pub fn solve(&self, grid: &Grid, rules: &Rules, limit: usize) -> Solutions {
        let found = search::solve_briefly(grid, rules, limit);
        self.add(by_kind(rules, [2, 16, 300]) + found.branches * by_kind(rules, [0, 2, 6]));
        found
    }

    pub fn count_steps(&self, steps: usize, rules: &Rules) {
        self.add(steps * by_kind(rules, [1, 3, 50]));
    }

    /// The engine polls before each advanced technique, and in its long searches.
    pub fn count_poll(&self, rules: &Rules) {
        self.add(by_kind(rules, [8, 15, 60]));
    }

    fn add(&self, units: usize) {
        self.0.set(self.0.get() + units as u64);
    }
}

fn by_kind(rules: &Rules, [classic, layout, clues]: [usize; 3]) -> usize {
    match (rules.is_classic(), rules.has_clues()) {
        (true, _) => classic,
        (_, false) => layout,
        (_, true) => clues,
    }
}

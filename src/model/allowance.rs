//! How long the search for a puzzle's solutions may go on.

use std::cell::Cell;

use super::{Problem, Puzzle};

/// Some variants with few digits would take hours to settle. This many polls are some seconds, and several times what
/// the hardest published puzzles need. Counting work, and not time, keeps the answer the same on every machine.
const USUAL_POLLS: u64 = 60_000;

pub(crate) struct Allowance<'a> {
    stop: &'a dyn Fn() -> bool,
    polls_left: Cell<u64>,
}

impl<'a> Allowance<'a> {
    /// A caller who `sets_limit` is trusted to stop the search.
    pub fn new(puzzle: &Puzzle, sets_limit: bool, stop: &'a dyn Fn() -> bool) -> Self {
        Self {
            stop,
            polls_left: Cell::new(if sets_limit || puzzle.rules.is_classic() { u64::MAX } else { USUAL_POLLS }),
        }
    }

    pub fn usual(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, false, &|| false)
    }

    /// The stop for a search.
    pub fn poll(&self) -> bool {
        self.polls_left.set(self.polls_left.get().saturating_sub(1));
        self.polls_left.get() == 0 || (self.stop)()
    }

    pub fn timeout(&self) -> Problem {
        Problem::Timeout { er_at_least: None, gave_up: self.polls_left.get() == 0 }
    }
}

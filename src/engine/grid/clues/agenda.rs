//! The conditions that are to be looked at again, because their cells have changed.

use std::sync::Arc;

use super::Condition;
use super::engine::grid::{CellSet, bits};

/// It goes round the clues' own conditions in turn, and takes an implied one only when none of those is due.
#[derive(Clone)]
pub(crate) struct Agenda {
    /// For each cell, a row with a bit for each condition on it.
    watchers: Arc<[u64]>,
    due: Vec<u64>,
    own: usize,
    next: usize,
}

impl Agenda {
    /// The first `own` of the conditions are the clues' own.
    pub fn new(conditions: &[Arc<Condition>], own: usize) -> Self {
        let words = conditions.len().div_ceil(64);
        let mut watchers = vec![0; 81 * words];
        for (index, condition) in conditions.iter().enumerate() {
            condition.cells.iter().for_each(|cell| watchers[cell.index() * words + index / 64] |= 1 << (index % 64));
        }
        Self { watchers: watchers.into(), due: vec![0; words], own, next: 0 }
    }

    pub fn notice(&mut self, changed: CellSet) {
        let words = self.due.len();
        for cell in changed {
            self.due
                .iter_mut()
                .zip(&self.watchers[cell.index() * words..])
                .for_each(|(due, watchers)| *due |= watchers);
        }
    }

    pub fn dismiss(&mut self, index: usize) {
        self.due[index / 64] &= !(1 << (index % 64));
    }

    pub fn clear(&mut self) {
        self.due.fill(0);
    }

    pub fn take(&mut self) -> Option<usize> {
        let index = self.first_from(self.next).filter(|&index| index < self.own).or_else(|| self.first_from(0))?;
        self.next = index + 1;
        self.dismiss(index);
        Some(index)
    }

    fn first_from(&self, start: usize) -> Option<usize> {
        let earlier = |word: usize| if word == start / 64 { (1 << (start % 64)) - 1 } else { 0 };
        (start / 64..self.due.len()).find_map(|word| Some(64 * word + bits(self.due[word] & !earlier(word)).next()?))
    }
}

//! SadMan's files have a `[Puzzle]`, and perhaps the player's `[State]` after it.

use std::collections::VecDeque;

use crate::formats::Entry;

#[derive(Default)]
pub(super) enum Section {
    #[default]
    None,
    Puzzle,
    AfterPuzzle(Entry),
    State(Entry),
}

impl Section {
    pub fn is_open(&self) -> bool {
        !matches!(self, Self::None)
    }

    pub fn start_state(&mut self) {
        *self = match std::mem::take(self) {
            Self::AfterPuzzle(givens) | Self::State(givens) => Self::State(givens),
            _ => Self::None,
        };
    }

    pub fn push(&mut self, entry: Entry, line: usize, ready: &mut VecDeque<Entry>) {
        match std::mem::take(self) {
            Self::None => ready.push_back(entry),
            Self::Puzzle => *self = Self::AfterPuzzle(entry),
            Self::AfterPuzzle(earlier) => ready.extend([earlier, entry]),
            Self::State(givens) => ready.push_back(with_state(givens, entry, line)),
        }
    }

    pub fn end(&mut self, ready: &mut VecDeque<Entry>) {
        if let Self::AfterPuzzle(entry) | Self::State(entry) = std::mem::take(self) {
            ready.push_back(entry);
        }
    }
}

fn with_state(givens: Entry, state: Entry, line: usize) -> Entry {
    givens?.with_progress(&state?).map_err(|error| error.on_line(line))
}

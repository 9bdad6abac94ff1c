//! A palindrome reads the same from both ends.

use super::{Definition, LAYOUT, Repeats};

pub(in crate::engine::grid::clues) const PALINDROME: Definition = Definition {
    cells: 2..=81,
    repeats: Repeats::Any,
    conditions: |clue, at| {
        let mirrored = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
        at.pairs(&mirrored.map(|(&one, &other)| [one, other]).collect::<Vec<_>>(), &|a, b| a == b)
    },
    ..LAYOUT
};

//! A renban line holds a run of different digits, in any order.

use super::{Definition, LAYOUT, Repeats};
use crate::engine::grid::DigitSet;
use crate::engine::grid::clues::Combinations;

pub(in crate::engine::grid::clues) const RENBAN: Definition = Definition {
    cells: 1..=9,
    repeats: Repeats::NoDigit,
    conditions: |clue, at| {
        let length = clue.cells.len();
        let runs: Combinations =
            (0..=9 - length).map(|start| DigitSet::from_bits(((1 << length) - 1) << start)).collect();
        at.whole(clue, move |marks| runs.narrow(marks))
    },
    ..LAYOUT
};

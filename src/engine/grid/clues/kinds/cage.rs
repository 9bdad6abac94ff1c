//! No digit repeats in a cage, and it may have a sum.

use super::{Definition, LAYOUT, Presence, Repeats};
use crate::engine::grid::clues::Combinations;

pub(in crate::engine::grid::clues) const CAGE: Definition = Definition {
    cells: 1..=9,
    sum: Presence::Maybe,
    repeats: Repeats::NoDigit,
    conditions: |clue, at| match clue.sum {
        // As a house it has said all.
        sum if clue.is_house(at.layout.size()) && sum.is_none_or(|sum| sum as usize == at.layout.digits().sum()) => {
            Vec::new()
        }
        Some(sum) => at.sum([&clue.cells, &[]], sum),
        None => at.whole(clue, |marks| Combinations::ALL.narrow(marks)),
    },
    ..LAYOUT
};

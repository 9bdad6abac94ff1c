//! A number outside the grid gives the sum along a diagonal, on which digits may repeat.

use super::{Definition, LAYOUT, Presence};

pub(in crate::engine::grid::clues) const LITTLE_KILLER: Definition = Definition {
    cells: 1..=9,
    sum: Presence::Always,
    conditions: |clue, at| at.sum([&clue.cells, &[]], clue.sum.unwrap_or_default()),
    ..LAYOUT
};

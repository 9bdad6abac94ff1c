//! An arrow's shaft sums to the digit in its circle, which is its first cell.

use super::{Definition, LAYOUT, Repeats};
use crate::language::msg;

pub(in crate::engine::grid::clues) const ARROW: Definition = Definition {
    cells: 2..=10,
    repeats: Repeats::Any,
    fault: |clue, _| clue.cells[1..].contains(&clue.cells[0]).then(|| msg!("clue-circle-on-shaft")),
    conditions: |clue, at| at.sum([&clue.cells[1..], &clue.cells[..1]], 0),
    ..LAYOUT
};

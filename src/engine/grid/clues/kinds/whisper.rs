//! Neighbors on a whisper line differ by at least half the size, rounded up.

use super::{Definition, LAYOUT, Repeats};
use crate::language::msg;

pub(in crate::engine::grid::clues) const WHISPER: Definition = Definition {
    cells: 2..=81,
    repeats: Repeats::Any,
    fault: |clue, _| Some(msg!("clue-beside-itself", cell = clue.cells.windows(2).find(|pair| pair[0] == pair[1])?[0])),
    conditions: |clue, at| at.along(clue, &|a, b| usize::from(a.abs_diff(b)) >= at.layout.size().div_ceil(2)),
    ..LAYOUT
};

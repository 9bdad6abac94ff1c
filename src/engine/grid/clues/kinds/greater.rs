//! The first of two cells has the greater digit.

use super::{Definition, LAYOUT};

pub(in crate::engine::grid::clues) const GREATER: Definition =
    Definition { cells: 2..=2, conditions: |clue, at| at.along(clue, &|a, b| a > b), ..LAYOUT };

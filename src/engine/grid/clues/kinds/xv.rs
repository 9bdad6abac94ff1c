//! Two cells with an X sum to 10, and two with a V to 5.

use super::{Definition, LAYOUT};
use crate::engine::grid::clues::Kind;

pub(in crate::engine::grid::clues) const X: Definition =
    Definition { cells: 2..=2, conditions: |clue, at| at.sum([&clue.cells, &[]], 10), ..LAYOUT };

pub(in crate::engine::grid::clues) const V: Definition =
    Definition { conditions: |clue, at| at.sum([&clue.cells, &[]], 5), ..X };

/// Neighbors with no letter have neither sum.
pub(in crate::engine::grid::clues) const ALL_GIVEN: Definition =
    Definition { conditions: |_, at| at.unmarked(&[Kind::X, Kind::V], &|a, b| !matches!(a + b, 5 | 10)), ..LAYOUT };

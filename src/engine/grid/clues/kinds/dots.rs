//! Kropki. Across a white dot digits differ by 1, and across a black one, one is double the other.

use super::{Definition, LAYOUT};
use crate::engine::grid::clues::Kind;

pub(in crate::engine::grid::clues) const WHITE: Definition =
    Definition { cells: 2..=2, conditions: |clue, at| at.along(clue, &are_consecutive), ..LAYOUT };

pub(in crate::engine::grid::clues) const BLACK: Definition =
    Definition { conditions: |clue, at| at.along(clue, &is_double), ..WHITE };

/// Neighbors with no dot have neither relation.
pub(in crate::engine::grid::clues) const ALL_GIVEN: Definition = Definition {
    conditions: |_, at| {
        at.unmarked(&[Kind::WhiteDot, Kind::BlackDot], &|a, b| !are_consecutive(a, b) && !is_double(a, b))
    },
    ..LAYOUT
};

pub(in crate::engine::grid::clues) const NON_CONSECUTIVE: Definition =
    Definition { conditions: |_, at| at.unmarked(&[], &|a, b| !are_consecutive(a, b)), ..LAYOUT };

fn are_consecutive(a: u8, b: u8) -> bool {
    a.abs_diff(b) == 1
}

fn is_double(a: u8, b: u8) -> bool {
    a.max(b) == 2 * a.min(b)
}

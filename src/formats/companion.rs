//! A grid that comes with a puzzle, and is not one itself: its solution, or the map of its regions.

use super::rules::{self, Map};
use super::{Puzzle, ReadError};
use crate::grid::Grid;

/// Whether a grid beside or after these givens can be passed over. A jigsaw's map is an error.
pub(super) fn is_companion(givens: &Grid, grid: &Grid) -> Result<bool, ReadError> {
    // A map may count from 0. This test has no branches, since every line of a batch takes it.
    let blanks: u8 = grid.values().iter().map(|&value| u8::from(value == 0)).sum();
    if blanks > 9 {
        return Ok(false);
    }
    let agrees = givens != grid && givens.entries().all(|given| grid.get(given.cell) == Some(given.digit));
    match Map::of(grid.values()) {
        Some(Map::Jigsaw) => Err(rules::refusal("jigsaw")),
        Some(Map::Boxes) => Ok(true),
        None => Ok(blanks == 0 && agrees && grid.conflicts().is_empty()),
    }
}

/// The givens that a companion could follow. Every full grid would agree with an empty one.
pub(super) fn leader(puzzle: &Puzzle) -> Option<Grid> {
    (puzzle.givens != Grid::EMPTY || puzzle.marks.is_some()).then_some(puzzle.givens)
}

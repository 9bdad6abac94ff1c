//! An unbroken run of 81 cells, in a line or in a link.

use super::line::{Line, Span};
use super::symbol::{self, is_cells};
use crate::formats::error::{not_a_cell, wrong_cell_count};
use crate::formats::{Entry, ReadError};
use crate::grid::Grid;

/// The puzzle among runs of 81 cells. A full grid beside it is its solution.
pub(super) fn choose(line: &Line, runs: &[Span]) -> Entry {
    let mut open = runs.iter().filter(|run| !is_full(&grid(run.text)));
    let chosen = open.next().unwrap_or(&runs[0]);
    match open.find(|other| other.text != chosen.text) {
        Some(second) => Err(line.error(second.start, "the line holds two puzzles; give each its own line")),
        None => Ok(grid(chosen.text).into()),
    }
}

/// Why a word is not 81 cells.
pub(super) fn fault(line: &Line, word: Span) -> ReadError {
    // The letters of a 16x16 grid are not slips.
    match word.symbols().enumerate().take(81).find(|(_, symbol)| !is_cells(symbol.text)).filter(|_| word.len() != 256) {
        Some((index, symbol)) => line.error(symbol.start, not_a_cell(&line.original(symbol.range()), index)),
        None => line.error(word.start + word.len().min(81), wrong_cell_count(word.len())),
    }
}

/// From 81 characters that are all digits or blanks.
pub(super) fn grid(cells: &str) -> Grid {
    Grid::from_values(std::array::from_fn(|index| symbol::value(cells.as_bytes()[index]).unwrap_or(0)))
}

pub(super) fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&0)
}

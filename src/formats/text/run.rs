//! An unbroken run of 81 cells, in a line or in a link.

use super::line::{Line, Span};
use super::symbol::{self, is_cells};
use crate::formats::companion::{Companion, companion};
use crate::formats::error::{not_a_cell, wrong_cell_count};
use crate::formats::{Entry, ReadError};
use crate::language::msg;
use crate::model::{Grid, Puzzle};

/// The puzzle among runs of 81 cells, of which the others may be its solution or the map of its regions.
pub(super) fn choose(line: &Line, runs: &[Span]) -> Entry {
    let blanks = |run: &&Span| grid(run.text).values().iter().filter(|&&value| value == 0).count();
    let chosen = if let [only] = runs { only } else { runs.iter().rev().max_by_key(blanks).unwrap_or(&runs[0]) };
    let givens = grid(chosen.text);
    let mut puzzle = Puzzle::from(givens);
    for other in runs.iter().filter(|other| other.text != chosen.text) {
        let other_grid = grid(other.text);
        puzzle = match companion(&givens, &other_grid) {
            Some(Companion::Needless) => puzzle,
            Some(Companion::Regions(regions)) => puzzle.in_regions(regions)?,
            None if is_full(&other_grid) => {
                return Err(line.error(other.start, msg!("not-its-solution")));
            }
            None => return Err(line.error(other.start, msg!("two-puzzles"))),
        };
    }
    Ok(puzzle)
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
    Grid::from_values(&std::array::from_fn::<_, 81, _>(|index| symbol::value(cells.as_bytes()[index]).unwrap_or(0)))
}

pub(super) fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&0)
}

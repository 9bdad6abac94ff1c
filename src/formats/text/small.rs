//! Boards smaller than 9x9 as text, and maps in letters.

use super::line::{Line, Span};
use super::one_line::{with_name, words};
use super::row::Row;
use super::square::{self, Square};
use super::symbol::{self, is_cells};
use crate::formats::Entry;
use crate::formats::error::{is_small, not_a_cell_of};
use crate::formats::map::{self, Map};
use crate::formats::size::Size;
use crate::model::Puzzle;

/// A small board in one word, if its size is stated or its map stands beside it.
pub(super) fn line(line: &Line, size: Size) -> Option<Entry> {
    let is_board = |word: &Span| Size::Any.takes(word.len());
    let boards: Vec<Span> = (line.plain.len() >= 16).then(|| words(line).filter(is_board).take(4).collect())?;
    let (maps, grids): (Vec<Span>, Vec<Span>) = boards.iter().partition(|word| Map::written(word.text).is_some());
    let givens = *grids.iter().find(|word| is_cells(word.text) && !word.text.starts_with("-----"))?;
    let map = maps.iter().find(|map| map.len() == givens.len());
    (size.takes(givens.len()) || map.is_some()).then(|| {
        let values: Vec<u8> = givens.text.bytes().filter_map(symbol::value).collect();
        let regions = map.and_then(|map| Map::written(map.text)?.jigsaw());
        let puzzle =
            Puzzle::of_values(&values).and_then(|puzzle| regions.into_iter().try_fold(puzzle, Puzzle::in_regions));
        let whole = boards[0].start..boards[boards.len() - 1].end();
        puzzle.map(|puzzle| with_name(puzzle, line, whole)).map_err(|error| line.error(givens.start, error))
    })
}

/// Whether there are as many rows as each has squares, and those are too few for a 9x9.
pub(super) fn is_square(rows: &[Row]) -> bool {
    is_small(rows.len()) && rows.iter().all(|row| row.width() == rows.len())
}

pub(super) fn rows(rows: &[Row]) -> Entry {
    let size = rows.len();
    let squares = || rows.iter().flat_map(|row| row.squares.iter().map(move |placed| (row, placed)));
    for (index, (row, placed)) in squares().enumerate() {
        if placed.square.blank().is_none() && !matches!(placed.square, Square::Given(digit) if digit.index() < size) {
            return Err(row
                .line
                .error(placed.range.start, not_a_cell_of(size, &row.line.original(placed.range.clone()), index)));
        }
    }
    square::puzzle(squares().map(|(_, placed)| placed.square))
}

/// The lines of letters that have come one after another, which may be a map.
#[derive(Default)]
pub(super) struct Letters(Vec<u8>);

impl Letters {
    /// The map that this line completes, as a grid of the regions' numbers.
    pub fn push(&mut self, line: &Line) -> Option<Puzzle> {
        let letters: Vec<u8> = line.plain.bytes().filter(|symbol| !b" \t,;|".contains(symbol)).take(82).collect();
        let is_row = (4..=9).contains(&letters.len()) && self.0.len().is_multiple_of(letters.len());
        if !is_row || self.0.len() >= letters.len().pow(2) {
            self.0.clear();
        }
        self.0.extend(letters.iter().filter(|symbol| symbol.is_ascii_alphabetic()));
        // A title of the same length may stand before the map.
        let is_whole = !is_row || self.0.len() == letters.len().pow(2);
        let Some(regions) = is_whole.then(|| Map::of(self.0.iter().copied())?.jigsaw()).flatten() else {
            self.0.drain(
                ..if is_row && is_whole {
                    letters.len()
                } else if is_row {
                    0
                } else {
                    self.0.len()
                },
            );
            return None;
        };
        self.0.clear();
        Puzzle::of_values(&map::numbers(&regions)).ok()
    }
}

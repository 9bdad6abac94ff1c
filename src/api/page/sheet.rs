//! The grid as the player wrote it, and the edits that the engine makes for them.
//!
//! Unlike a `Puzzle`, it keeps the marks under an entered digit, and those that such a digit rules out. The page hides
//! both, so erasing a wrong digit brings them back.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, Grid, Marks, Reading};

#[derive(Deserialize, Serialize)]
pub(super) struct Sheet {
    #[serde(deserialize_with = "grid")]
    puzzle: Grid,
    #[serde(deserialize_with = "grid")]
    pub cells: Grid,
    #[serde(deserialize_with = "marks")]
    candidates: Marks,
    #[serde(deserialize_with = "marks")]
    box_marks: Marks,
}

/// What a step does.
#[derive(Deserialize)]
pub(super) struct Change {
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

#[derive(Deserialize)]
pub(super) struct Move {
    sheet: Sheet,
    steps: Vec<Change>,
}

impl Sheet {
    /// Only the givens count, since an entered digit may be wrong.
    fn possible(&self, cell: Cell) -> DigitSet {
        self.puzzle.get(cell).map_or(DigitSet::ALL - seen(&self.puzzle, cell), |_| DigitSet::EMPTY)
    }

    fn shows_marks(&self, cell: Cell) -> bool {
        !(self.candidates[cell] - seen(&self.cells, cell)).is_empty()
    }
}

/// Gives every candidate to the cells that show no marks.
pub(super) fn fill(sheet: Sheet) -> Sheet {
    let filled = |cell| if sheet.shows_marks(cell) { sheet.candidates[cell] } else { sheet.possible(cell) };
    Sheet { candidates: Marks::new(filled), ..sheet }
}

/// Changes only the cells that the steps change. One without marks gets those that are left, or the removal would be lost.
pub(super) fn make(Move { mut sheet, steps }: Move) -> Sheet {
    let denied = sheet.box_marks.ruled_out(Reading::BoxMarks);
    for Change { placements, eliminations } in steps {
        let removed: CandidateSet = eliminations.into_iter().map(CandidateSet::of).collect();
        for cell in removed.cells().iter() {
            if !sheet.shows_marks(cell) {
                sheet.candidates[cell] = sheet.possible(cell) - denied.digits_in(cell);
            }
            for marks in [&mut sheet.candidates, &mut sheet.box_marks] {
                marks[cell] -= removed.digits_in(cell);
            }
        }
        placements.into_iter().for_each(|placed| sheet.cells.set(placed.cell, Some(placed.digit)));
    }
    sheet
}

/// The digits in a cell's peers.
pub(super) fn seen(grid: &Grid, cell: Cell) -> DigitSet {
    cell.peers().iter().filter_map(|peer| grid.get(peer)).collect()
}

fn grid<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid, D::Error> {
    let text = String::deserialize(deserializer)?;
    let values = text.chars().map(|symbol| Digit::from_char(symbol).map_or(0, Digit::get));
    one_for_each_cell(values.collect()).map(Grid::from_values)
}

fn marks<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Marks, D::Error> {
    let texts = Vec::<String>::deserialize(deserializer)?;
    let digits = texts.iter().map(|text| text.chars().filter_map(Digit::from_char).collect::<DigitSet>());
    one_for_each_cell(digits.collect()).map(Marks::from)
}

fn one_for_each_cell<T, E: Error>(items: Vec<T>) -> Result<[T; Cell::ALL.len()], E> {
    items.try_into().map_err(|items: Vec<T>| E::invalid_length(items.len(), &"one for each cell"))
}

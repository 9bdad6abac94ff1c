//! The grid as the player wrote it, and the edits that the engine makes for them.
//!
//! Unlike a `Puzzle`, it keeps the marks under an entered digit, and those that such a digit rules out. The page hides
//! both, so erasing a wrong digit brings them back.

use serde::{Deserialize, Serialize};

use super::board::Draft;
use crate::engine::grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, Grid, Layout, Marks, Reading, Rules, board};

#[derive(Clone, Deserialize, Serialize)]
#[serde(try_from = "Written", into = "Written")]
pub(super) struct Sheet {
    puzzle: Grid,
    pub cells: Grid,
    candidates: Marks,
    box_marks: Marks,
    pub rules: Rules,
}

#[derive(Deserialize, Serialize)]
struct Written {
    puzzle: String,
    cells: String,
    candidates: Vec<String>,
    box_marks: Vec<String>,
    #[serde(default, skip_serializing)]
    rules: Draft,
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
        self.puzzle
            .get(cell)
            .map_or(self.rules.layout().digits() - seen(&self.puzzle, cell, self.rules.layout()), |_| DigitSet::EMPTY)
    }

    fn shows_marks(&self, cell: Cell) -> bool {
        !(self.candidates[cell] - seen(&self.cells, cell, self.rules.layout())).is_empty()
    }
}

/// Gives every candidate to the cells that show no marks.
pub(super) fn fill(sheet: Sheet) -> Sheet {
    let filled = |cell| if sheet.shows_marks(cell) { sheet.candidates[cell] } else { sheet.possible(cell) };
    Sheet { candidates: Marks::new(filled), ..sheet }
}

/// Changes only the cells that the steps change. One without marks gets those that are left, or the removal would be lost.
pub(super) fn make(Move { mut sheet, steps }: Move) -> Sheet {
    let denied = sheet.box_marks.ruled_out(Reading::BoxMarks, sheet.rules.layout());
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
pub(super) fn seen(grid: &Grid, cell: Cell, layout: &Layout) -> DigitSet {
    cell.peers(layout).iter().filter_map(|peer| grid.get(peer)).collect()
}

impl TryFrom<Written> for Sheet {
    type Error = &'static str;

    fn try_from(Written { puzzle, cells, candidates, box_marks, rules }: Written) -> Result<Self, Self::Error> {
        let (_, rules, _) = rules.read();
        let on_board = board(rules.size());
        if [puzzle.len(), cells.len(), candidates.len(), box_marks.len()] != [on_board.len(); 4] {
            return Err("the sheet needs one entry for each cell");
        }
        let [puzzle, cells] = [puzzle, cells].map(|text| {
            Grid::from_square(
                &text.bytes().map(|symbol| Digit::from_char(symbol.into()).map_or(0, Digit::get)).collect::<Vec<_>>(),
            )
        });
        let [candidates, box_marks] = [candidates, box_marks].map(|texts| {
            let mut marks = Marks::none();
            on_board
                .iter()
                .zip(texts)
                .for_each(|(cell, text)| marks[cell] = text.chars().filter_map(Digit::from_char).collect());
            marks
        });
        Ok(Self { puzzle, cells, candidates, box_marks, rules })
    }
}

impl From<Sheet> for Written {
    fn from(Sheet { puzzle, cells, candidates, box_marks, rules }: Sheet) -> Self {
        let [candidates, box_marks] = [candidates, box_marks].map(|marks| marks.to_strings(rules.layout()));
        Self { puzzle: puzzle.to_string(), cells: cells.to_string(), candidates, box_marks, rules: Draft::default() }
    }
}

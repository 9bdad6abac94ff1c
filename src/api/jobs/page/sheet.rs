//! The grid as the player wrote it, and the edits that the engine makes for them.
//!
//! Unlike a `Puzzle`, it keeps the marks under an entered digit, and those that such a digit rules out. The page hides
//! both, so erasing a wrong digit brings them back.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::job::PageJob;
use crate::api::request::{RequestError, Stop};
use crate::language::Language;
use crate::model::{Candidate, Cell, Digit, Digits, Grid, Marks, Reading, Rules, board};

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "Stored", into = "Stored")]
pub(crate) struct Sheet {
    puzzle: Grid,
    pub cells: Grid,
    candidates: Marks,
    box_marks: Marks,
    pub rules: Rules,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Stored {
    puzzle: String,
    cells: String,
    candidates: Vec<String>,
    box_marks: Vec<String>,
    #[serde(default, skip_serializing)]
    rules: Draft,
}

/// What a step does.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Change {
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

/// The sheet after some steps.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Make {
    sheet: Sheet,
    steps: Vec<Change>,
}

impl Sheet {
    /// Only the givens count, since an entered digit may be wrong.
    fn possible(&self, cell: Cell) -> Digits {
        self.puzzle.get(cell).map_or(self.rules.digits() - self.rules.seen(cell, &self.puzzle), |_| Digits::EMPTY)
    }

    fn shows_marks(&self, cell: Cell) -> bool {
        !(self.candidates[cell] - self.rules.seen(cell, &self.cells)).is_empty()
    }
}

/// Gives every candidate to the cells that show no marks.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Fill(Sheet);

impl PageJob for Fill {
    type Answer = Sheet;

    fn answer(self, _: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        let sheet = self.0;
        let filled = |cell| if sheet.shows_marks(cell) { sheet.candidates[cell] } else { sheet.possible(cell) };
        Ok(Sheet { candidates: Marks::new(sheet.rules.cells(), filled), ..sheet })
    }
}

impl PageJob for Make {
    type Answer = Sheet;

    fn answer(self, _: &Language, _: Stop) -> Result<Self::Answer, RequestError> {
        Ok(make(self))
    }
}

/// Changes only the cells that the steps change. One without marks gets those that are left, or the removal would be lost.
fn make(Make { mut sheet, steps }: Make) -> Sheet {
    let denied = sheet.box_marks.ruled_out(Reading::BoxMarks, &sheet.rules);
    for Change { placements, eliminations } in steps {
        let removed: Marks = eliminations.into_iter().collect();
        for cell in removed.cells().iter() {
            if !sheet.shows_marks(cell) {
                sheet.candidates[cell] = sheet.possible(cell) - denied[cell];
            }
            for marks in [&mut sheet.candidates, &mut sheet.box_marks] {
                marks[cell] -= removed[cell];
            }
        }
        placements.into_iter().for_each(|placed| sheet.cells.set(placed.cell, Some(placed.digit)));
    }
    sheet
}

impl TryFrom<Stored> for Sheet {
    type Error = &'static str;

    fn try_from(Stored { puzzle, cells, candidates, box_marks, rules }: Stored) -> Result<Self, Self::Error> {
        let (_, rules, _) = rules.read();
        let on_board = board(rules.size());
        if [puzzle.len(), cells.len(), candidates.len(), box_marks.len()] != [on_board.len(); 4] {
            return Err("the sheet needs one entry for each cell");
        }
        let [puzzle, cells] = [puzzle, cells].map(|text| {
            Grid::from_values(
                &text
                    .bytes()
                    .map(|symbol| Digit::from_char(symbol.into()).map_or(0, Digit::get))
                    .map(|value| if usize::from(value) > rules.size() { 0 } else { value })
                    .collect::<Vec<_>>(),
            )
        });
        let [candidates, box_marks] = [candidates, box_marks].map(|texts| {
            let mut marks = Marks::EMPTY;
            on_board
                .iter()
                .zip(texts)
                .for_each(|(cell, text)| marks[cell] = text.chars().filter_map(Digit::from_char).collect());
            marks
        });
        Ok(Self { puzzle, cells, candidates, box_marks, rules })
    }
}

impl From<Sheet> for Stored {
    fn from(Sheet { puzzle, cells, candidates, box_marks, rules }: Sheet) -> Self {
        let [candidates, box_marks] = [candidates, box_marks].map(|marks| marks.to_strings(rules.size()));
        Self { puzzle: puzzle.to_string(), cells: cells.to_string(), candidates, box_marks, rules: Draft::default() }
    }
}

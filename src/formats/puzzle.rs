//! Putting a puzzle together from the parts that were read.

use serde::de::{self, Deserialize, Deserializer};

use super::error::{counted, quoted};
use super::{ReadError, escape};
use crate::grid::{Cell, Digit, DigitSet, Grid, Marks, Puzzle};

impl Puzzle {
    /// These givens with the digits and pencil marks of a player's grid, which may repeat the givens or leave them
    /// blank.
    ///
    /// # Errors
    ///
    /// If the player's grid has another digit in the place of a given.
    pub fn with_progress(self, progress: &Puzzle) -> Result<Puzzle, ReadError> {
        let mut cells = progress.cells;
        for given in self.givens.entries() {
            if let Some(other) = cells.get(given.cell).filter(|&digit| digit != given.digit) {
                let (cell, digit) = (given.cell, given.digit);
                return Err(ReadError::new(format!("{cell} is given as {digit}, but the player's grid has {other}")));
            }
            cells.set(given.cell, Some(given.digit));
        }
        let in_open_cells = |marks: &Marks| open_only(marks.clone(), &cells);
        let [marks, box_marks] = [&progress.marks, &progress.box_marks].map(|marks| marks.as_ref().map(in_open_cells));
        Ok(Self { cells, marks, box_marks, complete: progress.complete, ..self })
    }

    /// Marks in filled cells are left out.
    pub(super) fn with_marks(self, marks: [DigitSet; 81]) -> Self {
        Self { marks: Some(open_only(marks.into(), &self.cells)), ..self }
    }

    /// Takes the pencil marks from 81 strings such as `179`.
    pub(super) fn with_written_marks(self, written: &[impl AsRef<str>]) -> Result<Self, ReadError> {
        if written.len() != 81 {
            return Err(ReadError::new(format!("`candidates` has {}, and needs 81", counted(written.len(), "cell"))));
        }
        let mut marks = [DigitSet::EMPTY; 81];
        for (cell, text) in Cell::ALL.into_iter().zip(written.iter().map(AsRef::as_ref)) {
            let digits: Option<DigitSet> = text.trim().chars().map(Digit::from_char).collect();
            let cause =
                || ReadError::new(format!("the candidates {} of {cell} are not digits from 1 to 9", quoted(text)));
            marks[cell.index()] = digits.ok_or_else(cause)?;
        }
        Ok(self.with_marks(marks))
    }

    /// Keeps the present name if the text is empty.
    pub(super) fn named(self, text: &str) -> Self {
        Self { name: escape::name(text).or(self.name), ..self }
    }
}

fn open_only(mut marks: Marks, cells: &Grid) -> Marks {
    cells.entries().for_each(|entry| marks[entry.cell] = DigitSet::EMPTY);
    marks
}

/// Reads the fields with which every JSON record starts, and ignores the others.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        struct Record {
            puzzle: Grid,
            cells: Option<Grid>,
            candidates: Option<Vec<String>>,
            name: Option<String>,
        }

        let Record { puzzle, cells, candidates, name } = Record::deserialize(deserializer)?;
        let named = Self::from(puzzle).named(&name.unwrap_or_default());
        let played = named.with_progress(&cells.unwrap_or(puzzle).into()).map_err(de::Error::custom)?;
        match candidates {
            Some(written) => played.with_written_marks(&written).map_err(de::Error::custom),
            None => Ok(played),
        }
    }
}

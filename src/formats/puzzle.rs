use serde::de::{self, Deserialize, Deserializer};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::error::{counted, quoted};
use super::{ReadError, escape};
use crate::grid::{Cell, Digit, DigitSet, Grid};

/// A puzzle as the input gave it: the givens, and perhaps a player's digits, pencil marks and a name.
///
/// Nothing is judged here, so it may break the rules.
///
/// ```
/// use stepdoku::Puzzle;
///
/// let text = "000000906302060000800703005003906000600050000004801000700408002508090000000000701 # Monday";
/// let puzzle: Puzzle = text.parse()?;
/// assert_eq!(puzzle.name(), Some("Monday"));
/// assert!(puzzle.givens().to_string().starts_with("......9.6"));
/// # Ok::<(), stepdoku::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) givens: Grid,
    /// Always holds every given.
    pub(crate) cells: Grid,
    /// Empty for a filled cell, and for an open cell that was left unmarked.
    pub(crate) marks: Option<Box<[DigitSet; 81]>>,
    pub(crate) name: Option<String>,
}

impl Puzzle {
    /// The digits that the setter gave.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the digits entered since.
    pub fn cells(&self) -> &Grid {
        &self.cells
    }

    /// A cell's pencil marks, or `None` if the puzzle came without any.
    pub fn marks(&self, cell: Cell) -> Option<Vec<Digit>> {
        Some(self.marks.as_ref()?[cell.index()].iter().collect())
    }

    /// The id or title that came with the puzzle.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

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
        let puzzle = Self { cells, marks: None, ..self };
        Ok(match &progress.marks {
            Some(marks) => puzzle.with_marks(**marks),
            None => puzzle,
        })
    }

    /// Marks in filled cells are left out.
    pub(super) fn with_marks(self, mut marks: [DigitSet; 81]) -> Self {
        self.cells.entries().for_each(|entry| marks[entry.cell.index()] = DigitSet::EMPTY);
        Self { marks: Some(Box::new(marks)), ..self }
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

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self { givens, cells: givens, marks: None, name: None }
    }
}

/// The fields with which every JSON record starts.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("puzzle", &self.givens)?;
        if self.cells != self.givens {
            map.serialize_entry("cells", &self.cells)?;
        }
        if let Some(marks) = &self.marks {
            map.serialize_entry("candidates", &marks.iter().map(DigitSet::to_string).collect::<Vec<_>>())?;
        }
        if let Some(name) = &self.name {
            map.serialize_entry("name", name)?;
        }
        map.end()
    }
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

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::grid::{Cell, Digit, DigitSet, Grid};

/// A puzzle as the input gave it: the givens, and perhaps a player's digits, pencil marks and a name.
///
/// Nothing is judged here, so it may break the rules.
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

//! A puzzle as JSON.

use serde::{Serialize, Serializer};

use super::Puzzle;
use crate::model::{Cell, Grid, Publication, Reading, Rules};

impl Puzzle {
    fn record(&self) -> PositionRecord<'_> {
        let is_misread = || Self { complete: false, ..self.clone() }.reading() != Some(Reading::Candidates);
        PositionRecord {
            puzzle: &self.givens,
            cells: Some(&*self.cells).filter(|&cells| *cells != *self.givens),
            candidates: self.marks.as_ref().map(|marks| marks.to_strings(self.rules.size())),
            complete: self.complete && self.marks.is_some() && is_misread(),
            box_marks: self.box_marks.as_ref().map(|marks| marks.to_strings(self.rules.size())),
            rules: Some(&self.rules).filter(|rules| !rules.is_classic()),
            given_candidates: self.given_marks.as_ref().map(|marks| marks.to_strings(self.rules.size())),
            prose: self.prose(),
            drawings: self.drawings,
            stated_solution: self.stated_solution.as_deref(),
            publication: self.publication(),
            doubts: self.doubts(),
            corners: self.scanned.as_ref().map(|scanned| scanned.corners),
            name: self.name(),
        }
    }
}

/// The fields with which every JSON record starts.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct PositionRecord<'a> {
    /// The givens.
    puzzle: &'a Grid,
    /// The givens and the digits entered since, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<&'a Grid>,
    /// The pencil marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    /// Says that `candidates` are all the candidates, where they could be taken for notes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    complete: bool,
    /// A digit that is marked in a box has no other place in that box.
    #[serde(skip_serializing_if = "Option::is_none")]
    box_marks: Option<Vec<String>>,
    /// Left out for classic Sudoku.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a Rules>,
    /// The setter's own pencil marks: a cell that has some holds one of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    given_candidates: Option<Vec<String>>,
    /// The rules as the setter wrote them.
    #[serde(skip_serializing_if = "Option::is_none")]
    prose: Option<&'a str>,
    /// A checksum of the drawings that were not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    drawings: Option<u32>,
    /// The solution that came with the puzzle, whole or in part.
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_solution: Option<&'a Grid>,
    #[serde(flatten)]
    publication: &'a Publication,
    /// For a picture: the cells that it did not show clearly.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubts: Option<Vec<Cell>>,
    /// For a picture: the board's corners, as fractions of its width and height, clockwise from that of r1c1.
    #[serde(skip_serializing_if = "Option::is_none")]
    corners: Option<[[f32; 2]; 4]>,
    /// The id or title that came with the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

/// Two puzzles are equal if their records are.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.record() == other.record()
    }
}

impl Eq for Puzzle {}

/// The fields with which every JSON record starts.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record().serialize(serializer)
    }
}

//! Where a player has gone wrong.

use super::{Candidate, Grid, Marks, Puzzle, Reading};
use serde::Serialize;

/// Something that the player wrote, or crossed out, against the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mistake {
    /// The wrong digit, or the true one that is missing from the marks. Showing the latter spoils the cell.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Which of the two.
    pub kind: MistakeKind,
    /// Whether it is the box marks that miss the digit's true place.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_box: bool,
}

/// The kinds of [`Mistake`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// An entered digit is not the solution's.
    WrongDigit,
    /// The true digit is not among a cell's pencil marks.
    MissingCandidate,
}

impl Puzzle {
    /// In reading order.
    pub(crate) fn mistakes(&self, solution: &Grid) -> Vec<Mistake> {
        // A candidate that went because of a wrong digit is not a second mistake.
        let allowed = self.allowed();
        let lost = allowed.candidates - self.position().candidates;
        let is_by_cell = self.reading() != Some(Reading::BoxMarks);
        let lost_by_cell = if is_by_cell { self.denied_by_marks(&allowed) } else { Marks::EMPTY };
        let mistake = |truth: Candidate| {
            let (digit, kind, by_box) = match self.cells.get(truth.cell) {
                Some(digit) if digit != truth.digit => (digit, MistakeKind::WrongDigit, false),
                None if lost.contains(truth) => {
                    (truth.digit, MistakeKind::MissingCandidate, !lost_by_cell.contains(truth))
                }
                _ => return None,
            };
            Some(Mistake { candidate: Candidate::new(truth.cell, digit), kind, by_box })
        };
        solution.entries().filter_map(mistake).collect()
    }

    /// Whether the cell marks have the shape of box marks, and nothing is wrong once they are taken as such.
    pub(crate) fn fits_box_marks(&self, solution: &Grid) -> bool {
        let (Some(by_cell), Some(by_box)) = (&self.marks, &self.box_marks) else { return false };
        let all = (**by_cell | **by_box) & self.allowed().candidates;
        all.could_be_box_marks(&self.rules)
            && Self { box_marks: Some(all.into()), ..self.clone().without_marks() }.mistakes(solution).is_empty()
    }
}

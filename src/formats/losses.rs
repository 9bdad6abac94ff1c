//! What each format cannot keep.

use super::write::candidates;
use super::{OutputFormat, Puzzle};
use crate::engine::grid::{Cell, Reading};
use crate::language::{Message, msg};

impl OutputFormat {
    /// What this format cannot keep of a puzzle, as phrases such as `"pencil marks"`.
    pub fn drops(self, puzzle: &Puzzle) -> Vec<&'static str> {
        self.lost(puzzle).map(|(_, english)| english).collect()
    }

    /// The same for any language.
    pub(crate) fn losses(self, puzzle: &Puzzle) -> Vec<Message> {
        self.lost(puzzle).map(|(message, _)| message).collect()
    }

    /// Callers of `drops` match on its phrases, so those stay as they are when the catalogue is reworded.
    fn lost(self, puzzle: &Puzzle) -> impl Iterator<Item = (Message, &'static str)> {
        use OutputFormat::{Coach, Fpuzzles, Hodoku, Json, Leetcode, Line, Marks, SudokuWiki};

        let digits_only = self.is_digits_only();
        let has_single = || {
            let candidates = candidates(puzzle);
            Cell::ALL.into_iter().any(|cell| candidates[cell].len() == 1)
        };
        let reading = if digits_only { None } else { puzzle.reading() };
        let guessed = puzzle.marks.as_ref().filter(|_| puzzle.complete).map(|marks| marks.reading(&puzzle.allowed()));
        let all = [
            (
                msg!("loss-givens"),
                "which digits were given",
                (digits_only || self == Marks) && puzzle.cells != puzzle.givens,
            ),
            (msg!("loss-marks"), "pencil marks", digits_only && puzzle.marks.is_some()),
            (
                msg!("loss-box-marks"),
                "box marks",
                !matches!(self, Json | Fpuzzles) && puzzle.box_marks.is_some()
                    || matches!(self, Marks | Hodoku | SudokuWiki) && reading == Some(Reading::BoxMarks),
            ),
            (
                msg!("loss-complete"),
                "that the pencil marks are all the candidates",
                matches!(
                    (self, guessed),
                    (SudokuWiki | Coach | Fpuzzles, Some(Reading::Notes)) | (Coach | Fpuzzles, Some(Reading::BoxMarks))
                ),
            ),
            (
                msg!("loss-unmarked"),
                "which cells had no pencil marks",
                matches!(self, Marks | Hodoku) && reading == Some(Reading::Notes),
            ),
            (msg!("loss-singles"), "which cells with one candidate are still open", self == Marks && has_single()),
            (msg!("loss-prose"), "the rules in words", !matches!(self, Json | Fpuzzles) && puzzle.prose.is_some()),
            (
                msg!("loss-solution"),
                "the stated solution",
                !matches!(self, Json | Fpuzzles) && puzzle.stated_solution.is_some(),
            ),
            (
                msg!("loss-name"),
                "the name",
                matches!(self, Line | Leetcode | Hodoku | SudokuWiki | Coach) && puzzle.name.is_some(),
            ),
        ];
        // A canonical form is not meant to keep anything.
        all.into_iter()
            .filter_map(move |(message, english, lost)| (lost && self != Self::Canonical).then_some((message, english)))
    }
}

//! Puzzles as text, and what each format cannot keep.

use std::fmt::Write;

use super::format::{MarksKept, Part};
use super::puzzle::candidates;
use super::table::OutputFormat;
use crate::language::{Language, Message, msg};
use crate::model::{Grid, Puzzle, Reading, Rules};

impl OutputFormat {
    /// What comes once before all entries, with its newline.
    pub fn header(self) -> Option<&'static str> {
        (self == Self::Csv).then_some("puzzle,name\n")
    }

    /// Whether a puzzle that is written so reads back with these rules.
    pub fn holds(self, rules: &Rules) -> bool {
        match self {
            _ if rules.size() <= 9 => rules.is_classic() || (self.writer().holds)(rules),
            Self::Line | Self::Grid | Self::Leetcode => rules.is_plain(),
            _ => matches!(self, Self::Json | Self::Canonical),
        }
    }

    /// Whether it keeps what makes a puzzle the one that it is: its rules, and the setter's pencil marks.
    pub(crate) fn holds_puzzle(self, puzzle: &Puzzle) -> bool {
        self.holds(&puzzle.rules) && !(self.is_digits_only() && puzzle.given_marks.is_some())
    }

    pub(crate) fn holds_candidates(self) -> bool {
        !self.is_digits_only() && self != Self::Canonical
    }

    /// Whether it has nothing but the digits, which is all that a solution needs.
    pub(crate) fn is_digits_only(self) -> bool {
        self.writer().marks == MarksKept::No
    }

    /// Appends one entry with its final newline. Entries concatenate into a collection.
    ///
    /// Rules are never dropped: a puzzle that the format does not [hold](Self::holds) is written as JSON.
    pub fn write(self, puzzle: &Puzzle, out: &mut String) {
        self.write_in(puzzle, Language::english(), out);
    }

    /// The same, with the language of any rules in words.
    pub(crate) fn write_in(self, puzzle: &Puzzle, language: &Language, out: &mut String) {
        (if self.holds_puzzle(puzzle) { self } else { Self::Json }.writer().write)(puzzle, language, out);
    }

    /// The same, but a format of digits has the digits alone, whatever the rules.
    pub(crate) fn write_solution(self, puzzle: &Puzzle, solution: &Grid, language: &Language, out: &mut String) {
        match self {
            Self::Line if puzzle.rules.size() > 9 => *out += &(puzzle.rules.symbols().line(solution) + "\n"),
            Self::Line => writeln!(out, "{solution}").expect("writing to a string cannot fail"),
            _ if self.is_digits_only() => (self.writer().write)(&puzzle.filled_with(solution), language, out),
            _ => self.write_in(&puzzle.filled_with(solution), language, out),
        }
    }

    /// What this format cannot keep of a puzzle, as English phrases such as `"pencil marks"`.
    pub fn drops(self, puzzle: &Puzzle) -> Vec<String> {
        self.losses(puzzle).iter().map(Message::to_string).collect()
    }

    pub(crate) fn losses(self, puzzle: &Puzzle) -> Vec<Message> {
        use MarksKept::*;
        let (marks, lacks) = (self.writer().marks, |part| !self.writer().keeps.contains(&part));
        let reading = puzzle.reading();
        let guessed = puzzle.marks.as_ref().filter(|_| puzzle.complete).map(|marks| marks.reading(&puzzle.allowed()));
        let has_single = || {
            let candidates = candidates(puzzle);
            puzzle.cells.cells().any(|cell| candidates[cell].only().is_some())
        };
        let all = [
            (lacks(Part::Entries) && puzzle.cells != puzzle.givens, msg!("loss-givens")),
            (marks == No && puzzle.marks.is_some(), msg!("loss-marks")),
            (
                lacks(Part::BoxMarks) && puzzle.box_marks.is_some()
                    || matches!((marks, reading), (AsCandidates | ByCell, Some(Reading::BoxMarks))),
                msg!("loss-box-marks"),
            ),
            (
                matches!(
                    (marks, guessed),
                    (ByCell | AsWritten, Some(Reading::Notes)) | (AsWritten, Some(Reading::BoxMarks))
                ),
                msg!("loss-complete"),
            ),
            (marks == AsCandidates && reading == Some(Reading::Notes), msg!("loss-unmarked")),
            (marks == AsCandidates && lacks(Part::Entries) && has_single(), msg!("loss-singles")),
            (lacks(Part::Prose) && puzzle.prose.is_some(), msg!("loss-prose")),
            (lacks(Part::Solution) && puzzle.stated_solution.is_some(), msg!("loss-solution")),
            (lacks(Part::Name) && puzzle.name.is_some(), msg!("loss-name")),
        ];
        all.into_iter().filter_map(|(is_lost, loss)| is_lost.then_some(loss)).collect()
    }
}

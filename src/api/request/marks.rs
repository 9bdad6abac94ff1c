//! What pencil marks are taken to mean.

use super::flags::{choice, flags};
use crate::engines::{self, Task};
use crate::language::{Message, msg};
use crate::model::{
    Allowance, Candidate, Family, Grid, Marks, Mistake, MistakeKind, Position, Problem, Puzzle, Reading, Settings,
    TechniqueSet, View,
};
use serde::Deserialize;

/// What a puzzle's pencil marks mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MarksMeaning {
    /// They are the candidates; a cell without any has all.
    Candidates,
    /// A digit that is marked in a box has no other place in that box.
    Box,
    /// They are notes, and mean nothing.
    Ignore,
}

flags! { MarksMeaning => choice; }

/// A puzzle whose marks say what they are taken to mean, so that its record does too.
pub(super) struct Settled {
    pub puzzle: Puzzle,
    /// Tells the player how the marks were read, where they did not say.
    pub note: Option<Message>,
    /// What is wrong with partial notes that fit no reading, and were left out.
    pub wrong_notes: Vec<Mistake>,
}

pub(super) fn settle(puzzle: Puzzle, meaning: Option<MarksMeaning>, allowance: &Allowance) -> Settled {
    let (puzzle, note) = match (meaning, puzzle.reading()) {
        (Some(MarksMeaning::Ignore), _) => (puzzle.without_marks(), None),
        (Some(MarksMeaning::Box), _) => (puzzle.with_marks_by_box(), None),
        (Some(MarksMeaning::Candidates), Some(_)) => (puzzle.with_all_marks(), None),
        (None, Some(Reading::BoxMarks)) => (puzzle.with_marks_by_box(), Some(msg!("note-box-marks"))),
        // Box marks beside them, even none, say that the others are the cells' own.
        (None, Some(Reading::Notes)) if puzzle.box_marks.is_none() => return partial_notes(puzzle, allowance),
        _ => (puzzle, None),
    };
    Settled { puzzle, note, wrong_notes: Vec::new() }
}

/// The one to go by, whatever the player has written.
pub(crate) fn solution_of(puzzle: &Puzzle, allowance: &Allowance) -> Option<Grid> {
    match engines::solve(&Puzzle { cells: puzzle.givens.clone(), ..puzzle.clone().without_marks() }, allowance) {
        Ok((solution, _)) => Some(solution),
        Err(Problem::Partial { solution }) => Some(*solution),
        Err(_) => None,
    }
}

/// Partial notes are used in whichever way they are right, so that a hint does not teach what they already show.
fn partial_notes(puzzle: Puzzle, allowance: &Allowance) -> Settled {
    let unmarked = Puzzle { marks: None, ..puzzle.clone() };
    let used = |puzzle, note| Settled { puzzle, note, wrong_notes: Vec::new() };
    let Some(marks) = puzzle.marks.as_deref().filter(|marks| !marks.cells().is_empty()) else {
        return used(unmarked, None);
    };
    let Some(solution) = solution_of(&puzzle, allowance) else {
        return used(unmarked, Some(msg!("note-partial-marks")));
    };
    let (allowed, are_pairs) = (puzzle.allowed(), marks.are_box_pairs(&puzzle.rules));
    let (by_cell, by_box) = (puzzle.clone().with_all_marks(), puzzle.clone().with_marks_by_box());
    let [cell_faults, box_faults] = [&by_cell, &by_box].map(|read| {
        let all = read.mistakes(&solution).into_iter();
        all.filter(|mistake| mistake.kind == MistakeKind::MissingCandidate).collect::<Vec<_>>()
    });
    match (cell_faults.is_empty(), box_faults.is_empty()) {
        (true, true) if are_pairs => {
            used(Puzzle { box_marks: by_box.box_marks, ..by_cell }, Some(msg!("note-box-marks")))
        }
        (are_right, _) if are_right || marks.are_written_out(&allowed) => used(by_cell, Some(msg!("note-cell-marks"))),
        (_, true) => used(by_box, Some(msg!("note-box-marks"))),
        _ if are_pairs => Settled { wrong_notes: box_faults, ..used(unmarked, None) },
        _ => match unexcused(marks, &cell_faults, &box_faults, &allowed) {
            wrong_notes if wrong_notes.is_empty() => {
                used(with_mixed_marks(unmarked, marks), Some(msg!("note-mixed-marks")))
            }
            wrong_notes if box_faults.len() < wrong_notes.len() && marks.could_be_box_marks(&puzzle.rules) => {
                Settled { wrong_notes: box_faults, ..used(unmarked, None) }
            }
            wrong_notes => Settled { wrong_notes, ..used(unmarked, None) },
        },
    }
}

/// Of marks in a mix of styles, the cells that lack their true digit, and whose marks cannot be box marks instead.
fn unexcused(marks: &Marks, by_cell: &[Mistake], by_box: &[Mistake], allowed: &Position) -> Vec<Mistake> {
    let block = |candidate: Candidate| (allowed.rules.home(candidate.cell, View::Box).1, candidate.digit);
    let is_wrong_by_box = |mark: Candidate| by_box.iter().any(|fault| block(fault.candidate) == block(mark));
    let is_unexcused = |fault: &&Mistake| {
        let truth @ Candidate { cell, digit } = fault.candidate;
        // Whoever marked the true digit in all its other places has crossed it out here.
        let others = (allowed.candidates.places(digit) & block(truth).0).without(cell);
        !others.is_empty() && others.iter().all(|other| marks[other].contains(digit))
            || marks[cell].iter().any(|digit| is_wrong_by_box(Candidate::new(cell, digit)))
    };
    by_cell.iter().filter(is_unexcused).copied().collect()
}

/// The puzzle without the candidates that its marks may deny, and that logic does remove before the next digit. Nothing
/// tells which mark is of which style, so only the logic is trusted.
fn with_mixed_marks(unmarked: Puzzle, marks: &Marks) -> Puzzle {
    let quick = Settings { techniques: TechniqueSet::ALL - Family::Forcing.into(), ..Settings::default() };
    let denied = marks.ruled_out(Reading::Notes, &unmarked.rules) | marks.ruled_out(Reading::BoxMarks, &unmarked.rules);
    let position = unmarked.position().without(Task::new(&unmarked, &quick).removals() & denied);
    unmarked.moved_to(&position)
}

/// Marks that are the puzzle (Sukaku) become the setter's, for a format that tells those from a player's notes.
pub(super) fn with_sukaku_marks_as_given(puzzle: Puzzle) -> Puzzle {
    let are_the_puzzle = puzzle.given_marks.is_none()
        && puzzle.reading() == Some(Reading::Candidates)
        && engines::count_briefly(&puzzle.givens, &puzzle.rules) > 1;
    if are_the_puzzle { Puzzle { given_marks: puzzle.marks.clone(), ..puzzle } } else { puzzle }
}

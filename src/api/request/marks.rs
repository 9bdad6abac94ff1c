//! What pencil marks are taken to mean.

use super::options::MarksMeaning;
use crate::coach::{Mistake, examine, mistakes};
use crate::grid::{Puzzle, Reading};
use crate::language::{Message, msg};

/// A puzzle whose marks say what they are taken to mean, so that its record does too.
pub(super) struct Settled {
    pub puzzle: Puzzle,
    /// Tells the player how the marks were read, where they did not say.
    pub note: Option<Message>,
    /// What is wrong with partial notes that fit no reading, and were left out.
    pub wrong_notes: Vec<Mistake>,
}

pub(super) fn settle(puzzle: Puzzle, meaning: Option<MarksMeaning>) -> Settled {
    let (puzzle, note) = match (meaning, puzzle.reading()) {
        (Some(MarksMeaning::Ignore), _) => (puzzle.without_marks(), None),
        (Some(MarksMeaning::Box), _) => (puzzle.with_marks_by_box(), None),
        (Some(MarksMeaning::Candidates), Some(_)) => (puzzle.with_all_marks(), None),
        (None, Some(Reading::BoxMarks)) => (puzzle.with_marks_by_box(), Some(msg!("note-box-marks"))),
        (None, Some(Reading::Notes)) => return partial_notes(puzzle),
        _ => (puzzle, None),
    };
    Settled { puzzle, note, wrong_notes: Vec::new() }
}

/// Partial notes are used in whichever way they are right, so that a hint does not teach what they already show.
fn partial_notes(puzzle: Puzzle) -> Settled {
    let unmarked = Puzzle { marks: None, ..puzzle.clone() };
    let used = |puzzle, note| Settled { puzzle, note, wrong_notes: Vec::new() };
    let Some(marks) = puzzle.marks.as_ref().filter(|marks| !marks.cells().is_empty()) else {
        return used(unmarked, None);
    };
    let Ok(proper) = examine(&unmarked) else { return used(unmarked, Some(msg!("note-partial-marks"))) };
    let are_pairs = marks.are_box_pairs();
    let (by_cell, by_box) = (puzzle.clone().with_all_marks(), puzzle.clone().with_marks_by_box());
    let [cell_faults, mut box_faults] = [&by_cell, &by_box].map(|read| mistakes(read, &proper.solution));
    if puzzle.box_marks.is_some() {
        // Beside box marks, they can only be the cells' own.
        box_faults.clone_from(&cell_faults);
    }
    match (cell_faults.is_empty(), box_faults.is_empty()) {
        (true, true) if are_pairs => {
            used(Puzzle { box_marks: by_box.box_marks, ..by_cell }, Some(msg!("note-box-marks")))
        }
        (true, _) => used(by_cell, Some(msg!("note-cell-marks"))),
        (false, true) => used(by_box, Some(msg!("note-box-marks"))),
        (false, false) => {
            Settled { wrong_notes: if are_pairs { box_faults } else { cell_faults }, ..used(unmarked, None) }
        }
    }
}

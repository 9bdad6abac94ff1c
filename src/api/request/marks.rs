//! What pencil marks are taken to mean.

use super::options::MarksMeaning;
use crate::coach::{Mistake, examine, mistakes, mixed_marks};
use crate::grid::{Marks, Puzzle, Reading};
use crate::language::{Message, msg};
use crate::solver::{Engine, Pipeline};
use crate::techniques::{Family, Stop, TechniqueSet};

/// So many cells that lack their true digit are a sign of box marks among the notes. Fewer are slips.
const FAULTS_OF_A_STYLE: usize = 3;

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
    let are_pairs = marks.are_box_pairs(puzzle.layout());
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
        (false, false) if are_pairs => Settled { wrong_notes: box_faults, ..used(unmarked, None) },
        (false, false) if cell_faults.len() < FAULTS_OF_A_STYLE => {
            Settled { wrong_notes: cell_faults, ..used(unmarked, None) }
        }
        (false, false) => match mixed_marks::unexcused(marks, &cell_faults, &box_faults, puzzle.layout()) {
            wrong_notes if wrong_notes.is_empty() => {
                used(with_mixed_marks(unmarked, marks), Some(msg!("note-mixed-marks")))
            }
            wrong_notes => Settled { wrong_notes, ..used(unmarked, None) },
        },
    }
}

/// The puzzle without the candidates that its marks show to be gone, as far as logic agrees.
fn with_mixed_marks(unmarked: Puzzle, marks: &Marks) -> Puzzle {
    let quick = TechniqueSet::ALL - Family::Forcing.into();
    let stop = Stop::new(&|| false);
    let engine = Engine::new(Pipeline::Default, quick, true, &stop);
    let mut position = unmarked.position();
    position.remove_all(mixed_marks::confirmed(&engine, position.clone(), marks));
    Puzzle { name: unmarked.name, ..Puzzle::at(&position) }
}

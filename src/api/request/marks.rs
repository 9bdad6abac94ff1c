//! What pencil marks are taken to mean.

use super::options::MarksMeaning;
use crate::engine::coach::{Allowance, Mistake, MistakeKind, examine, mistakes, mixed_marks};
use crate::engine::grid::{Marks, Puzzle, Reading};
use crate::engine::search;
use crate::engine::solver::{Engine, Pipeline};
use crate::engine::techniques::Stop;
use crate::language::{Message, msg};
use crate::model::{Family, TechniqueSet};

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

/// Partial notes are used in whichever way they are right, so that a hint does not teach what they already show.
fn partial_notes(puzzle: Puzzle, allowance: &Allowance) -> Settled {
    let unmarked = Puzzle { marks: None, ..puzzle.clone() };
    let used = |puzzle, note| Settled { puzzle, note, wrong_notes: Vec::new() };
    let Some(marks) = puzzle.marks.as_ref().filter(|marks| !marks.cells().is_empty()) else {
        return used(unmarked, None);
    };
    let Ok(proper) = examine(&Puzzle { cells: puzzle.givens, ..unmarked.clone() }, allowance) else {
        return used(unmarked, Some(msg!("note-partial-marks")));
    };
    let (allowed, are_pairs) = (puzzle.allowed(), marks.are_box_pairs(puzzle.layout()));
    let (by_cell, by_box) = (puzzle.clone().with_all_marks(), puzzle.clone().with_marks_by_box());
    let [cell_faults, box_faults] = [&by_cell, &by_box].map(|read| {
        let all = mistakes(read, &proper.solution).into_iter();
        all.filter(|mistake| mistake.kind == MistakeKind::MissingCandidate).collect::<Vec<_>>()
    });
    match (cell_faults.is_empty(), box_faults.is_empty()) {
        (true, true) if are_pairs => {
            used(Puzzle { box_marks: by_box.box_marks, ..by_cell }, Some(msg!("note-box-marks")))
        }
        (are_right, _) if are_right || marks.are_written_out(&allowed) => used(by_cell, Some(msg!("note-cell-marks"))),
        (_, true) => used(by_box, Some(msg!("note-box-marks"))),
        _ if are_pairs => Settled { wrong_notes: box_faults, ..used(unmarked, None) },
        _ => match mixed_marks::unexcused(marks, &cell_faults, &box_faults, &allowed) {
            wrong_notes if wrong_notes.is_empty() => {
                used(with_mixed_marks(unmarked, marks), Some(msg!("note-mixed-marks")))
            }
            wrong_notes if box_faults.len() < wrong_notes.len() && marks.could_be_box_marks(puzzle.layout()) => {
                Settled { wrong_notes: box_faults, ..used(unmarked, None) }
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
    unmarked.moved_to(&position)
}

/// Marks that are the clues (Sukaku) become the setter's, for a format that tells those from a player's notes.
pub(super) fn with_clues_as_given(puzzle: Puzzle) -> Puzzle {
    let are_clues = puzzle.given_marks.is_none()
        && puzzle.reading() == Some(Reading::Candidates)
        && search::solve_briefly(&puzzle.givens, &puzzle.rules, 2).count > 1;
    if are_clues { Puzzle { given_marks: puzzle.marks.clone(), ..puzzle } } else { puzzle }
}

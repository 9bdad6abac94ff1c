//! Pencil marks in a mix of styles: some give a cell's candidates, and some a digit's places in a box.

use super::mistakes::Mistake;
use crate::engine::grid::{Candidate, CandidateSet, Marks, Position, Reading, View};
use crate::engine::solver::{Engine, Step};

/// The cells that lack their true digit, and whose marks cannot be box marks instead. Each is judged alone.
pub(crate) fn unexcused(marks: &Marks, by_cell: &[Mistake], by_box: &[Mistake], allowed: &Position) -> Vec<Mistake> {
    let layout = allowed.layout();
    let block = |candidate: Candidate| (candidate.cell.home(View::Box, layout), candidate.digit);
    let is_wrong_by_box = |mark: Candidate| by_box.iter().any(|fault| block(fault.candidate) == block(mark));
    let is_unexcused = |fault: &&Mistake| {
        let truth @ Candidate { cell, digit } = fault.candidate;
        // Whoever marked the true digit in all its other places has crossed it out here.
        let others = (allowed.places(digit) & block(truth).0.cells(layout)).without(cell);
        !others.is_empty() && others.iter().all(|other| marks[other].contains(digit))
            || marks[cell].iter().any(|digit| is_wrong_by_box(Candidate::new(cell, digit)))
    };
    by_cell.iter().filter(is_unexcused).copied().collect()
}

/// The candidates that the marks may deny, and that logic does remove before the next digit. Nothing tells which
/// mark is of which style, so only the logic is trusted.
pub(crate) fn confirmed(engine: &Engine, start: Position, marks: &Marks) -> CandidateSet {
    let mut position = start.clone();
    while let Some(removal) = engine.next(&position).ok().filter(|next| next.effect.placement().is_none()) {
        Step::take(removal, &mut position);
    }
    let denied = marks.ruled_out(Reading::Notes, start.layout()) | marks.ruled_out(Reading::BoxMarks, start.layout());
    (start.candidates() - position.candidates()) & denied
}

//! Pencil marks in a mix of styles: some give a cell's candidates, and some a digit's places in a box.

use super::mistakes::Mistake;
use crate::grid::{Candidate, CandidateSet, Layout, Marks, Position, Reading, View};
use crate::solver::{Engine, Step};

/// The faults of either reading that leave some mark wrong in both.
pub(crate) fn unexcused(marks: &Marks, by_cell: &[Mistake], by_box: &[Mistake], layout: &Layout) -> Vec<Mistake> {
    let block = |candidate: Candidate| (candidate.cell.home(View::Box, layout), candidate.digit);
    let is_wrong_by_box = |mark: Candidate| by_box.iter().any(|fault| block(fault.candidate) == block(mark));
    let has_wrong_mark = |fault: &&Mistake| {
        let cell = fault.candidate.cell;
        marks[cell].iter().any(|digit| is_wrong_by_box(Candidate::new(cell, digit)))
    };
    by_cell.iter().filter(has_wrong_mark).copied().collect()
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

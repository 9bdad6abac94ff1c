//! What must be looked at before any hint: is the puzzle proper, and is the player right so far?

use super::allowance::Allowance;
use super::mistakes::{fits_box_marks, mistakes};
use super::problem::Problem;
use crate::engine::grid::{Candidate, Cell, Grid, Puzzle, Reading};
use crate::engine::search::{self, Solutions};

/// A puzzle with one solution.
pub(crate) struct Proper {
    pub solution: Grid,
    /// Whether pencil marks are among its clues (Sukaku). They may forbid the swap that a uniqueness argument needs.
    pub by_marks: bool,
}

/// The solutions of the givens, or those within the marks if they are clues, and which of the two. The setter's marks
/// always are. Others are if they are complete, and the rest has many solutions.
pub(crate) fn solutions_of(puzzle: &Puzzle, limit: usize, allowance: &Allowance) -> (Solutions, bool) {
    let (stop, has_given_marks) = (&|| allowance.poll(), puzzle.given_marks.is_some());
    let found = match has_given_marks {
        true => search::count_within(&puzzle.start(), limit, stop),
        false => search::count(&puzzle.givens, &puzzle.rules, limit, stop),
    };
    if found.count > 1 && puzzle.reading() == Some(Reading::Candidates) {
        return (search::count_within(&puzzle.position(), limit, stop), true);
    }
    (found, has_given_marks)
}

/// The one solution, if the puzzle is proper and the player has made no mistake.
pub(crate) fn examine(puzzle: &Puzzle, allowance: &Allowance) -> Result<Proper, Problem> {
    judge(puzzle, solutions_of(puzzle, 2, allowance), allowance)
}

/// The same, from solutions that are counted already.
pub(crate) fn judge(
    puzzle: &Puzzle,
    (found, by_marks): (Solutions, bool),
    allowance: &Allowance,
) -> Result<Proper, Problem> {
    if let Some((solution, other)) = found.first.zip(found.second) {
        let differences = Cell::ALL.into_iter().filter(|&cell| solution.get(cell) != other.get(cell)).collect();
        return Err(Problem::Multiple { solution: Box::new(solution), other_solution: Box::new(other), differences });
    }
    if found.stopped {
        return Err(allowance.timeout());
    }
    misreading(puzzle, &found).map_or(Ok(()), Err)?;
    let solution = found.first.ok_or_else(|| unsolvable(puzzle, by_marks, allowance))?;
    match if puzzle.is_untouched() { Vec::new() } else { mistakes(puzzle, &solution) } {
        mistakes if mistakes.is_empty() => Ok(Proper { solution, by_marks }),
        mistakes => Err(Problem::mistakes_in(puzzle, mistakes, fits_box_marks(puzzle, &solution))),
    }
}

/// A puzzle that came with its solution must have that one.
pub(crate) fn misreading(puzzle: &Puzzle, found: &Solutions) -> Option<Problem> {
    let stated = puzzle.stated_solution.as_ref().filter(|_| found.count < 2 && !found.stopped)?;
    let ours = found.first.unwrap_or(puzzle.givens);
    let differs = |entry: &Candidate| ours.get(entry.cell).is_some_and(|own| own != entry.digit);
    let differences: Vec<_> = stated.entries().filter(differs).map(|entry| entry.cell).collect();
    (found.count == 0 || !differences.is_empty()).then_some(Problem::Misread { differences })
}

fn unsolvable(puzzle: &Puzzle, within_marks: bool, allowance: &Allowance) -> Problem {
    let (grid, rules) = (if within_marks { &puzzle.cells } else { &puzzle.givens }, puzzle.rules.clone());
    let (conflicts, broken) = (grid.clashes(rules.layout()), rules.broken_by(grid));
    let (mut suspects, mut is_unsettled) = (Vec::new(), false);
    for entry in grid.entries().filter(|_| !within_marks) {
        let mut without = *grid;
        without.set(entry.cell, None);
        let found = search::count(&without, &rules, 1, &|| allowance.poll());
        suspects.extend((found.count > 0).then_some(entry));
        is_unsettled |= found.stopped;
    }
    if !conflicts.is_empty() {
        Problem::Conflict { conflicts, suspects, rules }
    } else if is_unsettled && suspects.is_empty() && broken.is_empty() {
        // No suspects would say that no single digit is to blame.
        allowance.timeout()
    } else {
        Problem::NoSolution { suspects, within_marks, has_clues: rules.has_clues(), broken, rules }
    }
}

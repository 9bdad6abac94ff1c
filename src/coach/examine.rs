//! What must be looked at before any hint: is the puzzle proper, and is the player right so far?

use super::mistakes::mistakes;
use super::problem::Problem;
use crate::grid::{Candidate, Cell, Grid, Puzzle, Reading};
use crate::search::{self, Solutions};

/// A puzzle with one solution.
pub(crate) struct Proper {
    pub solution: Grid,
    /// Whether the pencil marks are its clues (Sukaku). They may forbid the swap that a uniqueness argument needs.
    pub by_marks: bool,
}

/// Whether the digits alone have many solutions, and the marks are complete.
pub(crate) fn marks_are_clues(puzzle: &Puzzle) -> bool {
    puzzle.reading() == Some(Reading::Candidates) && search::solve(&puzzle.givens, 2).count > 1
}

/// The solutions of the givens, or those within the marks if they are the clues, and which of the two.
pub(crate) fn solutions_of(puzzle: &Puzzle, limit: usize, stop: &dyn Fn() -> bool) -> (Solutions, bool) {
    let by_marks = marks_are_clues(puzzle);
    let found = if by_marks {
        search::count_within(&puzzle.position(), limit, stop)
    } else {
        search::count(&puzzle.givens, limit, stop)
    };
    (found, by_marks)
}

/// The one solution, if the puzzle is proper and the player has made no mistake.
pub(crate) fn examine(puzzle: &Puzzle) -> Result<Proper, Problem> {
    let (found, by_marks) = solutions_of(puzzle, 2, &|| false);
    let Some(solution) = found.first else {
        let grid = if by_marks { &puzzle.cells } else { &puzzle.givens };
        let (conflicts, suspects) = (grid.conflicts(), if by_marks { Vec::new() } else { suspects(grid) });
        return Err(if conflicts.is_empty() {
            Problem::NoSolution { suspects, within_marks: by_marks }
        } else {
            Problem::Conflict { conflicts, suspects }
        });
    };
    if let Some(other) = found.second {
        let differences = Cell::ALL.into_iter().filter(|&cell| solution.get(cell) != other.get(cell)).collect();
        return Err(Problem::Multiple { solution: Box::new(solution), other_solution: Box::new(other), differences });
    }
    match if puzzle.is_untouched() { Vec::new() } else { mistakes(puzzle, &solution) } {
        mistakes if mistakes.is_empty() => Ok(Proper { solution, by_marks }),
        mistakes => Err(Problem::Mistake { mistakes, conflicts: puzzle.cells.conflicts() }),
    }
}

fn suspects(grid: &Grid) -> Vec<Candidate> {
    let is_suspect = |entry: &Candidate| {
        let mut without = *grid;
        without.set(entry.cell, None);
        search::solve(&without, 1).count > 0
    };
    grid.entries().filter(is_suspect).collect()
}

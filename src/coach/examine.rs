//! What must be looked at before any hint: is the puzzle proper, and is the player right so far?

use super::mistakes::mistakes;
use super::problem::Problem;
use crate::grid::{Candidate, Cell, Grid, Puzzle, Reading, Rules};
use crate::search::{self, Solutions};

/// A puzzle with one solution.
pub(crate) struct Proper {
    pub solution: Grid,
    /// Whether the pencil marks are its clues (Sukaku). They may forbid the swap that a uniqueness argument needs.
    pub by_marks: bool,
}

/// The solutions of the givens, or those within the marks if they are the clues, and which of the two. They are the
/// clues if they are complete, and the digits alone have many solutions.
pub(crate) fn solutions_of(puzzle: &Puzzle, limit: usize, stop: &dyn Fn() -> bool) -> (Solutions, bool) {
    let found = search::count(&puzzle.givens, &puzzle.rules, limit, stop);
    if found.count > 1 && puzzle.reading() == Some(Reading::Candidates) {
        return (search::count_within(&puzzle.position(), limit, stop), true);
    }
    (found, false)
}

/// The one solution, if the puzzle is proper and the player has made no mistake.
pub(crate) fn examine(puzzle: &Puzzle) -> Result<Proper, Problem> {
    examine_until(puzzle, &|| false)
}

/// A variant with few digits can take long enough to need a stop.
pub(crate) fn examine_until(puzzle: &Puzzle, stop: &dyn Fn() -> bool) -> Result<Proper, Problem> {
    let ((found, by_marks), rules) = (solutions_of(puzzle, 2, stop), &puzzle.rules);
    if found.stopped {
        return Err(Problem::Timeout { er_at_least: None });
    }
    let Some(solution) = found.first else {
        let grid = if by_marks { &puzzle.cells } else { &puzzle.givens };
        let (conflicts, suspects) =
            (grid.clashes(rules.layout()), if by_marks { Vec::new() } else { suspects(grid, rules, stop) });
        return Err(if conflicts.is_empty() {
            Problem::NoSolution { suspects, within_marks: by_marks, has_clues: rules.has_clues() }
        } else {
            Problem::Conflict { conflicts, suspects, rules: rules.clone() }
        });
    };
    if let Some(other) = found.second {
        let differences = Cell::ALL.into_iter().filter(|&cell| solution.get(cell) != other.get(cell)).collect();
        return Err(Problem::Multiple { solution: Box::new(solution), other_solution: Box::new(other), differences });
    }
    match if puzzle.is_untouched() { Vec::new() } else { mistakes(puzzle, &solution) } {
        mistakes if mistakes.is_empty() => Ok(Proper { solution, by_marks }),
        mistakes => Err(Problem::mistakes_in(puzzle, mistakes)),
    }
}

fn suspects(grid: &Grid, rules: &Rules, stop: &dyn Fn() -> bool) -> Vec<Candidate> {
    let is_suspect = |entry: &Candidate| {
        let mut without = *grid;
        without.set(entry.cell, None);
        search::count(&without, rules, 1, stop).count > 0
    };
    grid.entries().filter(is_suspect).collect()
}

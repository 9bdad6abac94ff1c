//! The questions that search alone answers.

use crate::engines;
use crate::model::{Allowance, Grid, Problem, Puzzle, Report};

/// The one solution, by search.
///
/// ```
/// let puzzle = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..".parse()?;
/// assert!(stepdoku::solve(&puzzle)?.to_string().starts_with("519748632"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Result<Grid, Problem> {
    engines::solve(puzzle, &Allowance::usual(puzzle)).map(|(solution, _)| solution)
}

/// The number of a grid's solutions under the plain rules of its size, up to a limit.
pub fn count_solutions(grid: &Grid, limit: usize) -> usize {
    engines::solutions(grid, &Puzzle::from(*grid).rules, limit).0
}

/// Is the puzzle proper, and is the player right so far? Counts up to `limit` solutions.
pub fn check(puzzle: &Puzzle, limit: usize) -> Report {
    engines::report(puzzle, limit, &Allowance::usual(puzzle))
}

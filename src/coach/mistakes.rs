//! What must be looked at before any hint: is the puzzle proper, and is the player right so far?

use serde::Serialize;

use crate::grid::{Candidate, CandidateSet, Cell, Grid, Puzzle};
use crate::search;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "status", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Problem {
    /// A house repeats a digit among the givens.
    #[error("a house repeats a digit")]
    #[non_exhaustive]
    Conflict {
        /// The repeated digits.
        conflicts: Vec<Candidate>,
        /// The digits whose removal alone makes the grid solvable.
        suspects: Vec<Candidate>,
    },
    /// The givens have no solution.
    #[error("the puzzle has no solution")]
    #[serde(rename = "none")]
    #[non_exhaustive]
    NoSolution {
        /// The digits whose removal alone makes the grid solvable.
        suspects: Vec<Candidate>,
    },
    /// The givens have more than one solution.
    #[error("the puzzle has more than one solution")]
    #[non_exhaustive]
    Multiple {
        /// One solution.
        solution: Box<Grid>,
        /// Another.
        other_solution: Box<Grid>,
        /// The cells in which those two differ.
        differences: Vec<Cell>,
    },
    /// The puzzle is proper, and the player has gone wrong.
    #[error("there is a mistake in the position")]
    #[non_exhaustive]
    Mistake {
        /// In reading order.
        mistakes: Vec<Mistake>,
        /// The digits that a house repeats, if any.
        conflicts: Vec<Candidate>,
    },
    /// The techniques that are allowed do not reach the end, so there is no rating.
    #[error("the allowed techniques do not solve the puzzle")]
    #[non_exhaustive]
    Stuck {},
    /// The caller's stop came first.
    #[error("the time ran out")]
    #[non_exhaustive]
    Timeout {
        /// For an SE rating, the lower bound that was reached.
        #[serde(skip_serializing_if = "Option::is_none")]
        er_at_least: Option<f64>,
    },
}

impl Problem {
    /// The `status` of its JSON record.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Conflict { .. } => "conflict",
            Self::NoSolution { .. } => "none",
            Self::Multiple { .. } => "multiple",
            Self::Mistake { .. } => "mistake",
            Self::Stuck { .. } => "stuck",
            Self::Timeout { .. } => "timeout",
        }
    }
}

/// Something that the player wrote, or crossed out, against the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The wrong digit, or the true one that is missing from the marks. Showing the latter spoils the cell.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Which of the two.
    pub kind: MistakeKind,
}

/// The kinds of [`Mistake`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// An entered digit is not the solution's.
    WrongDigit,
    /// The true digit is not among a cell's pencil marks.
    MissingCandidate,
}

/// The one solution, if the puzzle is proper and the player has made no mistake.
pub(crate) fn examine(puzzle: &Puzzle) -> Result<Grid, Problem> {
    let found = search::solve(&puzzle.givens, 2);
    let Some(solution) = found.first else {
        let (conflicts, suspects) = (puzzle.givens.conflicts(), suspects(&puzzle.givens));
        return Err(if conflicts.is_empty() {
            Problem::NoSolution { suspects }
        } else {
            Problem::Conflict { conflicts, suspects }
        });
    };
    if let Some(other_solution) = found.second {
        let differences =
            Cell::ALL.into_iter().filter(|&cell| solution.get(cell) != other_solution.get(cell)).collect();
        return Err(Problem::Multiple {
            solution: Box::new(solution),
            other_solution: Box::new(other_solution),
            differences,
        });
    }
    match if puzzle.is_untouched() { Vec::new() } else { mistakes(puzzle, &solution) } {
        mistakes if mistakes.is_empty() => Ok(solution),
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

fn mistakes(puzzle: &Puzzle, solution: &Grid) -> Vec<Mistake> {
    let position = puzzle.position();
    // A candidate that went because of a wrong digit is not a second mistake.
    let excused: CandidateSet = puzzle.cells.entries().map(Candidate::rivals).collect();
    let mistake = |truth: Candidate| match puzzle.cells.get(truth.cell) {
        Some(digit) => (digit != truth.digit)
            .then_some(Mistake { candidate: Candidate::new(truth.cell, digit), kind: MistakeKind::WrongDigit }),
        None => (!position.has(truth) && !excused.contains(truth))
            .then_some(Mistake { candidate: truth, kind: MistakeKind::MissingCandidate }),
    };
    solution.entries().filter_map(mistake).collect()
}

use super::{Candidate, Cell, Grid, Mistake, Rules};
use serde::Serialize;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
        /// The rules, which say where the houses are.
        #[serde(skip)]
        rules: Rules,
    },
    /// The givens have no solution.
    #[error("the puzzle has no solution")]
    #[serde(rename = "none")]
    #[non_exhaustive]
    NoSolution {
        /// The digits whose removal alone makes the grid solvable.
        suspects: Vec<Candidate>,
        /// Whether it is the pencil marks that leave none, where the digits alone have many.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        within_marks: bool,
        /// Whether the rules have clues, one of which may be what is wrong.
        #[serde(skip)]
        has_clues: bool,
        /// The clues that the givens break.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        broken: Vec<BrokenClue>,
        /// The rules, which have those clues.
        #[serde(skip)]
        rules: Rules,
    },
    /// The puzzle came with a solution, and as it was read it does not have that one.
    #[error("the puzzle, as it was read, does not have the solution that came with it")]
    #[non_exhaustive]
    Misread {
        /// The cells in which our solution differs from it, or the givens do.
        differences: Vec<Cell>,
        /// Without one, it is a link whose rules were inferred, and leave a line over or have no single solution.
        #[serde(skip)]
        has_solution: bool,
    },
    /// The rules are known in part, and those that are known have several solutions. The player has made no mistake.
    #[error("the rules are known in part, so only the setter's word picks the solution")]
    #[non_exhaustive]
    Partial {
        /// The solution that came with the puzzle.
        solution: Box<Grid>,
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
        /// The clues that the digits break, if any.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        broken: Vec<BrokenClue>,
        /// Whether all would be well if the cell marks were meant as box marks.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        fits_box_marks: bool,
        /// The rules, which say where the houses are.
        #[serde(skip)]
        rules: Rules,
    },
    /// The techniques that are allowed do not reach the end, so there is no rating.
    #[error("the allowed techniques do not solve the puzzle")]
    #[non_exhaustive]
    Stuck {},
    /// The caller's stop came first, or the search for solutions was given up.
    #[error("the time ran out")]
    #[non_exhaustive]
    Timeout {
        /// For an SE rating, the lower bound that was reached.
        #[serde(skip_serializing_if = "Option::is_none")]
        er_at_least: Option<f64>,
        /// Whether there was no time limit, and the search for solutions had done all its usual work.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        gave_up: bool,
    },
}

impl Problem {
    pub(crate) const TIMEOUT: Self = Self::Timeout { er_at_least: None, gave_up: false };

    /// The `status` of its JSON record.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Conflict { .. } => "conflict",
            Self::NoSolution { .. } => "none",
            Self::Misread { .. } => "misread",
            Self::Partial { .. } => "partial",
            Self::Multiple { .. } => "multiple",
            Self::Mistake { .. } => "mistake",
            Self::Stuck { .. } => "stuck",
            Self::Timeout { .. } => "timeout",
        }
    }
}

/// A clue that cannot hold with some of the digits in the grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BrokenClue {
    /// Its place among the rules' clues, from 1.
    pub clue: usize,
    /// The digits that break it. None of them can be left out.
    pub digits: Vec<Candidate>,
}

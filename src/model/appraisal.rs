//! What a setter learns of a draft.

use serde::Serialize;

use super::{Candidate, Cell, Grid, Position, Step};
use crate::language::Message;

/// How many solutions a draft has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Standing {
    /// Several.
    Multiple,
    /// Exactly one.
    Unique,
    /// None.
    None,
    /// The time ran out before that was known.
    Timeout,
}

/// What [`Solver::draft`](crate::Solver::draft) finds.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Appraisal {
    /// How many solutions it has.
    pub status: Standing,
    /// The solution, or one of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
    /// For each cell, the digits that it holds in some solution.
    pub true_candidates: Vec<String>,
    /// The cells with the most of those. A further clue does most there.
    pub least_settled: Vec<Cell>,
    /// For a proper puzzle, the givens that it can lose singly and stay proper.
    pub redundant_givens: Vec<Candidate>,
    /// The same for its clues, by their places from 1.
    pub redundant_clues: Vec<usize>,
    /// Why there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Clash>,
    /// What the time did not suffice for.
    #[serde(skip_serializing_if = "Unsettled::is_empty")]
    pub unsettled: Unsettled,
    /// All of it in words.
    pub summary: String,
    /// With the true candidates, and those that are unsettled.
    #[serde(skip)]
    pub(crate) position: Position,
}

/// Clues and givens that cannot hold together.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Clash {
    /// By their places from 1. With the givens they have no solution, and without any one of them they have.
    pub clues: Vec<usize>,
    /// The givens that this takes.
    pub givens: Vec<Candidate>,
    /// The way to the contradiction, under those clues and givens alone.
    pub steps: Vec<Step>,
    /// The contradiction.
    pub ending: String,
    /// All of it in words.
    pub text: String,
    /// Where the steps end, and the cells of the contradiction.
    #[serde(skip)]
    pub(crate) end: (Position, Vec<Cell>),
}

/// The questions that are still open.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Unsettled {
    /// No solution has been found with any of these, and none is ruled out.
    pub candidates: Vec<Candidate>,
    /// These givens may be spare too.
    pub givens: Vec<Candidate>,
    /// So may these clues, in the puzzle or in its conflict.
    pub clues: Vec<usize>,
}

impl Unsettled {
    pub(crate) fn is_empty(&self) -> bool {
        self.candidates.is_empty() && self.givens.is_empty() && self.clues.is_empty()
    }

    pub(crate) fn words(&self) -> Option<Message> {
        let [candidates, givens, clues] = [self.candidates.len(), self.givens.len(), self.clues.len()];
        (!self.is_empty()).then(|| crate::language::msg!("draft-unsettled", candidates, parts = givens + clues))
    }
}

//! A proof, as data. `docs/proofs.md` is the specification.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Constraint, House, NotationError, serde_as_text};
use crate::language::msg;

/// A flat list of lines, in which `Suppose` and `End` bracket a scope.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Proof {
    pub version: u32,
    pub lines: Vec<ProofLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "rule", rename_all = "lowercase")]
pub(crate) enum ProofLine {
    /// These are false already. It makes premises of what a pattern's name and words take for granted.
    Gone { candidates: Vec<Short> },
    /// The set's other candidates are false, so this one is true.
    Last { set: Constraint, candidate: Short },
    /// The bases' truths all lie in the covers, and use them up.
    Count { bases: Vec<Constraint>, covers: Vec<Constraint> },
    /// These cells could trade digits for a second solution.
    Swap { pairs: Vec<Pair> },
    /// These cells cannot all be filled from these digits. Since version 2.
    Unfillable(Box<Unfillable>),
    /// Houses and sums give a total, and its parts have only so much to spare. Since version 3.
    Balance(Box<Balance>),
    /// Opens a scope in which the candidate is true, or false.
    Suppose { candidate: Short, holds: bool },
    /// Closes a scope that met a contradiction, which proves the opposite of what it supposed.
    End,
}

/// Cells that have no filling under the houses among them, and under the clues and sums that are named.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Unfillable {
    pub cells: Vec<Confined>,
    /// Their numbers in the rules, from 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sums: Vec<Sum>,
    /// If there are any, the line says only that no filling goes with one of these, which are then false.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<Short>,
}

/// A cell confined to two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Pair {
    pub cell: Cell,
    pub digits: [u8; 2],
}

/// A cell confined to some digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Confined {
    pub cell: Cell,
    pub digits: Vec<u8>,
}

/// The cells of `plus` less those of `minus` make `total`. The cells of each inner list see each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Sum {
    pub add: Vec<Term>,
    pub subtract: Vec<Term>,
    pub plus: Vec<Vec<Cell>>,
    pub minus: Vec<Vec<Cell>>,
    pub total: i32,
}

/// The parts add up to what the terms give. Each is worth at least so much, which leaves each only so much more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Balance {
    /// If there are any, a cell is worth 1 with one of these digits, and else 0. Otherwise it is worth its digit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counted: Vec<u8>,
    pub add: Vec<Term>,
    pub subtract: Vec<Term>,
    pub parts: Vec<Part>,
}

/// The worth of `plus` less that of `minus`, counted so many `times`. The cells of each list see each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Part {
    pub plus: Vec<Cell>,
    pub minus: Vec<Cell>,
    pub times: u8,
    pub least: i16,
    /// What holds its cells, and the candidates with which it would be worth too much.
    pub under: Unfillable,
}

/// An equation that the rules give. Clues and stretches count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    /// `r1`: it holds each digit once.
    House(House),
    /// `k5`: a clue with a sum, or an arrow's shaft less its circle.
    Clue(usize),
    /// `k5.2`: that stretch of a region sum line, less its first.
    Stretch(usize, usize),
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(house) => write!(f, "{}{}", house.kind.letter(), house.number()),
            Self::Clue(number) => write!(f, "k{number}"),
            Self::Stretch(number, stretch) => write!(f, "k{number}.{stretch}"),
        }
    }
}

impl FromStr for Term {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let term = || match text.strip_prefix('k').map(|clue| clue.split_once('.').ok_or(clue)) {
            Some(Ok((clue, stretch))) => Some(Self::Stretch(clue.parse().ok()?, stretch.parse().ok()?)),
            Some(Err(clue)) => clue.parse().ok().map(Self::Clue),
            None => House::abbreviated(text).map(Self::House),
        };
        term().ok_or_else(|| NotationError::new(text, msg!("a-sum")))
    }
}

serde_as_text!(Term);

/// Proofs name thousands of candidates, so they use the short form, `r4c5:7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Short(pub Candidate);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Short {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

serde_as_text!(Short);

/// What [`verify`](crate::verify) finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Each step's effect follows from its proof.
    #[non_exhaustive]
    Verified {
        /// The number of proofs checked.
        checked: usize,
        /// The number of guesses, which have none.
        guesses: usize,
        /// The number of starting entries and removals that the givens do not show directly.
        assumed: usize,
    },
    /// Something does not follow.
    #[non_exhaustive]
    Rejected {
        /// The number of proofs that passed first.
        checked: usize,
        /// The number of guesses before it.
        guesses: usize,
        /// As for a verified record.
        assumed: usize,
        /// The step at fault, from 1. It is one past the last if the record's totals are wrong.
        step: usize,
        /// What is wrong with it.
        reason: String,
    },
}

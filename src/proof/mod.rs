//! Proofs, and the checker that replays them. `docs/proofs.md` is the specification.

mod board;
mod checker;
mod clues;
mod fillings;
mod sums;

use std::fmt;
use std::str::FromStr;

pub(crate) use checker::{Theorem, check};
use serde::{Deserialize, Serialize};
pub(crate) use sums::{Sum, Term};

use crate::engine::grid::{
    Candidate, CandidateSet, Cell, Constraint, Digit, DigitSet, Fact, NotationError, Rules, serde_as_text,
};

/// The latest version of the JSON form of a proof. A proof bears the first version that has all its rules.
pub(crate) const VERSION: u32 = 2;

/// A flat list of lines, in which `Suppose` and `End` bracket a scope.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Proof {
    pub version: u32,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "ProofLine"))]
#[serde(tag = "rule", rename_all = "lowercase")]
pub(crate) enum Line {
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

impl Proof {
    pub fn new(rules: &Rules) -> Self {
        Self { version: if rules.is_classic() { 1 } else { 2 }, lines: Vec::new() }
    }

    /// Makes premises of these candidates, where the other lines do not.
    pub fn take_for_granted(&mut self, gone: CandidateSet, rules: &Rules) {
        let unread = if gone.is_empty() {
            gone
        } else {
            gone - check(self, rules).map(|theorem| theorem.premises).unwrap_or_default()
        };
        if !unread.is_empty() {
            self.lines.insert(0, Line::Gone { candidates: unread.sorted().into_iter().map(Short).collect() });
        }
    }

    pub fn last(&mut self, set: Constraint, candidate: Candidate) {
        self.lines.push(Line::Last { set, candidate: Short(candidate) });
    }

    pub fn count(&mut self, bases: impl IntoIterator<Item = Constraint>, covers: impl IntoIterator<Item = Constraint>) {
        self.lines.push(Line::Count { bases: bases.into_iter().collect(), covers: covers.into_iter().collect() });
    }

    /// The set has no candidate left: a contradiction.
    pub fn exhaust(&mut self, set: Constraint) {
        self.count([set], []);
    }

    pub fn swap(&mut self, cells: &[(Cell, DigitSet)]) {
        let pair = |&(cell, digits): &(Cell, DigitSet)| Some(Pair { cell, digits: digits.pair()?.map(Digit::get) });
        self.lines.push(Line::Swap { pairs: cells.iter().filter_map(pair).collect() });
    }

    /// The checker fills the cells in this order, so those that see each other should come together.
    pub fn unfillable(&mut self, cells: impl IntoIterator<Item = (Cell, DigitSet)>) {
        self.unfillable_under(cells, Unfillable::default());
    }

    /// The same, with the other fields of a line.
    pub fn unfillable_under(&mut self, cells: impl IntoIterator<Item = (Cell, DigitSet)>, line: Unfillable) {
        let confined =
            |(cell, digits): (Cell, DigitSet)| Confined { cell, digits: digits.iter().map(Digit::get).collect() };
        self.version = self.version.max(2);
        self.lines
            .push(Line::Unfillable(Unfillable { cells: cells.into_iter().map(confined).collect(), ..line }.into()));
    }

    /// Proves the opposite of `fact`, given lines that lead from it to a contradiction.
    pub fn refute(&mut self, fact: Fact, lines: impl FnOnce(&mut Self)) {
        self.lines.push(Line::Suppose { candidate: Short(fact.candidate), holds: fact.on });
        lines(self);
        self.lines.push(Line::End);
    }
}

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

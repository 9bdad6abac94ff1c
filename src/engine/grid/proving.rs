//! Writing a proof in the engine's terms, and hearing from the checker what it shows.

use super::{Candidate, CandidateSet, Cell, Constraint, Digit, DigitSet, Fact, Rules};
use crate::language::Message;
use crate::model::{self, Confined, Pair, ProofLine as Line, Short, Unfillable};
use crate::proof;

#[derive(Clone, Debug)]
pub(crate) struct Proof(pub model::Proof);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theorem {
    /// The candidates that must already be false.
    pub premises: CandidateSet,
    pub falsehoods: CandidateSet,
}

impl Proof {
    pub fn new(rules: &Rules) -> Self {
        let version = if rules.is_classic() { 1 } else { 2 + u32::from(rules.stated().has_own_numbers()) };
        Self(model::Proof { version, lines: Vec::new() })
    }

    pub fn check(&self, rules: &Rules) -> Result<Theorem, Message> {
        let theorem = proof::check(&self.0, &rules.for_checker())?;
        Ok(Theorem { premises: (&theorem.premises).into(), falsehoods: (&theorem.falsehoods).into() })
    }

    /// Makes premises of these candidates.
    pub fn take_for_granted(&mut self, gone: CandidateSet) {
        if !gone.is_empty() {
            let candidates = gone.sorted().into_iter().map(|gone| Short(gone.into())).collect();
            self.0.lines.insert(0, Line::Gone { candidates });
        }
    }

    pub fn last(&mut self, set: Constraint, candidate: Candidate) {
        self.0.lines.push(Line::Last { set: set.into(), candidate: Short(candidate.into()) });
    }

    pub fn count(&mut self, bases: impl IntoIterator<Item = Constraint>, covers: impl IntoIterator<Item = Constraint>) {
        self.0.lines.push(Line::Count {
            bases: bases.into_iter().map(Into::into).collect(),
            covers: covers.into_iter().map(Into::into).collect(),
        });
    }

    /// The set has no candidate left: a contradiction.
    pub fn exhaust(&mut self, set: Constraint) {
        self.count([set], []);
    }

    pub fn swap(&mut self, cells: &[(Cell, DigitSet)]) {
        let pair = |&(cell, digits): &(Cell, DigitSet)| {
            Some(Pair { cell: cell.into(), digits: digits.pair()?.map(Digit::get) })
        };
        self.0.lines.push(Line::Swap { pairs: cells.iter().filter_map(pair).collect() });
    }

    /// The checker fills the cells in this order, so those that see each other should come together.
    pub fn unfillable(&mut self, cells: impl IntoIterator<Item = (Cell, DigitSet)>) {
        self.unfillable_under(cells, Unfillable::default());
    }

    /// The same, with the other fields of a line.
    pub fn unfillable_under(&mut self, cells: impl IntoIterator<Item = (Cell, DigitSet)>, line: Unfillable) {
        self.0.version = self.0.version.max(2);
        self.0.lines.push(Line::Unfillable(confined(cells, line).into()));
    }

    pub fn balance(&mut self, line: model::Balance) {
        self.0.version = self.0.version.max(3);
        self.0.lines.push(Line::Balance(line.into()));
    }

    /// Proves the opposite of `fact`, given lines that lead from it to a contradiction.
    pub fn refute(&mut self, fact: Fact, lines: impl FnOnce(&mut Self)) {
        self.0.lines.push(Line::Suppose { candidate: Short(fact.candidate.into()), holds: fact.on });
        lines(self);
        self.0.lines.push(Line::End);
    }
}

/// The line, with these cells.
pub(crate) fn confined(cells: impl IntoIterator<Item = (Cell, DigitSet)>, line: Unfillable) -> Unfillable {
    let confined = |(cell, digits): (Cell, DigitSet)| Confined {
        cell: cell.into(),
        digits: digits.iter().map(Digit::get).collect(),
    };
    Unfillable { cells: cells.into_iter().map(confined).collect(), ..line }
}

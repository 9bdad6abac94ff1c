//! What chains and almost locked sets both reason about.

use super::Lock;
use super::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, Fact, Layout, Proof};

/// "The digit is in one of these cells", which all lie in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    pub fn at(cell: Cell, digit: Digit) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }

    pub fn candidate(self) -> Option<Candidate> {
        self.cells.only().map(|cell| Candidate::new(cell, self.digit))
    }

    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells)
    }

    /// The digit in the cells that see the whole node.
    pub fn seen(self, layout: &Layout) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells.common_peers(layout))
    }

    /// All that is false if the node is true.
    pub fn rivals(self, layout: &Layout) -> CandidateSet {
        self.candidate().map_or_else(|| self.seen(layout), |candidate| candidate.rivals(layout))
    }

    /// Shows that a node which sees all of this one is false, given a lock that lacks one cover, for this node.
    pub fn prove_excludes(self, target: Node, lock: &Lock, proof: &mut Proof, layout: &Layout) {
        let whole = (self.cells | target.cells).shared_houses(layout).next();
        let mut left = target.cells;
        for house in self.cells.shared_houses(layout).filter(|&house| whole.is_none_or(|whole| whole == house)) {
            proof.count(
                lock.bases.iter().copied(),
                lock.covers.iter().copied().chain([Constraint::Digit(house, self.digit)]),
            );
            left -= house.cells(layout);
        }
        // In a variant a cell may see a whole group without sharing a house with it.
        left.iter()
            .for_each(|cell| proof.refute(Fact::on(Candidate::new(cell, self.digit)), |proof| lock.prove(proof)));
    }
}

impl From<Candidate> for Node {
    fn from(candidate: Candidate) -> Self {
        Self::at(candidate.cell, candidate.digit)
    }
}

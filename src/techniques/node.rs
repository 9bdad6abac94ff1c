//! What chains and almost locked sets both reason about.

use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit};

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
    pub fn seen(self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells.common_peers())
    }

    /// All that is false if the node is true.
    pub fn rivals(self) -> CandidateSet {
        self.candidate().map_or_else(|| self.seen(), Candidate::rivals)
    }

    /// The fewest houses through which this node sees all of another.
    pub fn covers(self, target: Node) -> impl Iterator<Item = Constraint> {
        let whole = (self.cells | target.cells).shared_houses().next();
        let houses = self.cells.shared_houses().filter(move |&house| whole.is_none_or(|whole| whole == house));
        houses.map(move |house| Constraint::Digit(house, self.digit))
    }
}

impl From<Candidate> for Node {
    fn from(candidate: Candidate) -> Self {
        Self::at(candidate.cell, candidate.digit)
    }
}

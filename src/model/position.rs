use super::{Candidate, Cell, Cells, Digits, Grid, Marks, Rules, WIDEST};

/// A grid with its candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub givens: Grid,
    /// The givens and the digits placed since.
    pub grid: Grid,
    /// Those of the open cells.
    pub candidates: Marks,
    pub rules: Rules,
}

impl Position {
    /// With every candidate that the digits allow.
    pub fn new(givens: &Grid, grid: &Grid, rules: &Rules) -> Self {
        let mut blocked = [Cells::EMPTY; WIDEST];
        grid.entries().for_each(|entry| blocked[entry.digit.index()] |= rules.peers(entry.cell));
        let (open, mut candidates) = (rules.cells() - grid.filled(), Marks::EMPTY);
        for digit in rules.digits().iter() {
            (open - blocked[digit.index()]).iter().for_each(|cell| candidates[cell].insert(digit));
        }
        Self { givens: *givens, grid: *grid, candidates, rules: rules.clone() }
    }

    pub fn open(&self) -> Cells {
        self.rules.cells() - self.grid.filled()
    }

    pub fn is_solved(&self) -> bool {
        !self.grid.values().contains(&0)
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens.get(cell).is_some()
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates.contains(candidate)
    }

    /// Whether it is live, or has been placed.
    pub fn allows(&self, candidate: Candidate) -> bool {
        self.has(candidate) || self.grid.get(candidate.cell) == Some(candidate.digit)
    }

    /// Fills a cell, and clears the digit from its peers.
    pub fn place(&mut self, placed: Candidate) {
        self.candidates -= self.rules.rivals(placed);
        self.candidates[placed.cell] = Digits::EMPTY;
        self.grid.set(placed.cell, Some(placed.digit));
    }

    pub fn without(self, removed: Marks) -> Self {
        Self { candidates: self.candidates - removed, ..self }
    }
}

use super::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Domains, Grid, House, Layout, Rules};

/// A grid with its candidates, kept both by cell and by digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    grid: Grid,
    marks: [DigitSet; Cell::COUNT],
    candidates: CandidateSet,
    givens: CellSet,
    open: CellSet,
    rules: Rules,
}

impl Position {
    /// The givens, with every candidate that they allow.
    pub fn new(givens: &Grid, rules: &Rules) -> Self {
        Self::in_progress(givens, givens, rules)
    }

    /// `cells` holds the givens and the digits entered since.
    pub fn in_progress(givens: &Grid, cells: &Grid, rules: &Rules) -> Self {
        let layout = rules.layout();
        let open = layout.cells() - cells.filled();
        let mut candidates = CandidateSet::product(open, layout.digits());
        for entry in cells.entries() {
            candidates[entry.digit] -= entry.cell.peers(layout);
        }
        let mut marks = [DigitSet::EMPTY; Cell::COUNT];
        for digit in Digit::ALL {
            candidates[digit].iter().for_each(|cell| marks[cell.index()].insert(digit));
        }
        Self { grid: *cells, marks, candidates, givens: givens.filled(), open, rules: rules.clone() }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn layout(&self) -> &Layout {
        self.rules.layout()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn givens(&self) -> CellSet {
        self.givens
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The candidates of the open cells.
    pub fn candidates(&self) -> CandidateSet {
        self.candidates
    }

    /// The candidates, and the digits of the filled cells.
    pub fn domains(&self) -> Domains {
        let marks = Cell::ALL.map(|cell| self.grid.get(cell).map_or(self.marks(cell), DigitSet::of));
        Domains { marks, changed: CellSet::EMPTY }
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.marks(candidate.cell).contains(candidate.digit)
    }

    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    pub fn marks_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.marks(cell)).collect()
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.candidates[digit]
    }

    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.candidates[digit] & house.cells(self.layout())
    }

    /// The candidates that a constraint has left.
    pub fn options(&self, constraint: Constraint) -> CandidateSet {
        constraint.candidates(self.layout()) & self.candidates
    }

    /// The cells with exactly this many candidates, from 1 to 3.
    pub fn cells_with(&self, count: usize) -> CellSet {
        let mut at_least = [CellSet::EMPTY; 4];
        for places in Digit::ALL.map(|digit| self.places(digit)) {
            let [one, two, three, four] = at_least;
            at_least = [one | places, two | (one & places), three | (two & places), four | (three & places)];
        }
        at_least[count - 1] - at_least[count]
    }

    /// The digits in those of these cells that are filled.
    pub fn digits_placed(&self, cells: CellSet) -> CandidateSet {
        cells.iter().filter_map(|cell| Some(Candidate::new(cell, self.grid.get(cell)?))).collect()
    }

    /// All that is no longer a candidate in these cells.
    pub fn gone_from(&self, cells: CellSet) -> CandidateSet {
        CandidateSet::product(cells, self.layout().digits()) - self.candidates
    }

    /// Fills a cell, and clears the digit from its peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in std::mem::take(&mut self.marks[cell.index()]) {
            self.candidates[other].remove(cell);
        }
        let peers = cell.peers(self.layout());
        for peer in self.places(digit) & peers {
            self.marks[peer.index()].remove(digit);
        }
        self.candidates[digit] -= peers;
        self.grid.set(cell, Some(digit));
        self.open.remove(cell);
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.marks[cell.index()].remove(digit);
        self.candidates[digit].remove(cell);
    }

    pub fn remove_all(&mut self, candidates: CandidateSet) {
        for digit in Digit::ALL {
            (candidates[digit] & self.places(digit)).iter().for_each(|cell| self.remove(Candidate::new(cell, digit)));
        }
    }
}

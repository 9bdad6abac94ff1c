//! The search under any rules. It branches where there are the fewest ways for the failures that have lately happened
//! there.

use std::sync::Arc;

use super::engine::grid::{
    Agenda, Candidate, Cell, CellSet, Condition, DigitSet, Domains, House, Layout, Position, Recall,
};
use super::solutions::{Bound, Solutions};

/// How many branches are tried between two questions to the stop.
const POLL_EVERY: usize = 64;

/// Each failure counts for so much more than the one before it.
const RECENCY: f32 = 1.002;

#[derive(Clone, Copy)]
struct Board {
    domains: Domains,
    /// The cells that have not yet taken a digit from their peers.
    open: CellSet,
}

struct Search<'a> {
    layout: &'a Layout,
    conditions: &'a [Arc<Condition>],
    agenda: Agenda,
    recall: Recall,
    blame: [f32; Cell::COUNT],
    next_blame: f32,
    /// The cell whose guess failed last.
    suspect: CellSet,
}

/// The cells that are to blame.
type Failure = CellSet;

pub(super) fn search(position: &Position, Bound { limit, stop }: Bound) -> Solutions {
    let (rules, layout, mut found) = (position.rules(), position.layout(), Solutions::default());
    let (conditions, agenda) = rules.propagation();
    let mut search = Search {
        layout,
        conditions,
        agenda: agenda.clone(),
        recall: Recall::default(),
        blame: [1.0; Cell::COUNT],
        next_blame: 1.0,
        suspect: CellSet::EMPTY,
    };
    for condition in conditions {
        condition.cells.iter().for_each(|cell| search.blame[cell.index()] += 2.0 / condition.cells.len() as f32);
    }
    let start = Board { domains: Domains { changed: layout.cells(), ..position.domains() }, open: layout.cells() };
    let mut untried = Vec::from_iter((!rules.is_miscounted()).then_some(start));
    while let Some(mut board) = untried.pop().filter(|_| found.count < limit) {
        found.branches += 1;
        if found.branches % POLL_EVERY == 0 && stop() {
            return Solutions { stopped: true, ..found };
        }
        let guessed = board.domains.changed;
        match search.settle(&mut board).map(|()| search.choice(&board)) {
            Err(cells) => search.blame(cells, guessed),
            Ok(Some(Candidate { cell, digit })) => {
                for kept in [DigitSet::ALL.without(digit), DigitSet::of(digit)] {
                    untried.push(board);
                    untried.last_mut().map(|next| next.domains.keep(cell, kept));
                }
            }
            Ok(None) => found.add(|| {
                let mut grid = *position.grid();
                layout.cells().iter().for_each(|cell| grid.set(cell, board.domains.of(cell).first()));
                grid
            }),
        }
    }
    found
}

impl Search<'_> {
    fn settle(&mut self, board: &mut Board) -> Result<(), Failure> {
        let (mut unscanned, mut done) = (CellSet::EMPTY, None);
        self.agenda.clear();
        loop {
            let own = board.domains.changed;
            let changed = self.place_singles(board)?;
            unscanned |= changed;
            self.agenda.notice(changed);
            // A condition need not look again at what it has just done itself.
            done.take().filter(|_| changed == own).into_iter().for_each(|index| self.agenda.dismiss(index));
            if let Some(index) = self.agenda.take() {
                let condition = &self.conditions[index];
                condition
                    .enforce(&mut board.domains, self.layout, &mut self.recall, index)
                    .then_some(())
                    .ok_or(condition.area)?;
                done = (condition.cells.len() == condition.area.len() && !self.has_single(board)).then_some(index);
            } else if unscanned.is_empty() {
                return Ok(());
            } else {
                let houses = std::mem::take(&mut unscanned).houses(self.layout);
                houses.iter().try_for_each(|house| self.hidden_singles(house, &mut board.domains))?;
            }
        }
    }

    fn has_single(&self, board: &Board) -> bool {
        board.domains.changed.iter().any(|cell| !board.domains.of(cell).has_many())
    }

    /// Gives all the cells that have changed.
    fn place_singles(&self, Board { domains, open }: &mut Board) -> Result<CellSet, Failure> {
        let mut changed = CellSet::EMPTY;
        while !domains.changed.is_empty() {
            changed |= domains.changed;
            for cell in std::mem::take(&mut domains.changed) & *open {
                let digits = domains.of(cell);
                if digits.has_many() {
                    continue;
                }
                open.remove(cell);
                let emptied =
                    (cell.peers(self.layout) & *open).iter().find(|&peer| !domains.keep(peer, DigitSet::ALL - digits));
                if let Some(emptied) = emptied.or(digits.is_empty().then_some(cell)) {
                    return Err(CellSet::of(emptied).with(cell));
                }
            }
        }
        Ok(changed)
    }

    fn hidden_singles(&self, house: House, domains: &mut Domains) -> Result<(), Failure> {
        let cells = &house.places(self.layout)[..self.layout.size()];
        let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
        for digits in cells.iter().map(|&cell| domains.of(cell)) {
            twice |= once & digits;
            once |= digits;
            placed |= if digits.has_many() { DigitSet::EMPTY } else { digits };
        }
        let lone = once - twice - placed;
        let mut fill = |&cell: &Cell| {
            let own = domains.of(cell) & lone;
            own.is_empty() || !own.has_many() && domains.keep(cell, own)
        };
        let is_whole = once == self.layout.digits() && (lone.is_empty() || cells.iter().all(&mut fill));
        is_whole.then_some(()).ok_or(house.cells(self.layout))
    }

    fn blame(&mut self, cells: CellSet, guessed: CellSet) {
        for (cells, weight) in [(cells, 3.0), (guessed, 1.0)] {
            let share = weight * self.next_blame / cells.len() as f32;
            cells.iter().for_each(|cell| self.blame[cell.index()] += share);
        }
        self.suspect = guessed;
        self.next_blame *= RECENCY;
        if self.next_blame > 1e20 {
            self.blame.iter_mut().chain([&mut self.next_blame]).for_each(|blame| *blame = *blame * 1e-20 + 1e-10);
        }
    }

    /// A candidate to try, unless the board is full. While the suspect is open, the cause of its failure lies higher up,
    /// and trying it first finds that soonest.
    fn choice(&self, Board { domains, open }: &Board) -> Option<Candidate> {
        let urgency = |cell: Cell| self.blame[cell.index()] / domains.of(cell).len().pow(2) as f32;
        let suspect = (self.suspect & *open).first();
        let cell = suspect.or_else(|| open.iter().max_by_key(|&cell| urgency(cell).to_bits()))?;
        let mut best = (urgency(cell), Candidate::new(cell, domains.of(cell).first()?));
        for house in self.layout.houses().iter().take_while(|_| suspect.is_none() && domains.of(cell).len() > 2) {
            let cells = &house.places(self.layout)[..self.layout.size()];
            let [mut once, mut twice, mut thrice] = [DigitSet::EMPTY; 3];
            for digits in cells.iter().map(|&cell| domains.of(cell)) {
                (thrice, twice, once) = (thrice | twice & digits, twice | once & digits, once | digits);
            }
            for digit in twice - thrice {
                let places = || cells.iter().copied().filter(|&cell| domains.of(cell).contains(digit));
                // As urgent as a cell of two digits with the mean blame of both places.
                let urgency = places().map(|cell| self.blame[cell.index()]).sum::<f32>() / 8.0;
                if urgency > best.0 {
                    best = (
                        urgency,
                        Candidate::new(places().max_by_key(|cell| self.blame[cell.index()].to_bits())?, digit),
                    );
                }
            }
        }
        Some(best.1)
    }
}

use super::engine::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet, Rules};
use super::engine::techniques::singles::{Guess, Kind, Single};
use super::engine::words::phrases::sight;
use super::{Teller, say};
use crate::language::{Message, msg};
use crate::model::Role;

impl Teller<'_> {
    /// Few cells whose digit keeps it out of these, and those of these that none of them sees.
    pub(super) fn blockers_of(&self, digit: Digit, mut rest: CellSet) -> (CellSet, CellSet) {
        let (layout, holders, mut blockers) =
            (self.position.layout(), self.position.grid().cells_of(digit), CellSet::EMPTY);
        while let Some(best) = holders
            .iter()
            .max_by_key(|holder| (holder.peers(layout) & rest).len())
            .filter(|best| best.peers(layout).meets(rest))
        {
            blockers.insert(best);
            rest -= best.peers(layout);
        }
        (blockers, rest)
    }

    pub(super) fn single(&mut self, &Single { candidate, kind }: &Single) {
        let Candidate { cell, digit } = candidate;
        match kind {
            Kind::FullHouse(house) => {
                self.mark_houses([house], Role::Base);
                say!(self, "full-house", cell, house, digit);
            }
            Kind::Hidden(house) => self.hidden_single(candidate, house),
            Kind::Naked => self.naked_single(candidate),
        }
        say!(self, "single-placed", cell, digit);
        self.aftermath(candidate);
    }

    fn hidden_single(&mut self, Candidate { cell, digit }: Candidate, house: House) {
        let layout = self.position.layout();
        let (blockers, rest) = self.blockers_of(digit, (house.cells(layout) & self.position.open()).without(cell));
        match (blockers.is_empty(), rest.is_empty()) {
            (true, true) => say!(self, "hidden-single-last", house, digit, cell),
            (false, true) => say!(self, "hidden-single-blocked", house, digit, cell, blockers),
            (true, false) => say!(self, "hidden-single-gone", house, digit, cell, gone = rest),
            (false, false) => say!(self, "hidden-single-gone-and-blocked", house, digit, cell, gone = rest, blockers),
        }
        let usual = |cell: Cell| HouseSet::from_iter(cell.homes(layout));
        let plainly: CellSet = blockers.iter().map(|blocker| usual(blocker).cells(layout)).collect();
        let mut unexplained = (house.cells(layout) & self.position.open()).without(cell) - plainly;
        for blocker in blockers {
            for (cells, how) in unusual_sights(blocker, unexplained & blocker.peers(layout), self.position.rules()) {
                say!(self, "blocks-how", cell = blocker, cells, how);
                unexplained -= cells;
            }
        }
        self.mark_houses([house], Role::Base);
        self.picture().mark_cells(blockers, Role::Blocker);
    }

    fn naked_single(&mut self, Candidate { cell, digit }: Candidate) {
        let (grid, layout) = (self.position.grid(), self.position.layout());
        let (mut rest, mut reasons) = (layout.digits().without(digit), Vec::new());
        let mut houses: Vec<_> = cell.houses(layout).iter().collect();
        houses.sort_by_cached_key(|house| (house.cells(layout) & self.position.open()).len());
        let holders = |cells: CellSet, digits: DigitSet| {
            cells.filter(|peer| grid.get(peer).is_some_and(|held| digits.contains(held)))
        };
        for house in houses {
            let digits = grid.digits_in(house, layout) & rest;
            if !digits.is_empty() {
                reasons.push(msg!("fact-house-has", house, digits));
                self.picture().mark_cells(holders(house.cells(layout), digits), Role::Blocker);
            }
            rest -= digits;
        }
        for (cells, how) in unusual_sights(cell, holders(cell.peers(layout), rest), self.position.rules()) {
            let digits = self.position.digits_placed(cells).digits();
            reasons.push(msg!("fact-moves-have", cells, digits, how));
            self.picture().mark_cells(cells, Role::Blocker);
            rest -= digits;
        }
        if !rest.is_empty() {
            reasons.push(msg!("fact-already-gone", digits = rest));
        }
        say!(self, "naked-single", cell, digit, reasons);
        self.picture().mark_cells(CellSet::of(cell), Role::Pattern);
    }

    /// Clearing the peers is worth a sentence when it leaves one of them with a single candidate.
    fn aftermath(&mut self, Candidate { cell, digit }: Candidate) {
        let narrowed = (cell.peers(self.position.layout()) & self.position.places(digit))
            .filter(|peer| self.position.marks(peer).is_pair());
        if !narrowed.is_empty() {
            say!(self, "single-aftermath", digit, cells = narrowed);
        }
    }

    pub(super) fn guess(&mut self, &Guess { candidate: Candidate { cell, digit }, out_of_time, by_setter }: &Guess) {
        self.say(&if out_of_time {
            msg!("guess-out-of-time")
        } else if by_setter {
            msg!("guess-in-part")
        } else {
            msg!("guess-stuck")
        });
        self.say(&if by_setter { msg!("guess-revealed", cell, digit) } else { msg!("guess-placed", cell, digit) });
        self.picture().mark_cells(CellSet::of(cell), Role::Pattern);
    }
}

/// Some peers that are not in a cell's row, column or box, grouped by how it sees them.
fn unusual_sights(cell: Cell, mut peers: CellSet, rules: &Rules) -> impl Iterator<Item = (CellSet, Message)> {
    let how = move |peer| sight(CellSet::of(cell).with(peer), rules);
    std::iter::from_fn(move || {
        let first = how(peers.first()?);
        let alike = peers.filter(|peer| how(peer) == first);
        peers -= alike;
        Some((alike, first))
    })
}

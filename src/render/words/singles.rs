use super::{Teller, say};
use crate::grid::{Candidate, CellSet, DigitSet, House};
use crate::language::msg;
use crate::render::Role;
use crate::techniques::singles::{Guess, Kind, Single};

impl Teller<'_> {
    pub(super) fn single(&mut self, &Single { candidate, kind }: &Single) {
        let Candidate { cell, digit } = candidate;
        match kind {
            Kind::FullHouse(house) => {
                self.picture().mark_houses([house], Role::Base);
                say!(self, "full-house", cell, house, digit);
            }
            Kind::Hidden(house) => self.hidden_single(candidate, house),
            Kind::Naked => self.naked_single(candidate),
        }
        say!(self, "single-placed", cell, digit);
        self.aftermath(candidate);
    }

    fn hidden_single(&mut self, Candidate { cell, digit }: Candidate, house: House) {
        let mut rest = (house.cells() & self.position.open()).without(cell);
        let holders = self.position.grid().cells_of(digit);
        let mut blockers = CellSet::EMPTY;
        while let Some(best) =
            holders.iter().max_by_key(|holder| (holder.peers() & rest).len()).filter(|best| best.peers().meets(rest))
        {
            blockers.insert(best);
            rest -= best.peers();
        }
        match (blockers.is_empty(), rest.is_empty()) {
            (true, true) => say!(self, "hidden-single-last", house, digit, cell),
            (false, true) => say!(self, "hidden-single-blocked", house, digit, cell, blockers),
            (true, false) => say!(self, "hidden-single-gone", house, digit, cell, gone = rest),
            (false, false) => say!(self, "hidden-single-gone-and-blocked", house, digit, cell, gone = rest, blockers),
        }
        self.picture().mark_houses([house], Role::Base);
        self.picture().mark_cells(blockers, Role::Blocker);
    }

    fn naked_single(&mut self, Candidate { cell, digit }: Candidate) {
        let grid = self.position.grid();
        let (mut rest, mut reasons) = (DigitSet::ALL.without(digit), Vec::new());
        let mut houses = cell.houses();
        houses.sort_by_key(|house| (house.cells() & self.position.open()).len());
        for house in houses {
            let held = grid.digits_in(house) & rest;
            if !held.is_empty() {
                reasons.push(msg!("fact-house-has", house, digits = held));
                let blockers = house.cells().filter(|peer| grid.get(peer).is_some_and(|digit| held.contains(digit)));
                self.picture().mark_cells(blockers, Role::Blocker);
            }
            rest -= held;
        }
        if !rest.is_empty() {
            reasons.push(msg!("fact-already-gone", digits = rest));
        }
        say!(self, "naked-single", cell, digit, reasons);
        self.picture().mark_cells(CellSet::of(cell), Role::Pattern);
    }

    /// Clearing the peers is worth a sentence when it leaves one of them with a single candidate.
    fn aftermath(&mut self, Candidate { cell, digit }: Candidate) {
        let narrowed = (cell.peers() & self.position.places(digit)).filter(|peer| self.position.marks(peer).is_pair());
        if !narrowed.is_empty() {
            say!(self, "single-aftermath", digit, cells = narrowed);
        }
    }

    pub(super) fn guess(&mut self, &Guess { candidate: Candidate { cell, digit }, out_of_time }: &Guess) {
        self.say(&if out_of_time { msg!("guess-out-of-time") } else { msg!("guess-stuck") });
        say!(self, "guess-placed", cell, digit);
        self.picture().mark_cells(CellSet::of(cell), Role::Pattern);
    }
}

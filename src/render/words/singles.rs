use super::{Teller, say};
use crate::grid::{Candidate, CellSet, DigitSet, House};
use crate::render::Role;
use crate::render::phrases::{and, one_or};
use crate::techniques::singles::{Guess, Kind, Single};

impl Teller<'_> {
    pub(super) fn single(&mut self, &Single { candidate, kind }: &Single) {
        let Candidate { cell, digit } = candidate;
        match kind {
            Kind::FullHouse(house) => {
                self.picture().mark_houses([house], Role::Base);
                say!(self, "{cell} is the last open cell of {house}, and {digit} is the digit that is missing.");
            }
            Kind::Hidden(house) => self.hidden_single(candidate, house),
            Kind::Naked => self.naked_single(candidate),
        }
        say!(self, "So {cell} is {digit}.");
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
        let blocked = || {
            format!(
                "the {digit}{} in {} {}",
                one_or(blockers.len(), "", "s"),
                and(blockers),
                one_or(blockers.len(), "blocks", "block")
            )
        };
        let why = match (blockers.is_empty(), rest.is_empty()) {
            (true, true) => "every other cell is filled".to_owned(),
            (false, true) => format!("{} the rest", blocked()),
            (true, false) => format!("it has already gone from {}", and(rest)),
            (false, false) => format!("it has already gone from {}, and {} the rest", and(rest), blocked()),
        };
        say!(self, "In {house}, {digit} fits only in {cell}: {why}.");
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
                reasons.push(format!("{house} has {}", and(held)));
                let blockers = house.cells().filter(|peer| grid.get(peer).is_some_and(|digit| held.contains(digit)));
                self.picture().mark_cells(blockers, Role::Blocker);
            }
            rest -= held;
        }
        if !rest.is_empty() {
            reasons.push(format!("{} {} already gone from it", and(rest), one_or(rest.len(), "has", "have")));
        }
        say!(self, "{cell} has only {digit} left: {}.", reasons.join("; "));
        self.picture().mark_cells(CellSet::of(cell), Role::Pattern);
    }

    /// Clearing the peers is worth a sentence when it leaves one of them with a single candidate.
    fn aftermath(&mut self, Candidate { cell, digit }: Candidate) {
        let narrowed = (cell.peers() & self.position.places(digit)).filter(|peer| self.position.marks(peer).is_pair());
        if !narrowed.is_empty() {
            say!(
                self,
                "That takes {digit} from {}, leaving one candidate{}.",
                and(narrowed),
                one_or(narrowed.len(), "", " in each")
            );
        }
    }

    pub(super) fn guess(&mut self, &Guess { candidate: Candidate { cell, digit }, out_of_time }: &Guess) {
        let why = if out_of_time { "The time for logic has run out" } else { "No allowed technique applies here" };
        say!(self, "{why}, so this is a guess, not a deduction.");
        say!(self, "Backtracking finds that {cell} is {digit} in the solution.");
        self.picture().mark_cells(CellSet::of(cell), Role::Pattern);
    }
}

use super::engine::grid::{CLASSIC, CandidateSet, DigitSet, Fact};
use super::engine::techniques::uniqueness::{Deadly, Escape, Extended, Partners, WayOut};
use super::{Teller, say};
use crate::language::{Arg, msg};
use crate::model::{Role, Technique};

impl Teller<'_> {
    pub(super) fn deadly(&mut self, Deadly { technique, frame, escape }: &Deadly) {
        let extras = frame.extras(self.position);
        let (loose, cells) = (extras.cells(), frame.cells());
        if matches!(technique, Technique::BugPlusOne | Technique::Bug | Technique::BugPlusTwo) {
            let listed = loose.iter().map(|cell| msg!("digits-in-cell", digits = extras.digits_in(cell), cell));
            say!(self, "grave", extras = Arg::list(listed));
            say!(self, "grave-why");
            self.picture().mark_cells(loose, Role::Pattern);
            self.mark_all(frame.pairs() & CandidateSet::product(loose, DigitSet::ALL), Role::Pattern, None);
        } else {
            say!(self, "deadly", cells, digits = frame.0[0].1);
            let filled = cells - self.position.open();
            if !filled.is_empty() {
                say!(self, "deadly-filled", cells = filled);
            }
            self.picture().mark_cells(cells, Role::Pattern);
            self.mark(cells, frame.0[0].1, Role::Pattern);
        }
        self.mark_all(extras, Role::Fin, None);
        self.end_teaser();
        match *escape {
            Escape::Forced(_) => {}
            Escape::Common { victim, relays } => {
                let lasts = Vec::from_iter(relays.into_iter().flatten().map(|(_, last)| last));
                say!(
                    self,
                    "grave-suppose",
                    victim = Fact::on(victim),
                    facts = Arg::list(lasts.iter().map(|&last| Fact::on(last)))
                );
                self.mark_all(lasts.into_iter().collect(), Role::On, None);
            }
            Escape::Lone => self.only_way_out(extras),
            Escape::Shared(digit) => say!(self, "deadly-shared", cells = loose, digit, victims = self.victims()),
            Escape::Naked(others @ Partners { house, cells, digits }) => {
                say!(self, "deadly-extras", cells = loose, digits = extras.digits());
                say!(self, "deadly-partners", cells, digits = self.position.marks_in(cells));
                say!(self, "deadly-naked", digits, house);
                self.partners(others);
            }
            Escape::Hidden(others @ Partners { house, cells, digits }) => {
                say!(self, "deadly-extras", cells = loose, digits = extras.digits());
                say!(self, "deadly-one-left", digits, house);
                say!(self, "deadly-hidden", digits, cells);
                self.partners(others);
            }
            Escape::Confined { digit, houses, .. } => {
                say!(self, "deadly-way-out", cells = loose);
                say!(
                    self,
                    "deadly-confined",
                    houses,
                    digit,
                    cells = self.position.places(digit) & houses.cells(CLASSIC)
                );
                if let Some(victim) = self.effect.victims().iter().next() {
                    let forced = (loose & houses.cells(CLASSIC)).without(victim.cell);
                    say!(self, "deadly-no-way-out", cell = victim.cell, victim = victim.digit, forced, digit);
                }
                if self.effect.victims().len() > 1 {
                    say!(self, "deadly-likewise");
                }
                self.mark_houses(houses, Role::Base);
            }
        }
        self.conclude();
    }

    pub(super) fn extended_rectangle(&mut self, pattern: &Extended) {
        let (cells, extras) = (pattern.cells(), pattern.extras(self.position));
        let lines = cells.houses(CLASSIC).filter(|line| !line.is_box() && (line.cells(CLASSIC) & cells).len() == 3);
        say!(self, "extended-rectangle", cells, digits = pattern.digits, lines);
        self.picture().mark_cells(cells, Role::Pattern);
        self.mark(cells, pattern.digits, Role::Pattern);
        self.mark_all(extras, Role::Fin, None);
        self.end_teaser();
        let loose = extras.cells();
        match pattern.way_out {
            WayOut::Lone => self.only_way_out(extras),
            WayOut::Shared(digit) => say!(self, "deadly-shared", cells = loose, digit, victims = self.victims()),
            WayOut::Confined(house, digit) => {
                say!(self, "deadly-way-out", cells = loose);
                say!(self, "extended-confined", digit, house);
                self.mark_houses([house], Role::Base);
            }
        }
        self.conclude();
    }

    fn only_way_out(&mut self, extras: CandidateSet) {
        let ways_out = extras.cells().iter().map(|cell| msg!("fact-is-one-of", cell, digits = extras.digits_in(cell)));
        say!(self, "deadly-lone", ways_out = Arg::list(ways_out));
    }

    fn partners(&mut self, Partners { house, cells, digits }: Partners) {
        self.mark_houses([house], Role::Base);
        self.picture().mark_set(cells);
        self.mark(cells, digits, Role::Pattern);
    }
}

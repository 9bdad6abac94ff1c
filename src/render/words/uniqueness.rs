use super::{Teller, say};
use crate::grid::{CandidateSet, CellSet, DigitSet};
use crate::render::Role;
use crate::render::phrases::{and, houses, number, one_or, or};
use crate::techniques::Technique;
use crate::techniques::uniqueness::{Deadly, Escape, Partners};

impl Teller<'_> {
    pub(super) fn deadly(&mut self, Deadly { technique, frame, escape }: &Deadly) {
        let extras = frame.extras(self.position);
        let (loose, cells) = (extras.cells(), frame.cells());
        let listed = || and(loose.iter().map(|cell| format!("{} in {cell}", and(extras.digits_in(cell)))));
        if matches!(technique, Technique::BugPlusOne | Technique::Bug) {
            say!(
                self,
                "But for {}, every open cell would have two candidates, and every digit two places in each house.",
                listed()
            );
            say!(self, "Such a grid never has just one solution.");
            self.picture().mark_cells(loose, Role::Pattern);
            self.picture().mark(frame.pairs() & CandidateSet::product(loose, DigitSet::ALL), Role::Pattern, None);
        } else {
            let pair = and(frame.0[0].1);
            say!(
                self,
                "If {} held only {pair}, those digits could swap places, and the puzzle would have two solutions.",
                and(cells)
            );
            let filled = cells - self.position.open();
            if !filled.is_empty() {
                say!(self, "{} are filled in, but not given, so they could swap too.", and(filled));
            }
            self.picture().mark_cells(cells, Role::Pattern);
            self.mark(cells, frame.0[0].1, Role::Pattern);
        }
        self.picture().mark(extras, Role::Fin, None);
        self.end_clue();
        let way_out = or(loose.iter().map(|cell| format!("{cell} is {}", or(extras.digits_in(cell)))));
        match *escape {
            Escape::Forced(_) => {}
            Escape::Lone => say!(self, "The only way out is that {way_out}."),
            Escape::Shared(digit) => {
                let sees = self.victims_see(if loose.is_pair() { "both" } else { "them all" });
                say!(self, "The only way out is that {} is {digit}, and {sees}.", or(loose));
            }
            Escape::Naked(others) => {
                say!(self, "So {way_out}.");
                let Partners { house, cells, digits } = others;
                say!(self, "{} can hold only {}.", and(cells), or(self.position.marks_in(cells)));
                say!(self, "Whichever way out is taken, these cells together use up {} in {house}.", and(digits));
                self.partners(others);
            }
            Escape::Hidden(others) => {
                let Partners { house, cells, digits } = others;
                say!(self, "So {way_out}, and only one of them is left for {} in {house}.", and(digits));
                say!(
                    self,
                    "Those {} digits then also need {}, their only other {}.",
                    number(digits.len()),
                    and(cells),
                    one_or(cells.len(), "place", "places")
                );
                self.partners(others);
            }
            Escape::Confined { digit, houses: homes, .. } => {
                let places = self.position.places(digit) & homes.cells();
                say!(self, "The way out is another digit in {}.", or(loose));
                say!(self, "But in {}, {digit} fits only in {}.", houses(homes), and(places));
                if let Some(victim) = self.effect.victims().iter().next() {
                    let forced: CellSet = (loose & homes.cells()).without(victim.cell);
                    let then = if forced.is_empty() {
                        String::new()
                    } else {
                        format!("{} would be {digit}, and ", and(forced))
                    };
                    let likewise =
                        if self.effect.victims().len() > 1 { " The same goes the other way round." } else { "" };
                    say!(self, "If {} were {}, {then}no way out would be left.{likewise}", victim.cell, victim.digit);
                }
                self.picture().mark_houses(homes, Role::Base);
            }
        }
        self.conclude();
    }

    fn partners(&mut self, Partners { house, cells, digits }: Partners) {
        self.picture().mark_houses([house], Role::Base);
        self.picture().mark_set(cells);
        self.mark(cells, digits, Role::Pattern);
    }
}

//! Locked places and leftovers.

use super::engine::grid::{CellSet, DigitSet};
use super::engine::techniques::layouts::{Leftovers, LockedPlaces};
use super::engine::words::phrases::sight;
use super::{Teller, say};
use crate::language::{Arg, msg};
use crate::model::Role;

impl Teller<'_> {
    pub(super) fn locked_places(&mut self, &LockedPlaces { house, digit, places }: &LockedPlaces) {
        let layout = self.position.layout();
        say!(self, "locked-places", house, digit, cells = places);
        self.end_teaser();
        match (places | self.victims()).shared_houses(layout).next() {
            Some(cover) => {
                say!(self, "locked-places-in-house", cover, result = self.result());
                self.mark_houses([cover], Role::Cover);
            }
            None => {
                for cell in self.victims() {
                    let seen = |place| {
                        msg!(
                            "seen-how",
                            cell = place,
                            how = sight(CellSet::of(cell).with(place), self.position.rules())
                        )
                    };
                    say!(self, "locked-places-seen", cell, places = Arg::list(places.iter().map(seen)));
                }
                say!(self, "locked-places-result", digit, result = self.result());
            }
        }
        self.mark_houses([house], Role::Base);
        self.mark(places, DigitSet::of(digit), Role::Pattern);
    }

    pub(super) fn leftovers(&mut self, pattern @ &Leftovers { bases, covers, .. }: &Leftovers) {
        let [first, second] = pattern.parts(self.position.layout());
        say!(self, "leftovers", bases, covers, first, second);
        self.end_teaser();
        say!(self, "leftovers-lack", cells = first, digits = self.effect.victims().digits());
        self.conclude();
        self.mark_houses(bases, Role::Base);
        self.mark_houses(covers, Role::Cover);
        self.picture().mark_set(first);
        self.picture().mark_set(second);
        self.mark(first, DigitSet::ALL, Role::Pattern);
    }
}

//! Intersections, subsets and fish.

use super::{Teller, say};
use crate::grid::{Candidate, CandidateSet, DigitSet, HouseSet, View};
use crate::render::Role;
use crate::render::phrases::{and, capitalized, houses, number, one_or, or};
use crate::techniques::direct::{Cause, Direct};
use crate::techniques::fish::Fish;
use crate::techniques::intersections::Intersection;
use crate::techniques::subsets::Subset;

impl Teller<'_> {
    pub(super) fn intersection(&mut self, found: &Intersection) {
        self.confinement(found);
        self.end_clue();
        say!(self, "So the rest of {} cannot hold it: {}.", found.cover, self.result());
    }

    fn confinement(&mut self, &Intersection { digit, base, cover }: &Intersection) {
        say!(self, "In {base}, {digit} fits only in {cover}, at {}.", or(self.position.places_in(base, digit)));
        self.picture().mark_houses([base], Role::Base);
        self.picture().mark_houses([cover], Role::Cover);
        self.mark(base.cells(), DigitSet::of(digit), Role::Pattern);
    }

    pub(super) fn subset(&mut self, set: &Subset) {
        self.locked_set(set);
        self.end_clue();
        if set.hidden {
            say!(self, "Those {} digits fill those cells, and leave no room for others.", number(set.cells.len()));
        } else {
            say!(
                self,
                "Those {} cells use up those digits, so no other cell there can have them.",
                number(set.cells.len())
            );
        }
        self.conclude();
    }

    fn locked_set(&mut self, &Subset { hidden, houses: homes, cells, digits }: &Subset) {
        if hidden {
            say!(self, "In {}, the digits {} fit only in {}.", houses(homes), and(digits), and(cells));
        } else {
            say!(self, "In {}, {} hold only {} between them.", houses(homes), and(cells), and(digits));
        }
        self.picture().mark_houses(homes, Role::Base);
        self.picture().mark_cells(cells, Role::Pattern);
        self.mark(cells, digits, Role::Pattern);
    }

    pub(super) fn direct(&mut self, &Direct { cause, house, candidate: Candidate { cell, digit } }: &Direct) {
        match &cause {
            Cause::Intersection(found) => self.confinement(found),
            Cause::Hidden(set) => self.locked_set(set),
        }
        self.end_clue();
        let lost = self.position.places_in(house, digit).without(cell);
        say!(self, "That keeps {digit} out of {}, and leaves it one place in {house}.", and(lost));
        self.conclude();
        self.picture().mark(CandidateSet::of_digit(digit, lost), Role::Off, None);
    }

    pub(super) fn fish(&mut self, fish: &Fish) {
        let Fish { digit, bases, covers } = *fish;
        let (fins, count) = (fish.fins(self.position), number(bases.len()));
        let apart = match fins.len() {
            0 => String::new(),
            fin_count => format!(", apart from {} (the {})", and(fins), one_or(fin_count, "fin", "fins")),
        };
        say!(self, "In {}, {digit} fits only in {}{apart}.", houses(bases), houses(covers));
        let shared = fins & bases.overlap();
        if !shared.is_empty() {
            say!(self, "A place in two of the first houses counts as a fin: {}.", and(shared));
        }
        self.end_clue();
        let use_up = format!(
            "those {count} {} need {count} {digit}s, and so use up the {digit}s of {}",
            kinds(bases),
            houses(covers)
        );
        if fins.is_empty() {
            say!(self, "{}.", capitalized(&use_up));
        } else {
            say!(self, "Unless {} is {digit}, {use_up}.", one_or(fins.len(), "the fin", "a fin"));
        }
        let inside = self.effect.victims().cells() & bases.cells();
        if !inside.is_empty() {
            say!(self, "If {} were {digit}, it would take two of those at once, and leave too few.", or(inside));
        }
        if fins.is_empty() {
            self.conclude();
        } else {
            let sees = self.victims_see(one_or(fins.len(), "the fin", "every fin"));
            say!(self, "{sees} too, so either way {}.", self.result());
        }
        self.picture().mark_houses(bases, Role::Base);
        self.picture().mark_houses(covers, Role::Cover);
        self.mark(fish.places(self.position) - fins, DigitSet::of(digit), Role::Pattern);
        self.mark(fins, DigitSet::of(digit), Role::Fin);
    }
}

/// `rows`, `columns`, or just `houses`.
fn kinds(houses: HouseSet) -> &'static str {
    let all_in = |view| houses.is_subset(HouseSet::of_view(view));
    [(View::Row, "rows"), (View::Column, "columns")]
        .into_iter()
        .find(|&(view, _)| all_in(view))
        .map_or("houses", |(_, name)| name)
}

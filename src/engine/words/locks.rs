//! Intersections, subsets and fish.

use super::engine::grid::{Candidate, CandidateSet, CellSet, DigitSet, HouseSet, View};
use super::engine::techniques::direct::{Cause, Direct};
use super::engine::techniques::fish::Fish;
use super::engine::techniques::intersections::Intersection;
use super::engine::techniques::subsets::Subset;
use super::{Teller, say};
use crate::language::Arg;
use crate::model::Role;

impl Teller<'_> {
    pub(super) fn intersection(&mut self, found: &Intersection) {
        self.confinement(found);
        self.end_teaser();
        say!(self, "intersection-result", cover = found.cover, result = self.result());
    }

    fn confinement(&mut self, &Intersection { digit, base, cover }: &Intersection) {
        say!(self, "intersection", base, digit, cover, cells = self.position.places_in(base, digit));
        self.mark_houses([base], Role::Base);
        self.mark_houses([cover], Role::Cover);
        self.mark(base.cells(self.position.layout()), DigitSet::of(digit), Role::Pattern);
    }

    pub(super) fn subset(&mut self, set: &Subset) {
        self.locked_set(set);
        if set.hidden && set.cells.is_pair() && !self.position.rules().has_clues() {
            self.confining_digits(set);
        }
        self.end_teaser();
        if set.hidden {
            say!(self, "hidden-set-why", digits = set.digits);
        } else {
            say!(self, "naked-set-why", cells = set.cells);
        }
        self.conclude();
    }

    /// The digits on the board that keep a hidden set's out of the rest of its house.
    fn confining_digits(&mut self, set: &Subset) {
        let others = (set.houses.cells(self.position.layout()) & self.position.open()) - set.cells;
        let each = Vec::from_iter(set.digits.iter().map(|digit| self.blockers_of(digit, others)));
        let blockers: CellSet = each.iter().map(|&(blockers, _)| blockers).collect();
        if !blockers.is_empty() {
            let digits = Arg::list(self.position.digits_placed(blockers).iter());
            say!(self, "hidden-set-blocked", digits, whole = each.iter().all(|(_, rest)| rest.is_empty()));
            self.picture().mark_cells(blockers, Role::Blocker);
        }
    }

    fn locked_set(&mut self, &Subset { hidden, houses, cells, digits }: &Subset) {
        if hidden {
            say!(self, "hidden-set", houses, digits, cells);
        } else {
            say!(self, "naked-set", houses, cells, digits);
        }
        self.mark_houses(houses, Role::Base);
        self.picture().mark_cells(cells, Role::Pattern);
        self.mark(cells, digits, Role::Pattern);
    }

    pub(super) fn direct(&mut self, &Direct { cause, house, candidate: Candidate { cell, digit } }: &Direct) {
        match &cause {
            Cause::Intersection(found) => self.confinement(found),
            Cause::Hidden(set) => self.locked_set(set),
        }
        self.end_teaser();
        let lost = self.position.places_in(house, digit).without(cell);
        say!(self, "direct-single", digit, cells = lost, house);
        self.conclude();
        self.mark_all(CandidateSet::of_digit(digit, lost), Role::Off, None);
    }

    pub(super) fn fish(&mut self, fish: &Fish) {
        let layout = self.position.layout();
        let Fish { digit, bases, covers } = *fish;
        let (fins, kind) = (fish.fins(self.position), kinds(bases));
        if fins.is_empty() {
            say!(self, "fish", bases, digit, covers);
            self.end_teaser();
            say!(self, "fish-why", bases, kind, digit, covers);
        } else {
            say!(self, "finned-fish", bases, digit, covers, fins);
            if fins.meets(bases.overlap(layout)) {
                say!(self, "fish-shared-fins", cells = fins & bases.overlap(layout));
            }
            self.end_teaser();
            say!(self, "finned-fish-why", fins, bases, kind, digit, covers);
        }
        if self.victims().meets(bases.cells(layout)) {
            say!(self, "fish-cannibal", cells = self.victims() & bases.cells(layout), digit);
        }
        if fins.is_empty() {
            self.conclude();
        } else {
            say!(self, "finned-fish-result", victims = self.victims(), fins, result = self.result());
        }
        self.mark_houses(bases, Role::Base);
        self.mark_houses(covers, Role::Cover);
        self.mark(fish.places(self.position) - fins, DigitSet::of(digit), Role::Pattern);
        self.mark(fins, DigitSet::of(digit), Role::Fin);
    }
}

/// What the catalogue selects on.
fn kinds(houses: HouseSet) -> &'static str {
    let all_in = |view| houses.is_subset(HouseSet::of_view(view));
    [(View::Row, "rows"), (View::Column, "columns")]
        .into_iter()
        .find(|&(view, _)| all_in(view))
        .map_or("houses", |(_, name)| name)
}

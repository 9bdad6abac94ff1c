//! Locked sets across many houses, tridagons and fireworks.

use super::engine::grid::{CLASSIC, CandidateSet, CellSet, DigitSet, House, HouseSet, View};
use super::engine::techniques::exotic::{Firework, LockedSet, Outline, Tridagon};
use super::{Teller, say};
use crate::language::{Arg, Message, msg};
use crate::model::Role;

impl Teller<'_> {
    pub(super) fn multi_sector(&mut self, set: &LockedSet) {
        let (count, of_view) = (set.cells.len(), |houses: HouseSet, view| houses & HouseSet::of_view(view));
        match set.outline {
            Outline::Crossing(lines) => {
                say!(self, "msls", count, rows = of_view(lines, View::Row), columns = of_view(lines, View::Column));
            }
            Outline::Ring(pivots) => say!(self, "sk-loop", pivots, count),
        }
        self.picture().mark_cells(set.cells, Role::Pattern);
        let (houses, mut kinds) = (set.links.into_iter().collect::<HouseSet>(), Vec::new());
        let colors =
            [(View::Row, "A", Role::ColorA), (View::Column, "B", Role::ColorB), (View::Box, "C", Role::ColorC)];
        for (view, color, role) in colors.into_iter().filter(|&(view, ..)| !of_view(houses, view).is_empty()) {
            let link = |house: House| msg!("link-digits", digits = set.digits_in(house), house);
            kinds.push(msg!("links-of-color", links = Arg::list(of_view(houses, view).iter().map(link)), color));
            of_view(houses, view)
                .iter()
                .for_each(|house| self.mark(house.cells(CLASSIC) & set.cells, set.digits_in(house), role));
        }
        say!(self, "locked-links", count, kinds);
        self.end_teaser();
        say!(self, "locked-why", count);
        let inside = self.effect.victims() & CandidateSet::product(set.cells, DigitSet::ALL);
        if !inside.is_empty() {
            say!(self, "locked-twice", candidates = inside.sorted());
        }
        self.conclude();
    }

    pub(super) fn tridagon(&mut self, tridagon: &Tridagon) {
        let [shape, why] = tridagon_story(tridagon);
        shape.iter().for_each(|sentence| self.say(sentence));
        self.end_teaser();
        why.iter().for_each(|sentence| self.say(sentence));
        let guardians = tridagon.guardians(self.position);
        say!(self, "tridagon-guardians", guardians = guardians.sorted());
        match guardians.cells().has_many() {
            true => self.conclude_from(guardians.cells()),
            false => self.conclude(),
        }
        self.mark_houses(tridagon.boxes(), Role::Base);
        self.mark(tridagon.cells(), tridagon.digits, Role::Pattern);
        self.draw_tridagon(tridagon);
    }

    pub(super) fn draw_tridagon(&mut self, tridagon: &Tridagon) {
        self.picture().mark_cells(tridagon.cells(), Role::Pattern);
        self.mark(tridagon.cells(), DigitSet::ALL - tridagon.digits, Role::Fin);
    }

    pub(super) fn firework(&mut self, firework: &Firework) {
        let Firework { corner, wings: [row_wing, column_wing], digits } = *firework;
        let [block, row, column] = corner.homes(CLASSIC);
        say!(self, "firework", block, digits, row, row_wing, column, column_wing);
        self.end_teaser();
        say!(self, "firework-why", block, corner, digits, cells = firework.cells());
        if !self.victims().is_subset(firework.cells()) {
            say!(self, "firework-box", block);
        }
        self.conclude();
        self.mark_houses(firework.lines(), Role::Base);
        self.mark_houses([block], Role::Cover);
        self.picture().mark_cells(firework.cells(), Role::Pattern);
        self.mark(firework.lines().cells(CLASSIC), digits, Role::Pattern);
    }
}

/// What to see, and why it cannot be filled.
pub(super) fn tridagon_story(tridagon: &Tridagon) -> [Vec<Message>; 2] {
    let (boxes, digits) = (tridagon.boxes(), tridagon.digits);
    let diagonals = Arg::list(tridagon.diagonals.map(|(cells, _)| msg!("tridagon-diagonal", cells)));
    let rises: CellSet = tridagon.diagonals.iter().filter(|(_, rises)| *rises).map(|&(cells, _)| cells).collect();
    let rising = boxes.filter(|block| block.cells(CLASSIC).meets(rises));
    [
        vec![msg!("tridagon", boxes, diagonals), msg!("tridagon-slopes", rising, falling = boxes - rising)],
        vec![msg!("tridagon-why", digits), msg!("tridagon-absurd", rising)],
    ]
}

//! Junior and double exocets.

use super::engine::grid::{CLASSIC, CandidateSet, CellSet, Digit, DigitSet, HouseSet, View};
use super::engine::techniques::exotic::{Consequence, DoubleExocet, Exocet};
use super::engine::words::phrases::removals;
use super::{Teller, say};
use crate::language::{Arg, Message, msg};
use crate::model::Role;

impl Teller<'_> {
    pub(super) fn exocet(&mut self, exocet: &Exocet) {
        self.say(&exocet_shape(exocet));
        self.say(&exocet_covers(exocet));
        self.end_teaser();
        say!(self, "exocet-why");
        for (why, victims) in exocet.consequences(self.position) {
            let result = removals(victims);
            match why {
                Consequence::Foreign => say!(self, "exocet-foreign", result),
                Consequence::OneCover(digit) => say!(self, "exocet-one-cover", digit, result),
                Consequence::CoveredLine(target, digit) => {
                    say!(self, "exocet-covered-line", digit, line = target.house(exocet.across), result);
                }
                Consequence::NotInMirror(target) => {
                    say!(self, "exocet-not-in-mirror", target, mirror = exocet.mirror(target), result);
                }
                Consequence::NotInTargets => say!(self, "exocet-not-in-targets", result),
                Consequence::Mirrored(target) => {
                    say!(
                        self,
                        "exocet-mirrored",
                        target,
                        mirror = exocet.mirror(target),
                        cell = victims.cells(),
                        result
                    );
                }
                Consequence::Certain(digits) => say!(self, "exocet-certain", digits, result),
            }
        }
        self.draw_exocets(std::slice::from_ref(exocet));
    }

    pub(super) fn double_exocet(&mut self, double: &DoubleExocet) {
        let [first, second] = &*double.0;
        self.say(&exocet_shape(first));
        self.say(&exocet_covers(first));
        say!(
            self,
            "double-exocet-second",
            base = second.base_cells(),
            digits = second.digits,
            targets = second.target_cells()
        );
        if (first.cross_lines(), first.covers) == (second.cross_lines(), second.covers) {
            say!(self, "double-exocet-alike");
        } else {
            self.say(&exocet_covers(second));
        }
        self.end_teaser();
        say!(self, "exocet-why");
        let [foreign, barred] = double.removals().map(|victims| victims & self.effect.victims());
        if !foreign.is_empty() {
            say!(self, "exocet-foreign", result = removals(foreign));
        }
        let sees = |cells: &_| second.base_cells().is_subset(CellSet::common_peers(*cells, CLASSIC));
        let cells = Some(first.base_cells()).filter(sees).unwrap_or(first.target_cells());
        say!(self, "double-exocet-apart", cells, base = second.base_cells(), digits = double.digits());
        if !(barred - foreign).is_empty() {
            say!(self, "double-exocet-barred", result = removals(barred - foreign));
        }
        self.draw_exocets(&*double.0);
    }

    fn draw_exocets(&mut self, exocets: &[Exocet]) {
        let lines: HouseSet = exocets.iter().map(Exocet::cross_lines).collect();
        let covers: HouseSet = exocets.iter().flat_map(|exocet| exocet.covers).collect();
        self.mark_houses(lines, Role::Base);
        self.mark_houses(covers, Role::Cover);
        exocets.iter().for_each(|exocet| self.draw_base_and_targets(exocet));
        let body = |exocet: &Exocet| CandidateSet::product(exocet.cells() | exocet.s_cells(), exocet.digits);
        let body = exocets.iter().map(body).collect::<CandidateSet>() & self.position.candidates();
        self.mark_all(body, Role::Pattern, None);
    }

    pub(super) fn draw_base_and_targets(&mut self, exocet: &Exocet) {
        self.picture().mark_set(exocet.base_cells());
        self.picture().mark_set(exocet.target_cells());
    }
}

pub(super) fn exocet_shape(exocet: &Exocet) -> Message {
    msg!("exocet", base = exocet.base_cells(), digits = exocet.digits, targets = exocet.target_cells())
}

pub(super) fn exocet_covers(exocet: &Exocet) -> Message {
    let boxes = exocet.band().houses(CLASSIC) & HouseSet::of_view(View::Box);
    msg!("exocet-covers", boxes, lines = exocet.cross_lines(), covers = covers(exocet))
}

/// Digits with the same covers are named together.
pub(super) fn covers(exocet: &Exocet) -> Arg {
    let of = |digit: Digit| exocet.covers[digit.index()];
    let alike = |digit| exocet.digits.filter(|other| of(other) == of(digit));
    let firsts: DigitSet = exocet.digits.filter(|digit| alike(digit).first() == Some(digit));
    Arg::list(firsts.iter().map(|digit| msg!("exocet-cover", digits = alike(digit), houses = of(digit))))
}

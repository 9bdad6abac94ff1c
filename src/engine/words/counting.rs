//! Steps on clues whose digits take turns, point at a place, or count something.

use std::sync::Arc;

use super::clues::MOST_LISTED;
use super::engine::grid::{Cell, CellSet, Circles, Condition, Digit, DigitSet, Domains, View, turns};
use super::{Teller, phrases, say};
use crate::language::{Arg, msg};
use crate::model::{ClueKind, Which};

impl Teller<'_> {
    /// Names a cell that lacks a class, for each class that the cells three apart lose.
    pub(super) fn turns(&mut self, kind: ClueKind, condition: &Arc<Condition>, after: &Domains) {
        self.premises(condition, self.lost(after));
        let classes = turns(kind, self.position.layout().size());
        let alike = (0..3).map(|start| condition.cells.iter().skip(start).step_by(3).copied().collect::<CellSet>());
        let left = |cells: CellSet| {
            let digits = classes.into_iter().filter(|&class| cells.iter().any(|cell| after.of(cell).meets(class)));
            msg!("cells-left", cells, digits = digits.collect::<DigitSet>())
        };
        say!(self, "turns", facts = Arg::list(alike.filter(|cells| cells.meets(after.changed)).map(left)));
    }

    pub(super) fn pill(&mut self, condition: &Arc<Condition>, length: usize, after: &Domains) {
        self.premises(condition, self.lost(after));
        let number = |end: fn(DigitSet) -> Option<Digit>| {
            condition.cells[..length]
                .iter()
                .filter_map(|&cell| end(after.of(cell)))
                .fold(0, |number, digit| 10 * number + usize::from(digit.get()))
        };
        let (least, most) = (number(DigitSet::first), number(DigitSet::last));
        say!(self, "pill-range", least, most, exact = least == most, count = condition.cells.len() - length);
    }

    pub(super) fn indexer(&mut self, condition: &Arc<Condition>, which: Option<Which>, after: &Domains) {
        let (cell, layout) = (condition.cells[0], self.position.layout());
        let digit = Digit::ALL[condition.area.before(cell).len()];
        say!(
            self,
            "index-points",
            cell,
            digit,
            house = cell.home(if which.is_some() { View::Column } else { View::Row }, layout)
        );
        self.index(condition, digit, after);
    }

    /// The condition's first cell says where the digit is.
    pub(super) fn index(&mut self, condition: &Arc<Condition>, digit: Digit, after: &Domains) {
        let (cell, before) = (condition.cells[0], self.position.domains());
        let places = |domains: &Domains| condition.area.filter(|cell| domains.of(cell).contains(digit));
        if after.changed.contains(cell) {
            say!(
                self,
                "index-from-places",
                digit,
                cells = places(&before),
                kept = places(after),
                same = places(&before) == places(after)
            );
        } else {
            say!(self, "index-to-places", fact = self.holds(cell), digit, cells = places(after));
        }
    }

    pub(super) fn x_sum(&mut self, condition: &Arc<Condition>, sum: usize, after: &Domains) {
        self.premises(condition, self.lost(after));
        let (cell, all) = (condition.cells[0], self.position.layout().digits());
        say!(self, "x-sum-firsts", cell, digits = after.of(cell), sum);
        let Some(first) = after.of(cell).only().filter(|first| first.index() > 0) else { return };
        let (cells, rest) = (&condition.cells[1..first.get().into()], sum - usize::from(first.get()));
        let left: DigitSet = cells.iter().map(|&cell| after.of(cell)).collect();
        let sets: Vec<_> = phrases::making(rest, cells.len(), all.without(first) & left).collect();
        let sets = if cells.len() > 1 && sets.len() <= MOST_LISTED { sets } else { Vec::new() };
        say!(
            self,
            "x-sum-rest",
            fact = msg!("fact-make", cells = cells.to_vec(), sum = rest),
            combinations = phrases::combinations(sets, "+")
        );
    }

    pub(super) fn skyscraper(&mut self, condition: &Arc<Condition>, after: &Domains) {
        self.premises(condition, self.lost(after));
        say!(self, "skyscraper-count");
    }

    pub(super) fn ten_line(&mut self, condition: &Arc<Condition>, after: &Domains) {
        self.premises(condition, self.lost(after));
        say!(self, "ten-line-cuts");
    }

    pub(super) fn circles(&mut self, condition: &Condition, count: usize, after: &Domains) {
        let (cells, layout, before) = (&condition.cells[..count], self.position.layout(), self.position.domains());
        let sets = Circles::new(cells, count, layout).sets(&Vec::from_iter(cells.iter().map(|&cell| before.of(cell))));
        let (used, needed) =
            (sets.iter().copied().collect::<DigitSet>(), sets.iter().fold(DigitSet::ALL, |all, &set| all & set));
        let places =
            |digit: Digit| cells.iter().copied().filter(|&cell| before.of(cell).contains(digit)).collect::<CellSet>();
        let houses =
            |digit: Digit, view: View| layout.all_in(view).filter(|house| house.cells(layout).meets(places(digit)));
        let (lost, mut facts, mut is_summed) = (self.lost(after), Vec::new(), false);
        let filled = |cell: &Cell| after.changed.contains(*cell) && !after.of(*cell).has_many();
        for digit in lost.digits() | cells.iter().copied().filter(filled).map(|cell| after.of(cell)).collect() {
            let (number, fewest) = (
                usize::from(digit.get()),
                View::ALL.map(|view| houses(digit, view)).into_iter().min_by_key(|own| own.len()).unwrap_or_default(),
            );
            if places(digit).filter(|cell| !before.of(cell).has_many()).len() == number {
                facts.push(msg!("fact-circles-full", digit));
            } else if fewest.len() < number && !fewest.is_empty() {
                facts.push(msg!("fact-circles-short", digit, houses = fewest));
            } else if needed.contains(digit) && fewest.len() == number {
                facts.push(msg!("fact-circles-tight", digit, houses = fewest));
                is_summed = true;
            } else {
                is_summed |= !used.contains(digit);
            }
        }
        if is_summed {
            let listed = if sets.len() <= MOST_LISTED { sets } else { Vec::new() };
            say!(self, "circles-sum", count, combinations = phrases::combinations(listed, "+"), needed);
        }
        if !facts.is_empty() {
            say!(self, "circles-facts", facts);
        }
    }
}

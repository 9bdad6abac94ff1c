//! Steps that count: the digits of a class in a house, the colors of a line, and the least that some sums can be.

use super::engine::grid::{Cell, CellSet, Digit, DigitSet, Share};
use super::engine::techniques::clues::{Bounds, Count, Culprit, Excess, Polarity, classes};
use super::{Teller, phrases, say};
use crate::language::{Arg, Message, msg};
use crate::model::{ClueKind, Role};

impl Teller<'_> {
    /// It is told of the fewer digits. What holds at least so many of the one class holds at most so many of the other.
    pub(super) fn count(&mut self, found @ &Count { house, digits: [counted, others], ref balance }: &Count) {
        let is_hidden = others.len() < counted.len();
        let (digits, told) = (if is_hidden { others } else { counted }, |share: &Share, count: i32| {
            if is_hidden { share.plus.len().saturating_sub(count as usize) } else { count as usize }
        });
        let is_parity = counted.has_many()
            && others.has_many()
            && classes(self.position.layout())[1].iter().any(|&class| (counted | others) & class == digits);
        say!(self, "count-lacks", house, digits, class = if is_parity { self.class(digits) } else { "other" });
        let is_target = |share: &Share| share.victims == balance.victims();
        for (share, clue) in found.groups().filter(|(share, _)| !is_target(share) && share.least > 0) {
            let (sets, count) = (self.few_sets(clue, share.plus, |_| true), told(share, share.least));
            say!(self, "count-group", clue = self.name(clue), cells = share.plus, sets, at_most = is_hidden, count);
        }
        let loose = |has_counted: bool| -> CellSet {
            let shares = balance.shares.iter().filter(|share| share.by.is_none() && (share.least > 0) == has_counted);
            shares.map(|share| share.plus).collect::<CellSet>() & self.position.open()
        };
        let cells =
            if is_hidden { loose(false).filter(|cell| self.position.marks(cell).meets(others)) } else { loose(true) };
        match is_hidden {
            true => say!(
                self,
                "count-places",
                cells,
                groups = found.groups().map(|(share, _)| share.plus).collect::<CellSet>()
            ),
            false if !cells.is_empty() => say!(self, "count-bound", cells),
            false => {}
        }
        self.end_teaser();
        for share in balance.shares.iter().filter(|share| !share.victims.is_empty()) {
            let most = share.least + balance.spare;
            let Some(clue) = &share.by else {
                say!(self, "count-rest", is_hidden);
                continue;
            };
            let sets = self.few_sets(clue, share.plus, |way| {
                way.iter().filter(|&&digit| counted.contains(digit)).count() as i32 <= most
            });
            say!(
                self,
                "count-held",
                clue = self.name(clue),
                cells = share.plus,
                sets,
                at_least = is_hidden,
                count = told(share, most)
            );
        }
        self.conclude();
        self.mark_houses([house], Role::Base);
        for (share, _) in found.groups() {
            self.picture().mark_set(share.plus);
            self.mark(share.plus, DigitSet::ALL, Role::Pattern);
        }
        self.picture().mark_cells(cells, Role::Pattern);
        self.mark(cells, digits, Role::Pattern);
    }

    fn class(&self, digits: DigitSet) -> &'static str {
        let [[low, _], [odd, even]] = classes(self.position.layout());
        match digits {
            _ if digits.is_subset(odd) => "odd",
            _ if digits.is_subset(even) => "even",
            _ if digits.is_subset(low) => "low",
            _ => "high",
        }
    }

    pub(super) fn polarity(&mut self, &Polarity { classes, ref ties, wrong, ref excess, .. }: &Polarity) {
        let mut clues = Vec::new();
        ties.iter()
            .map(|tie| self.name(&tie.clue))
            .for_each(|name| clues.extend((!clues.contains(&name)).then_some(name)));
        let are = |colors: [CellSet; 2]| -> Vec<Message> {
            let sides = (0..2).filter(|&side| !colors[side].is_empty());
            sides.map(|side| msg!("fact-of-class", cells = colors[side], class = self.class(classes[side]))).collect()
        };
        let (supposed, right) = (are(wrong).into_iter().take(1).collect::<Vec<_>>(), are([wrong[1], wrong[0]]));
        let [one, other] = classes.map(phrases::runs);
        say!(self, "polarity", clues, class = self.class(classes[0]), one, other);
        self.end_teaser();
        match excess {
            Excess::House(house, balance) => {
                let digits = balance.counted.unwrap_or_default();
                let held = balance.shares.iter().filter(|share| share.least > 0);
                let (pairs, cells): (Vec<_>, Vec<_>) = held.partition(|share| share.by.is_some());
                let pairs = Arg::list(pairs.iter().map(|share| msg!("one-of-pair", cells = share.plus)));
                let (cells, count) = (
                    cells.iter().map(|share| share.plus).collect::<CellSet>(),
                    digits.len() + (-balance.spare) as usize,
                );
                say!(
                    self,
                    "polarity-house",
                    supposed,
                    house = *house,
                    count,
                    digits = phrases::runs(digits),
                    cells,
                    pairs
                );
                self.mark_houses([*house], Role::Base);
            }
            Excess::Clue(clue) => {
                let mut after = self.position.domains();
                (0..2).for_each(|side| wrong[side].iter().for_each(|cell| _ = after.keep(cell, classes[side])));
                say!(
                    self,
                    "polarity-clue",
                    supposed,
                    harm = self.harm(&Culprit::Clue(clue.clone()), self.wanted_by(clue, &after))
                );
            }
        }
        say!(self, "polarity-right", right = Arg::list(right.into_iter().rev()));
        self.mark(wrong[1], classes[0], Role::ColorA);
        self.mark(wrong[0], classes[1], Role::ColorB);
    }

    pub(super) fn joint_bounds(&mut self, found @ Bounds { reckoning, balance }: &Bounds) {
        let (sign, grid, open) = (self.terms(found), self.position.grid(), self.position.open());
        let shares: Vec<_> = balance.shares.iter().filter(|share| share.cells().meets(open)).collect();
        let placed = (found.cells() - open)
            .iter()
            .map(|cell| -i32::from(reckoning.weights[cell.index()]) * i32::from(grid.get(cell).map_or(0, Digit::get)));
        let total = phrases::arithmetic(
            [reckoning.total].into_iter().chain(placed).filter(|&term| term != 0).map(|term| sign * term),
        );
        let sum = multiples(
            (found.cells() & open)
                .iter()
                .map(|cell| (sign * i32::from(reckoning.weights[cell.index()]), cell))
                .collect(),
        );
        say!(self, "bounds-left", has_digits = !found.cells().is_subset(open), sum, total);
        self.end_teaser();
        let fact = |share: &&Share| {
            let fact = match (&share.by, share.least.unsigned_abs() as usize) {
                (Some(_), sum) => msg!("fact-rises", cell = share.plus, other = share.minus, sum),
                (None, sum) if share.minus.is_empty() => msg!("fact-make-at-least", cells = share.plus, sum),
                (None, sum) => msg!("fact-make-at-most", cells = share.minus, sum),
            };
            if share.times > 1 { msg!("counted-times", fact, times = share.times as usize) } else { fact }
        };
        let mut terms: Vec<_> =
            shares.iter().flat_map(|share| vec![sign * share.least; share.times as usize]).collect();
        terms.sort_by_key(|&term| term < 0);
        let (facts, spare) = (Arg::list(shares.iter().map(fact)), balance.spare as usize);
        say!(self, "bounds-spare", facts, at_most = sign < 0, terms = phrases::arithmetic(terms), spare);
        self.conclude();
        self.mark_houses(reckoning.houses[0], Role::Base);
        self.mark_houses(reckoning.houses[1], Role::Cover);
        let sums: CellSet = reckoning.sums.iter().flatten().map(|sum| sum.area).collect();
        self.picture().mark_cells(sums - found.cells(), Role::Cover);
        for share in shares {
            if share.cells().has_many() {
                self.picture().mark_set(share.cells())
            } else {
                self.picture().mark_cells(share.cells(), Role::Pattern)
            }
            self.mark(share.cells(), DigitSet::ALL, Role::Pattern);
        }
    }

    /// The houses and sums that are added and subtracted, and what they come to. Gives -1 if that is told turned round.
    fn terms(&mut self, Bounds { reckoning, .. }: &Bounds) -> i32 {
        let (houses, each) = (reckoning.houses, self.position.layout().digits().sum() as i32);
        // The side with more houses, or else more sums, is the one that is added.
        let size = |side: usize| (houses[side].len(), reckoning.sums[side].len());
        let first = usize::from(size(1) > size(0));
        let mut terms = Vec::new();
        let [added, subtracted] = [(first, 1), (1 - first, -1)].map(|(side, sign)| {
            let (cages, others): (Vec<_>, Vec<_>) =
                reckoning.sums[side].iter().partition(|sum| self.kind(sum) == Some(ClueKind::Cage));
            let totals = cages.iter().chain(&others).filter_map(|sum| sum.equation()).map(|equation| equation.total);
            terms.extend(
                [each * houses[side].len() as i32]
                    .into_iter()
                    .chain(totals)
                    .filter(|&total| total != 0)
                    .map(|total| sign * total),
            );
            let firsts = cages.iter().filter_map(|cage| cage.area.first());
            let cages = (!cages.is_empty()).then(|| Arg::from(msg!("cages-at", cells = Arg::list(firsts))));
            let named = others.iter().map(|sum| match sum.sides() {
                [cells, others] if self.kind(sum) == Some(ClueKind::RegionSum) => {
                    msg!("equal-stretches", cells = cells.to_vec(), others = others.to_vec())
                }
                _ => self.name(sum),
            });
            let houses = (!houses[side].is_empty()).then(|| Arg::from(houses[side]));
            Arg::list(houses.into_iter().chain(cages).chain(named.map(Arg::from)))
        });
        say!(self, "bounds-terms", added, subtracted, terms = (terms.len() > 1).then(|| phrases::arithmetic(terms)));
        [1, -1][first]
    }
}

/// `2×r1c3 + r2c1 − r1c4`
fn multiples(mut terms: Vec<(i32, Cell)>) -> String {
    terms.sort_by_key(|&(times, _)| times < 0);
    let written = |&(times, cell): &(i32, Cell)| {
        let sign = if times < 0 { '−' } else { '+' };
        if times.abs() > 1 { format!("{sign} {}×{cell}", times.abs()) } else { format!("{sign} {cell}") }
    };
    terms.iter().map(written).collect::<Vec<_>>().join(" ").trim_start_matches("+ ").to_owned()
}

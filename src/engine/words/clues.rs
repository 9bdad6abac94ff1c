//! Steps that use a clue: what it says, what that leaves, and what follows.

use std::collections::BTreeSet;
use std::slice;
use std::sync::Arc;

use super::engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Combinations, Condition, Digit, DigitSet, Domains, Origin, Ways,
};
use super::engine::techniques::clues::{Line, Narrowing, Partners, Pointer};
use super::engine::words::phrases;
use super::{Teller, say};
use crate::language::{Arg, Message, msg};
use crate::model::{Clue, ClueKind, Role};

/// Longer lists of combinations or of ways are not spelled out.
pub(super) const MOST_LISTED: usize = 6;

impl Teller<'_> {
    pub(super) fn narrowing(&mut self, pattern @ Narrowing { condition, .. }: &Narrowing) {
        let after = pattern.narrowed(self.position);
        self.introduce(condition);
        self.end_teaser();
        match condition.clue().map(|index| &self.position.rules().clues()[index]) {
            _ if condition.equation().is_some() => return self.sum(condition, &after),
            Some(Clue::Odd(_) | Clue::Even(_)) => {}
            Some(Clue::Thermo(_)) => self.thermo(&condition.cells, &after),
            Some(Clue::Between(_)) => self.between(&condition.cells, &after),
            Some(Clue::Renban(_)) => self.renban(condition, &after),
            Some(&Clue::Sandwich(_, sum)) => self.sandwich(&condition.cells, sum as usize, &after),
            Some(Clue::Quadruple(_, digits)) => self.quadruple(condition, digits),
            Some(Clue::Nabner(_) | Clue::Table(..)) => self.ways_or_premises(condition),
            Some(clue @ (Clue::Entropic(_) | Clue::Modular(_))) => self.turns(clue.kind(), condition, &after),
            Some(&Clue::Arrow(_, Some(pill))) => self.pill(condition, pill as usize, &after),
            Some(&Clue::Indexer(_, which)) => self.indexer(condition, which, &after),
            Some(&Clue::NumberedRoom(_, value)) => self.index(condition, Digit::ALL[value as usize - 1], &after),
            Some(&Clue::XSum(_, sum)) => self.x_sum(condition, sum as usize, &after),
            Some(Clue::Skyscraper(..)) => self.skyscraper(condition, &after),
            Some(Clue::TenLine(..)) => self.ten_line(condition, &after),
            Some(Clue::Circles(cells)) => self.circles(condition, cells.len(), &after),
            _ => self.premises(condition, self.lost(&after)),
        }
        self.conclude();
    }

    pub(super) fn pointer(&mut self, Pointer { condition, .. }: &Pointer) {
        let (victims, after) = (self.effect.victims(), Narrowing::narrow(condition, self.position));
        self.introduce(condition);
        self.what_is_left(condition);
        match self.kind(condition) {
            Some(ClueKind::Renban) => _ = self.runs(condition),
            Some(ClueKind::Quadruple) => {}
            _ if self.viable_combinations(condition).is_some() => {}
            _ => self.ways_or_premises(condition),
        }
        let places = |digit| (condition.area & self.position.open()).filter(|cell| after.of(cell).contains(digit));
        let cells: CellSet = victims.digits().iter().map(places).collect();
        let is_seen = victims
            .digits()
            .iter()
            .all(|digit| victims[digit].is_subset(places(digit).common_peers(self.position.layout())));
        say!(self, "needs-digits", digits = victims.digits(), cells);
        self.end_teaser();
        if is_seen { self.conclude() } else { say!(self, "needs-digit-result", result = self.result()) }
    }

    pub(super) fn kind(&self, condition: &Condition) -> Option<ClueKind> {
        condition.clue().map(|index| self.position.rules().clues()[index].kind())
    }

    /// A clue, or a hidden cage that has been worked out.
    pub(super) fn name(&self, condition: &Condition) -> Message {
        match condition.cage_sum().filter(|_| condition.clue().is_none()) {
            Some(sum) => msg!("hidden-cage", sum, cell = condition.area.first()),
            None => phrases::condition(condition, self.position.rules()),
        }
    }

    /// The digits that some cells of a clue can have, each set as `1+4`, if those are few.
    pub(super) fn few_sets(
        &self,
        condition: &Arc<Condition>,
        cells: CellSet,
        keep: impl Fn(&[Digit]) -> bool,
    ) -> Vec<String> {
        let ways = Ways::new(slice::from_ref(condition), cells, &self.position.domains(), self.position.layout());
        let written = |ways: &Ways| {
            ways.iter().filter(|way| keep(way)).map(|way| written(condition, ways.candidates(way))).collect()
        };
        let sets: BTreeSet<_> = ways.as_ref().map(written).unwrap_or_default();
        if sets.len() <= MOST_LISTED { sets.into_iter().collect() } else { Vec::new() }
    }

    fn ways_or_premises(&mut self, condition: &Arc<Condition>) {
        let cells = condition.area & self.position.open();
        match self.few_sets(condition, cells, |_| true) {
            sets if sets.is_empty() => self.premises(condition, self.effect.victims()),
            sets => say!(self, "can-only-be", cells, sets),
        }
    }

    pub(super) fn line_of_pairs(&mut self, line: &Line) {
        let (rules, mut changed, mut sources) = (self.position.rules(), CellSet::EMPTY, CellSet::EMPTY);
        let mut cells = CellSet::EMPTY;
        line.follow(self.position, |pair, before, lost| {
            let mut unfilled = Domains::all(rules.layout());
            pair.narrow(&mut unfilled);
            let is_source =
                |cell| !(unfilled.of(cell) - before.of(cell)).is_empty() && lost.cells() != CellSet::of(cell);
            sources |= (pair.area - changed).filter(is_source);
            (changed, cells) = (changed | lost.cells(), cells | pair.area);
        });
        say!(self, "clue-says", clue = rules.clues()[line.clue].name(rules.size()));
        self.end_teaser();
        if !sources.is_empty() {
            say!(self, "along-the-line", facts = Arg::list(sources.iter().map(|cell| self.holds(cell))));
        }
        self.conclude();
        self.picture().mark_cells(cells, Role::Pattern);
        self.mark(sources, DigitSet::ALL, Role::Pattern);
    }

    pub(super) fn clue_pair(&mut self, pattern @ &Partners { clue, source }: &Partners) {
        let (rules, position) = (self.position.rules(), self.position);
        say!(self, "clue-says", clue = rules.clues()[clue].name(rules.size()));
        let (cells, mut is_told) = (self.victims() | CellSet::from_iter(source), false);
        match source.map(|cell| (cell, position.domains().of(cell))) {
            None => say!(self, "partners-none", digits = self.effect.victims().digits()),
            Some((cell, digits)) => {
                self.end_teaser();
                let partners: DigitSet =
                    pattern.losses(position).map(|(pair, _)| partners_of(pair, cell, digits, rules.size())).collect();
                let barred = DigitSet::up_to(rules.size()) - partners;
                if barred.len() < partners.len() {
                    say!(
                        self,
                        "partners-barred",
                        cell,
                        digits,
                        others = self.victims(),
                        barred = self.effect.victims().digits()
                    );
                    is_told = true;
                } else {
                    say!(self, "partners-left", cell, digits, others = self.victims(), partners);
                }
            }
        }
        if !is_told {
            self.conclude();
        }
        self.picture().mark_cells(cells, Role::Pattern);
        self.mark(CellSet::from_iter(source), DigitSet::ALL, Role::Pattern);
    }

    /// Says what the condition demands, and marks its cells.
    pub(super) fn introduce(&mut self, condition: &Condition) {
        let rules = self.position.rules();
        match (&condition.origin, condition.sides()) {
            (&Origin::Clue(index), _) => say!(self, "clue-says", clue = rules.clues()[index].name(rules.size())),
            (Origin::Stretches(..), [cells, others]) => {
                say!(
                    self,
                    "stretches",
                    clue = phrases::condition(condition, rules),
                    cells = cells.to_vec(),
                    others = others.to_vec()
                );
            }
            // It has been worked out at the start.
            (Origin::Houses(..), _) => {}
        }
        let area = match condition.clue().map(|index| &rules.clues()[index]) {
            Some(circles @ Clue::Circles(_)) => circles.area().into(),
            _ => condition.area,
        };
        self.picture().mark_cells(area, Role::Pattern);
        // A hint must not show which digit is left for the one open cell.
        if self.effect.placement().is_none() || (area & self.position.open()).len() > 1 {
            self.mark(area, DigitSet::ALL, Role::Pattern);
        }
    }

    /// What the condition's cells lose, even where that is told as a placement.
    pub(super) fn lost(&self, after: &Domains) -> CandidateSet {
        after.lost_since(&self.position.domains())
    }

    /// Names each cell that holds back the cells after it, or those before it.
    fn thermo(&mut self, cells: &[Cell], after: &Domains) {
        let (before, all) = (self.position.domains(), self.position.layout().digits());
        let (mut facts, mut gaps) = (Vec::new(), Vec::new());
        for (end, is_low) in [(DigitSet::first as fn(_) -> _, true), (DigitSet::last, false)] {
            let has_moved = |cell: Cell| end(before.of(cell)) != end(after.of(cell));
            for pair in cells.windows(2) {
                let [source, next] = if is_low { [pair[0], pair[1]] } else { [pair[1], pair[0]] };
                if let Some((from, to)) = end(after.of(source)).zip(end(after.of(next))).filter(|_| has_moved(next)) {
                    let digits = all.after(from.min(to)).before(from.max(to));
                    gaps.extend((!digits.is_empty()).then(|| msg!("fact-is-none-of", cell = next, digits)));
                }
                let Some(digit) = end(before.of(source)).filter(|_| has_moved(next) && !has_moved(source)) else {
                    continue;
                };
                facts.push(match (before.of(source).has_many(), is_low) {
                    (false, _) => Some(msg!("fact-is", cell = source, digit)),
                    _ if Some(digit) == end(all) => None,
                    (true, true) => Some(msg!("fact-at-least", cell = source, digit)),
                    (true, false) => Some(msg!("fact-at-most", cell = source, digit)),
                });
            }
        }
        facts.dedup();
        if facts.contains(&None) {
            say!(self, "thermo-room", count = cells.len(), most = all.len() + 1 - cells.len());
        }
        let facts: Vec<_> = facts.into_iter().flatten().chain(gaps).collect();
        if !facts.is_empty() {
            say!(self, "thermo-held", facts);
        }
    }

    fn between(&mut self, cells: &[Cell], after: &Domains) {
        let (ends, lost) = (CellSet::of(cells[0]).with(cells[cells.len() - 1]), self.lost(after));
        for cell in ends & lost.cells() {
            say!(self, "between-end", cell, digits = lost.digits_in(cell));
        }
        let digits: DigitSet = ends.iter().map(|end| after.of(end)).collect();
        if !lost.cells().is_subset(ends) {
            say!(self, "between-line", least = digits.first(), most = digits.last());
        }
    }

    /// Says which runs are left, and why.
    fn runs(&mut self, condition: &Condition) -> Vec<DigitSet> {
        let (count, open) = (condition.cells.len(), condition.area & self.position.open());
        let (size, placed) = (self.position.layout().size(), self.position.digits_placed(condition.area).digits());
        let all = (0..=size - count).map(|start| DigitSet::up_to(start + count) - DigitSet::up_to(start));
        let marks: Vec<_> = open.iter().map(|cell| self.position.marks(cell)).collect();
        let fits = |run: &DigitSet| Combinations::fitting(&marks).iter().any(|own| own == *run - placed);
        let (runs, blocked): (Vec<_>, Vec<_>) = all.filter(|&run| placed.is_subset(run)).partition(fits);
        let has = (!placed.is_empty()).then(|| msg!("fact-it-has", digits = placed));
        let facts: Vec<_> =
            has.into_iter().chain(self.blockers(open, blocked.iter().map(|&run| run - placed).collect())).collect();
        let listed =
            Arg::list(runs.iter().map(|run| run.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("-")));
        say!(self, "renban-runs", facts, runs = listed);
        runs.into_iter().map(|run| run - placed).collect()
    }

    fn renban(&mut self, condition: &Condition, after: &Domains) {
        let (runs, open) = (self.runs(condition), condition.area & self.position.open());
        self.misplaced(open, &runs, self.lost(after) & CandidateSet::product(open, runs.iter().copied().collect()));
    }

    fn quadruple(&mut self, condition: &Condition, listed: &[u32]) {
        let mut digits: Vec<_> = listed.iter().filter_map(|&digit| Digit::new(digit as u8)).collect();
        for placed in self.position.digits_placed(condition.area).iter() {
            digits.iter().position(|&digit| digit == placed.digit).map(|place| digits.remove(place));
        }
        // The fewest of them that leave their places no room for another digit.
        let places = |some: DigitSet| condition.area.filter(|cell| self.position.marks(cell).meets(some));
        let is_tight =
            |&some: &DigitSet| places(some).len() == digits.iter().filter(|&&digit| some.contains(digit)).count();
        let mut left = self.effect.cleared(self.position.layout()).cells() & condition.area;
        let mut tight: Vec<_> = DigitSet::from_iter(digits.clone()).subsets().filter(is_tight).collect();
        tight.sort_by_key(|some| some.len());
        tight.retain(|&some| {
            places(some).meets(left) && {
                left -= places(some);
                true
            }
        });
        let facts: Vec<_> =
            tight.into_iter().map(|some| msg!("fact-fit-only", digits = some, cells = places(some))).collect();
        if !facts.is_empty() {
            say!(self, "as-it-is", facts);
        }
    }
}

/// A way to fill a condition, whatever its order: `1+4`, or `3+4=7` for an arrow.
pub(super) fn written(condition: &Condition, way: impl Iterator<Item = Candidate>) -> String {
    let (way, joint) = (Vec::from_iter(way), if condition.equation().is_some() { "+" } else { "/" });
    let [added, subtracted] = condition.sides().map(|side| {
        let mut digits: Vec<_> =
            way.iter().filter(|own| side.contains(&own.cell)).map(|own| own.digit.to_string()).collect();
        digits.sort_unstable();
        digits.join(joint)
    });
    let is_equal =
        way.len() == condition.cells.len() && condition.equation().is_some_and(|equation| equation.total == 0);
    match added.is_empty() || subtracted.is_empty() {
        true => added + &subtracted,
        false => format!("{added}{}{subtracted}", if is_equal { "=" } else { "|" }),
    }
}

/// The digits that a pair's other cell may have with some of these.
fn partners_of(pair: &Condition, cell: Cell, digits: DigitSet, size: usize) -> DigitSet {
    let mut domains = Domains { marks: [DigitSet::up_to(size); Cell::COUNT], changed: CellSet::EMPTY };
    domains.keep(cell, digits);
    pair.narrow(&mut domains);
    pair.area.without(cell).iter().map(|other| domains.of(other)).collect()
}

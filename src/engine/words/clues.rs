//! Steps that use a clue: what it says, what that leaves, and what follows.

use super::{Teller, say};
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Combinations, Condition, DigitSet, Domains, Origin};
use crate::engine::techniques::clues::{Conflict, Culprit, Narrowing, Partners, Pointer};
use crate::engine::words::phrases;
use crate::language::{Arg, msg};
use crate::model::{ClueKind, Role};

/// Longer lists of combinations or of ways are counted, not spelled out.
pub(super) const MOST_LISTED: usize = 6;

impl Teller<'_> {
    pub(super) fn narrowing(&mut self, pattern @ Narrowing { condition, .. }: &Narrowing) {
        let after = pattern.narrowed(self.position);
        self.introduce(condition);
        self.end_teaser();
        match condition.clue().map(|index| self.position.rules().clues()[index].kind()) {
            _ if condition.equation().is_some() => return self.sum(condition, &after),
            Some(ClueKind::Odd | ClueKind::Even) => {}
            Some(ClueKind::Thermo) => self.thermo(&condition.cells, &after),
            Some(ClueKind::Between) => self.between(&condition.cells, &after),
            Some(ClueKind::Renban) => self.renban(condition),
            Some(ClueKind::Sandwich) => self.sandwich(condition, &after),
            _ => self.no_way(self.lost(&after)),
        }
        self.conclude();
    }

    pub(super) fn pointer(&mut self, Pointer { condition, digit, .. }: &Pointer) {
        let (digit, after) = (*digit, Narrowing::narrow(condition, self.position));
        self.introduce(condition);
        self.what_is_left(condition);
        self.viable_combinations(condition);
        let places = (condition.area & self.position.open()).filter(|cell| after.of(cell).contains(digit));
        say!(self, "needs-digit", digit, cells = places);
        self.end_teaser();
        if self.victims().is_subset(places.common_peers(self.position.layout())) {
            self.conclude_from(places);
        } else {
            say!(self, "needs-digit-result", digit, victims = self.victims(), result = self.result());
        }
    }

    pub(super) fn clue_pair(&mut self, pattern @ &Partners { clue, source }: &Partners) {
        let (rules, position) = (self.position.rules(), self.position);
        say!(self, "clue-says", clue = rules.clues()[clue].name(rules.size()));
        let cells = self.victims() | CellSet::from_iter(source);
        match source.map(|cell| (cell, position.domains().of(cell))) {
            None => say!(self, "partners-none", digits = self.effect.victims().digits()),
            Some((cell, digits)) => {
                self.end_teaser();
                let partners: DigitSet =
                    pattern.losses(position).map(|(pair, _)| partners_of(pair, cell, digits, rules.size())).collect();
                let barred = DigitSet::up_to(rules.size()) - partners;
                if barred.len() < partners.len() {
                    say!(self, "partners-barred", cell, digits, others = self.victims(), barred);
                } else {
                    say!(self, "partners-left", cell, digits, others = self.victims(), partners);
                }
            }
        }
        self.conclude();
        self.picture().mark_cells(cells, Role::Pattern);
        self.mark(CellSet::from_iter(source), DigitSet::ALL, Role::Pattern);
    }

    pub(super) fn conflict(&mut self, conflict @ Conflict { condition, ways, .. }: &Conflict) {
        self.introduce(condition);
        self.what_is_left(condition);
        for culprit in conflict.culprits() {
            let (rules, cells) = (self.position.rules(), condition.area & self.position.open());
            let harm = match culprit {
                &Culprit::Cell(cell) => msg!("harm-cell", cell, digits = self.position.marks(cell)),
                Culprit::Clue(other) => msg!("harm-clue", clue = phrases::condition(other, rules)),
            };
            let own: Vec<_> = ways.iter().filter(|(_, own)| own == culprit).map(|(way, _)| way).collect();
            if own.len() <= MOST_LISTED {
                let written =
                    |way: &&Vec<Candidate>| way.iter().map(|part| part.digit.to_string()).collect::<Vec<_>>().join("-");
                say!(self, "conflict-ways", cells, ways = Arg::list(own.iter().map(written)), harm);
            } else {
                say!(self, "conflict-many-ways", cells, count = own.len(), harm);
            }
            self.picture().mark_set(culprit.cells() - condition.area);
            self.mark(culprit.cells(), DigitSet::ALL, Role::Pattern);
        }
        self.end_teaser();
        say!(self, "conflict-result", result = self.result());
    }

    /// Says what the condition demands, and marks its cells.
    fn introduce(&mut self, condition: &Condition) {
        let rules = self.position.rules();
        match (&condition.origin, condition.sides()) {
            (Origin::Clue(_), _) => say!(self, "clue-says", clue = phrases::condition(condition, rules)),
            (Origin::Stretches(..), [cells, others]) => {
                say!(
                    self,
                    "stretches",
                    clue = phrases::condition(condition, rules),
                    cells = cells.to_vec(),
                    others = others.to_vec()
                );
            }
            (&Origin::Houses(houses, _), _) => self.rule_of_45(condition, houses),
        }
        self.picture().mark_cells(condition.area, Role::Pattern);
        // A hint must not show which digit is left for the one open cell.
        if self.effect.placement().is_none() || (condition.area & self.position.open()).len() > 1 {
            self.mark(condition.area, DigitSet::ALL, Role::Pattern);
        }
    }

    /// What the condition's cells lose, even where that is told as a placement.
    pub(super) fn lost(&self, after: &Domains) -> CandidateSet {
        after.lost_since(&self.position.domains())
    }

    /// The last resort, for candidates that no simpler reason covers.
    pub(super) fn no_way(&mut self, victims: CandidateSet) {
        if victims.cells().len() > 3 {
            say!(self, "no-way-with-others");
        } else if !victims.is_empty() {
            let facts =
                victims.cells().iter().map(|cell| msg!("fact-is-one-of", cell, digits = victims.digits_in(cell)));
            say!(self, "no-way-if", facts = Arg::list(facts));
        }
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

    fn renban(&mut self, condition: &Condition) {
        let marks: Vec<_> = condition.cells.iter().map(|&cell| self.position.domains().of(cell)).collect();
        let is_run = |digits: &DigitSet| {
            digits.first().zip(digits.last()).is_some_and(|(least, most)| most.index() - least.index() < digits.len())
        };
        let runs: Vec<_> = Combinations::fitting(&marks).iter().filter(is_run).collect();
        let used: DigitSet = runs.iter().copied().collect();
        say!(self, "renban-runs", runs = phrases::combinations(runs, "-"));
        let lost = self.lost(&Narrowing::narrow(condition, self.position));
        self.no_way(lost & CandidateSet::product(condition.area, used));
    }

    fn sandwich(&mut self, condition: &Condition, after: &Domains) {
        let (rules, size) = (self.position.rules(), self.position.rules().size());
        let sum = condition.clue().and_then(|index| rules.clues()[index].sum()).unwrap_or_default() as usize;
        let fillings = DigitSet::up_to(size - 1) - DigitSet::up_to(1);
        let ways: Vec<_> = (1..size).flat_map(|count| phrases::making(sum, count, fillings)).collect();
        let counts = (1..size).filter(|&count| ways.iter().any(|way| way.len() == count));
        match ways.len() {
            0 => say!(self, "sandwich-empty", size),
            1..=MOST_LISTED => say!(self, "sandwich-fillings", combinations = phrases::combinations(ways, "+")),
            _ => say!(self, "sandwich-lengths", counts = Arg::list(counts)),
        }
        let crusts = DigitSet::up_to(size) - fillings;
        say!(self, "sandwich-crusts", size, cells = condition.area.filter(|cell| after.of(cell).meets(crusts)));
        self.no_way(self.lost(after) - CandidateSet::product(condition.area, crusts));
    }
}

/// The digits that a pair's other cell may have with some of these.
fn partners_of(pair: &Condition, cell: Cell, digits: DigitSet, size: usize) -> DigitSet {
    let mut domains = Domains { marks: [DigitSet::up_to(size); 81], changed: CellSet::EMPTY };
    domains.keep(cell, digits);
    pair.narrow(&mut domains);
    pair.area.without(cell).iter().map(|other| domains.of(other)).collect()
}

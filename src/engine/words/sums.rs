//! Sums, told by their combinations or by their bounds.

use super::clues::MOST_LISTED;
use super::engine::grid::{
    CandidateSet, Cell, CellSet, Combinations, Condition, Digit, DigitSet, Domains, Origin, bits,
};
use super::engine::words::phrases;
use super::reasons::MOST_REASONS;
use super::{Teller, say};
use crate::language::{Message, msg};
use crate::model::{ClueKind, Role};

impl Teller<'_> {
    /// Works out a sum by the rule of 45, unless an earlier step has.
    pub(super) fn hidden_cage(&mut self, condition: &Condition, is_known: bool) {
        let (Origin::Houses(houses, clues), Some(equation)) = (&condition.origin, condition.equation()) else { return };
        let ([innies, outies], houses, rules) = (condition.sides(), *houses, self.position.rules());
        let fact = match condition.cells[..] {
            // A hint stops here, and must leave the digit to the player.
            [cell] => msg!("fact-make-up", cell),
            _ => phrases::balance([innies.to_vec(), outies.to_vec()], equation.total),
        };
        self.mark_houses(houses, Role::Base);
        if is_known {
            return say!(self, "hidden-again", houses, fact);
        }
        let own = rules.conditions().iter().filter(|own| own.clue().is_some_and(|clue| clues.contains(&clue)));
        let cages = phrases::arithmetic(own.clone().filter_map(|own| Some(own.equation()?.total)));
        let sum = houses.len() * self.position.layout().digits().sum();
        if own.clone().filter_map(|own| own.clue()).any(|clue| rules.clues()[clue].kind() != ClueKind::Cage) {
            say!(self, "as-cages");
        }
        match (innies, outies) {
            (_, []) => say!(self, "innies", houses, sum, cages, fact),
            ([], _) => say!(self, "outies", houses, sum, cages, fact),
            _ => say!(
                self,
                "innies-and-outies",
                houses,
                sum,
                cages,
                innies = innies.to_vec(),
                outies = outies.to_vec(),
                fact
            ),
        }
        self.picture().mark_cells(own.map(|own| own.area).collect::<CellSet>() - condition.area, Role::Cover);
    }

    pub(super) fn sum(&mut self, condition: &Condition, after: &Domains) {
        self.what_is_left(condition);
        let (open, lost) = (condition.area & self.position.open(), self.lost(after));
        if self.effect.placement().is_some() && open.len() == 1 && open != condition.area {
            return;
        }
        if let Some(facts) = self.missing_partners(condition, lost) {
            say!(self, "as-it-is", facts);
        } else if open.len() > 1 {
            match self.viable_combinations(condition) {
                Some(sets) => {
                    self.misplaced(open, &sets, lost & CandidateSet::product(open, sets.iter().copied().collect()))
                }
                None if self.bounds(condition, lost) => return,
                None => {}
            }
        }
        self.conclude();
    }

    /// Of two open cells with a sum, where each digit that goes lacks its partner in the other: those partners.
    fn missing_partners(&self, condition: &Condition, lost: CandidateSet) -> Option<Vec<Message>> {
        let (open, total) = self.remainder(condition).filter(|(open, _)| open.iter().any(Vec::is_empty))?;
        let [one, two] = <[Cell; 2]>::try_from(open.concat()).ok().filter(|[one, two]| one != two)?;
        let mut facts = Vec::new();
        for [cell, other] in [[one, two], [two, one]].into_iter().filter(|[cell, _]| lost.cells().contains(*cell)) {
            let gone = self.position.layout().digits() - self.position.marks(other);
            let partner = |digit: Digit| gone.iter().find(|own| i32::from(own.get() + digit.get()) == total.abs());
            let digits: DigitSet = lost.digits_in(cell).iter().map(partner).collect::<Option<_>>()?;
            facts.push(msg!("fact-is-none-of", cell = other, digits));
        }
        Some(facts)
    }

    /// The open cells of each side, and what the first less the second must make.
    fn remainder(&self, condition: &Condition) -> Option<([Vec<Cell>; 2], i32)> {
        let (grid, sides) = (self.position.grid(), condition.sides());
        let filled = sides.map(|side| {
            side.iter().filter_map(|&cell| grid.get(cell)).map(|digit| i32::from(digit.get())).sum::<i32>()
        });
        let open = sides.map(|side| side.iter().copied().filter(|&cell| grid.get(cell).is_none()).collect());
        Some((open, condition.equation()?.total - filled[0] + filled[1]))
    }

    pub(super) fn what_is_left(&mut self, condition: &Condition) {
        let filled: Vec<_> = condition.cells.iter().filter_map(|&cell| self.position.grid().get(cell)).collect();
        let Some((open, total)) = self.remainder(condition).filter(|_| !filled.is_empty()) else { return };
        let fact = match condition.equation().filter(|equation| equation.sides.iter().any(Vec::is_empty)) {
            Some(equation) => {
                let terms =
                    [equation.total.abs()].into_iter().chain(filled.iter().map(|digit| -i32::from(digit.get())));
                msg!("fact-make", cells = CellSet::from_iter(open.concat()), sum = phrases::arithmetic(terms))
            }
            None if open[0].is_empty()
                && total < 0
                && open[1].len() == 1
                && condition.equation().is_some_and(|own| own.total == 0) =>
            {
                msg!(
                    "fact-make",
                    cells = open[1].clone(),
                    sum = phrases::arithmetic(filled.iter().map(|digit| digit.get().into()))
                )
            }
            None => phrases::balance(open, total),
        };
        say!(self, "sum-left", filled, fact);
    }

    /// If the open cells all differ and have few combinations, tells and gives those.
    pub(super) fn viable_combinations(&mut self, condition: &Condition) -> Option<Vec<DigitSet>> {
        let (open, total) = self.remainder(condition).filter(|(open, _)| open.iter().any(Vec::is_empty))?;
        let (open, layout, sum) = (open.concat(), self.position.layout(), total.unsigned_abs() as usize);
        let cells: CellSet = open.iter().copied().collect();
        (cells.len() == open.len() && cells.iter().all(|cell| cells.without(cell).is_subset(cell.peers(layout))))
            .then_some(())?;
        let repeats = self.position.digits_placed(condition.area & cells.common_peers(layout)).digits();
        let marks: Vec<_> = cells.iter().map(|cell| self.position.marks(cell)).collect();
        let all: Vec<_> = phrases::making(sum, cells.len(), layout.digits() - repeats).collect();
        let viable: Vec<_> = (Combinations::fitting(&marks) & all.iter().copied().collect()).iter().collect();
        (1..=MOST_LISTED).contains(&viable.len()).then_some(())?;
        let (count, is_all) = (cells.len(), viable.len() == all.len());
        let combinations = phrases::combinations(viable.clone(), "+");
        match is_all {
            true if phrases::making(sum, count, layout.digits()).count() == all.len() => {
                say!(self, "combinations", sum, count, combinations)
            }
            true => say!(self, "combinations-without", sum, count, digits = repeats, combinations),
            false => {
                let facts = self.blockers(cells, all.into_iter().filter(|set| !viable.contains(set)).collect());
                say!(self, "combinations-left", facts, sum, combinations);
            }
        }
        Some(viable)
    }

    /// A bit for each sum that the open cells of one side can make.
    fn sums(&self, condition: &Condition, side: usize, without: Option<Cell>, domains: &Domains) -> u128 {
        condition.equation().into_iter().flat_map(|equation| &equation.sides[side]).fold(1, |before, group| {
            let open = condition.cells[group.clone()]
                .iter()
                .filter(|&&cell| self.position.open().contains(cell) && Some(cell) != without);
            let own = Combinations::sums(&open.map(|&cell| domains.of(cell)).collect::<Vec<_>>());
            bits(own).fold(0, |all, sum| all | before << sum)
        })
    }

    /// The least and the most of those.
    fn range(&self, condition: &Condition, side: usize, without: Option<Cell>) -> [i32; 2] {
        let sums = self.sums(condition, side, without, &self.position.domains()).max(1);
        [sums.trailing_zeros() as i32, sums.ilog2() as i32]
    }

    /// Says whether the bounds have told all that goes.
    fn bounds(&mut self, condition: &Condition, mut lost: CandidateSet) -> bool {
        let Some((open, total)) = self.remainder(condition) else { return false };
        let mut sentences: Vec<Message> = Vec::new();
        // A cell that the line passes twice counts twice, which no simple bound says.
        let once = lost.cells().filter(|cell| condition.cells.iter().filter(|&&own| own == cell).count() == 1);
        // An arrow's circle is held in another way than its shaft, so it is never left to the reader.
        let alone = once.filter(|cell| open.iter().any(|side| side[..] == [cell]));
        for cell in alone.iter().chain(once - alone) {
            let side = usize::from(!open[0].contains(&cell));
            let (mates, opposite) = (CellSet::from_iter(open[side].iter().copied()).without(cell), &open[1 - side]);
            let (own, theirs) = (self.range(condition, side, Some(cell)), self.range(condition, 1 - side, None));
            for high in [1, 0] {
                let bound = [total, -total][side] + theirs[high] - own[1 - high];
                let is_beyond = |digit: Digit| {
                    if high == 1 { i32::from(digit.get()) > bound } else { i32::from(digit.get()) < bound }
                };
                let beyond = lost.digits_in(cell).filter(is_beyond);
                let make = |cells: CellSet, sum: i32, is_most: bool| {
                    let sum = sum as usize;
                    (!cells.is_empty()).then(|| {
                        if is_most {
                            msg!("fact-make-at-most", cells, sum)
                        } else {
                            msg!("fact-make-at-least", cells, sum)
                        }
                    })
                };
                let facts = [
                    make(mates, own[1 - high], high == 0),
                    make(opposite.iter().copied().collect(), theirs[high], high == 1),
                ];
                let digit = bound.max(0) as usize;
                let fact =
                    if high == 1 { msg!("fact-at-most", cell, digit) } else { msg!("fact-at-least", cell, digit) };
                sentences.extend(
                    (!beyond.is_empty())
                        .then(|| msg!("bound", facts = Vec::from_iter(facts.into_iter().flatten()), fact)),
                );
                lost -= CandidateSet::product(CellSet::of(cell), beyond);
            }
        }
        let is_all = lost.is_empty() && sentences.len() <= MOST_REASONS;
        self.say_some(sentences);
        self.gaps(condition, lost);
        is_all
    }

    /// Within its bounds, a candidate goes if the sums that it leads to are not among those that are wanted.
    fn gaps(&mut self, condition: &Condition, lost: CandidateSet) {
        let Some((open, total)) = self.remainder(condition) else { return };
        let (before, mut sentences) = (self.position.domains(), Vec::new());
        let listed = |sums: u128, shift: i32| {
            phrases::numbers(
                (0..128).filter(move |sum| sums >> sum & 1 == 1).map(move |sum| sum + shift).filter(|&sum| sum > 0),
            )
        };
        for cell in lost.cells() {
            let side = usize::from(!open[0].contains(&cell));
            let (cells, others) = (CellSet::from_iter(open[side].clone()), CellSet::from_iter(open[1 - side].clone()));
            let (opposite, shift) = (self.sums(condition, 1 - side, None, &before), [total, -total][side]);
            if cells.only().is_some() && open[side].len() == 1 {
                sentences.push(msg!("make-only", cells = others, sums = listed(opposite, 0)));
                continue;
            }
            for victim in CandidateSet::product(CellSet::of(cell), lost.digits_in(cell)).iter() {
                let mut with = before;
                with.settle(victim, cells, self.position.layout());
                let (sums, wanted) = (listed(self.sums(condition, side, None, &with), 0), listed(opposite, shift));
                sentences.push(msg!("would-make", victim, cells, sums, wanted));
            }
        }
        self.say_some(sentences);
    }
}

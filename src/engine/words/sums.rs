//! Sums, told by their combinations or by their bounds.

use super::clues::MOST_LISTED;
use super::{Teller, say};
use crate::engine::grid::{CandidateSet, Cell, CellSet, Combinations, Condition, Digit, DigitSet, Domains, HouseSet};
use crate::engine::words::phrases;
use crate::language::{Arg, Message, msg};
use crate::model::Role;

/// After so many bounds, the rest are left to the reader.
const MOST_BOUNDS: usize = 4;

impl Teller<'_> {
    pub(super) fn rule_of_45(&mut self, condition: &Condition, houses: HouseSet) {
        let ([innies, outies], total) = (condition.sides(), condition.equation().map_or(0, |equation| equation.total));
        let sum = houses.len() * self.position.layout().digits().sum();
        let cages = (sum as i32 - total) as usize;
        let fact = match condition.cells[..] {
            // A hint stops here, and must leave the digit to the player.
            [cell] => msg!("fact-make-up", cell).into(),
            _ => Arg::from(phrases::balance([innies.to_vec(), outies.to_vec()], total)),
        };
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
        self.mark_houses(houses, Role::Base);
    }

    pub(super) fn sum(&mut self, condition: &Condition, after: &Domains) {
        self.what_is_left(condition);
        let (open, lost) = (condition.area & self.position.open(), self.lost(after));
        if self.effect.placement().is_some() && open.len() == 1 && open != condition.area {
            return;
        }
        if open.len() > 1 {
            match self.viable_combinations(condition) {
                Some(used) => self.no_partner(condition, lost & CandidateSet::product(condition.area, used)),
                None => self.bounds(condition, lost),
            }
        }
        self.conclude();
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
        let filled = self.position.digits_placed(condition.area).sorted();
        if let Some((open, total)) = self.remainder(condition).filter(|_| !filled.is_empty()) {
            say!(self, "sum-left", filled, fact = phrases::balance(open, total));
        }
    }

    /// If the open cells all differ and have few combinations, tells those and gives the digits in them.
    pub(super) fn viable_combinations(&mut self, condition: &Condition) -> Option<DigitSet> {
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
        let (used, count, is_all) = (viable.iter().copied().collect(), cells.len(), viable.len() == all.len());
        let combinations = phrases::combinations(viable, "+");
        match is_all {
            true if phrases::making(sum, count, layout.digits()).count() == all.len() => {
                say!(self, "combinations", sum, count, combinations)
            }
            true => say!(self, "combinations-without", sum, count, digits = repeats, combinations),
            false => say!(self, "combinations-left", sum, combinations),
        }
        Some(used)
    }

    /// The least and the most that some open cells of one side can make.
    fn range(&self, condition: &Condition, side: usize, without: Option<Cell>) -> [i32; 2] {
        let groups = condition.equation().into_iter().flat_map(|equation| &equation.sides[side]);
        groups.fold([0; 2], |[least, most], group| {
            let open = condition.cells[group.clone()]
                .iter()
                .filter(|&&cell| self.position.open().contains(cell) && Some(cell) != without);
            let sums = Combinations::sums(&open.map(|&cell| self.position.marks(cell)).collect::<Vec<_>>()).max(1);
            [least + sums.trailing_zeros() as i32, most + sums.ilog2() as i32]
        })
    }

    fn bounds(&mut self, condition: &Condition, mut lost: CandidateSet) {
        let Some((open, total)) = self.remainder(condition) else { return };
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
        let more = (sentences.len() > MOST_BOUNDS).then(|| msg!("bounds-likewise"));
        sentences.truncate(if more.is_some() { MOST_BOUNDS - 1 } else { MOST_BOUNDS });
        sentences.iter().chain(&more).for_each(|sentence| self.say(sentence));
        self.no_partner(condition, lost);
    }

    /// Of two open cells, each digit of one needs a certain digit in the other.
    fn no_partner(&mut self, condition: &Condition, mut lost: CandidateSet) {
        let Some((open, total)) = self.remainder(condition) else { return };
        let signed = open.iter().zip([1, -1]).flat_map(|(side, sign)| side.iter().map(move |&cell| (cell, sign)));
        if let [one, two] = signed.collect::<Vec<_>>()[..] {
            for [(cell, sign), (other, other_sign)] in [[one, two], [two, one]] {
                let partner = |digit: Digit| {
                    let value = other_sign * (total - sign * i32::from(digit.get()));
                    (self.position.layout().digits() - self.position.marks(other))
                        .iter()
                        .find(|gone| i32::from(gone.get()) == value)
                };
                let digits = lost.digits_in(cell).filter(|digit| cell != other && partner(digit).is_some());
                if !digits.is_empty() {
                    let gone: DigitSet = digits.iter().filter_map(partner).collect();
                    let cause = msg!("fact-is-none-of", cell = other, digits = gone);
                    say!(self, "no-partner", cause, fact = msg!("fact-is-none-of", cell, digits));
                    lost -= CandidateSet::product(CellSet::of(cell), digits);
                }
            }
        }
        self.no_way(lost);
    }
}

//! Facts that several kinds of step speak of, as arguments for their sentences.

use crate::engine::grid::{
    CandidateSet, Cell, CellSet, Combinations, Condition, Constraint, DigitSet, Fact, Origin, Rules,
};
use crate::engine::techniques::Effect;
use crate::engine::techniques::chains::Node;
use crate::language::{Arg, Message, msg};
use crate::model;

/// `r2c9 is 9`, `7 goes from r4c3 and r9c8`
pub(crate) fn effect(effect: &Effect) -> Arg {
    effect.placement().map_or_else(|| removals(effect.victims()).into(), |placed| Fact::on(placed).into())
}

/// Grouped by digit or by cell, whichever takes fewer clauses.
pub(crate) fn removals(victims: CandidateSet) -> Message {
    let (digits, cells) = (victims.digits(), victims.cells());
    let by_digit = digits.iter().map(|digit| (digits.filter(|other| victims[other] == victims[digit]), victims[digit]));
    let same_loss = |lost: DigitSet| (lost, cells.filter(|other| victims.digits_in(other) == lost));
    let by_cell = cells.iter().map(|cell| same_loss(victims.digits_in(cell)));
    let mut groups = [by_digit.collect::<Vec<_>>(), by_cell.collect()].map(|mut groups| {
        groups.sort_by_key(|&(digits, cells)| (digits.first(), cells.first()));
        groups.dedup();
        groups
    });
    groups.sort_by_key(Vec::len);
    let mut clauses = groups[0].iter().copied();
    let (digits, cells): (DigitSet, CellSet) = clauses.next().unwrap_or_default();
    let others = Arg::list(clauses.map(|(digits, cells)| msg!("digits-from-cells", digits, cells)));
    msg!("fact-goes", digits, cells, others)
}

/// `r1c2 has no candidate left`, `row 3 has no place for 8`
pub(crate) fn exhausted(set: Constraint) -> Message {
    match set {
        Constraint::Cell(cell) => msg!("fact-no-candidate", cell),
        Constraint::Digit(house, digit) => msg!("fact-no-place", house, digit),
    }
}

/// `r1c2 is 5`, `5 is in r1c2 or r1c3`
pub(crate) fn held(Node { digit, cells }: Node) -> Message {
    cells.only().map_or_else(|| msg!("fact-is-in", digit, cells), |cell| msg!("fact-is", cell, digit))
}

/// `r1c2 is not 5`, `5 is not in r1c2 or r1c3`
pub(crate) fn denied(Node { digit, cells }: Node) -> Message {
    cells.only().map_or_else(|| msg!("fact-is-not-in", digit, cells), |cell| msg!("fact-is-not", cell, digit))
}

/// How some cells see each other.
pub(crate) fn sight(cells: CellSet, rules: &Rules) -> Message {
    rules.stated().sight(cells.into())
}

/// A clue, or a sum that the rule of 45 gives.
pub(crate) fn condition(condition: &Condition, rules: &Rules) -> Message {
    match (&condition.origin, condition.sides()) {
        (&Origin::Clue(index) | &Origin::Stretches(index, _), _) => rules.clues()[index].name(rules.size()),
        (Origin::Houses(houses, _), [innies, outies]) => {
            let total = condition.equation().map_or(0, |equation| equation.total);
            msg!("implied-sum", houses = *houses, fact = balance([innies.to_vec(), outies.to_vec()], total))
        }
    }
}

/// The first cells less the second make the total.
pub(crate) fn balance([added, subtracted]: [Vec<Cell>; 2], total: i32) -> Message {
    let (mut cells, mut others, sum) = (added, subtracted, total.unsigned_abs() as usize);
    if total < 0 {
        std::mem::swap(&mut cells, &mut others);
    }
    cells.sort_unstable();
    others.sort_unstable();
    if others.is_empty() { msg!("fact-make", cells, sum) } else { msg!("fact-make-more", cells, sum, others) }
}

/// Each as `1+2+9`.
pub(crate) fn combinations(all: impl IntoIterator<Item = DigitSet>, joint: &str) -> Arg {
    model::Digits::combinations(all.into_iter().map(Into::into), joint)
}

/// Those of so many of these digits that make a sum.
pub(crate) fn making(sum: usize, count: usize, digits: DigitSet) -> impl Iterator<Item = DigitSet> {
    Combinations::making(sum).iter().filter(move |own| own.len() == count && own.is_subset(digits))
}

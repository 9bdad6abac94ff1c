//! Facts that several kinds of step speak of, as arguments for their sentences.

use super::engine::grid::{
    CandidateSet, Cell, CellSet, Combinations, Condition, Constraint, DigitSet, Fact, Origin, Position, Rules,
};
use super::engine::techniques::Effect;
use super::engine::techniques::chains::Node;
use crate::language::{Arg, Message, msg};
use crate::model;

/// `r2c9 is 9`, `7 goes from r4c3 and r9c8`
pub(crate) fn effect(effect: &Effect) -> Arg {
    effect.placement().map_or_else(|| removals(effect.victims()).into(), |placed| Fact::on(placed).into())
}

/// Grouped by digit or by cell, whichever takes fewer clauses.
fn losses(victims: CandidateSet) -> Vec<(DigitSet, CellSet)> {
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
    std::mem::take(&mut groups[0])
}

pub(crate) fn removals(victims: CandidateSet) -> Message {
    let mut clauses = losses(victims).into_iter();
    let (digits, cells): (DigitSet, CellSet) = clauses.next().unwrap_or_default();
    let others = Arg::list(clauses.map(|(digits, cells)| msg!("digits-from-cells", digits, cells)));
    msg!("fact-goes", digits, cells, others)
}

/// What goes or what is left, whichever is shorter: `r1c1 and r1c2 are 8 or 9; r2c1 is 1–5`.
pub(crate) fn outcome(victims: CandidateSet, position: &Position) -> Message {
    let (cells, left) = (victims.cells(), |cell| position.marks(cell) - victims.digits_in(cell));
    let firsts = cells.iter().filter(|&cell| cells.before(cell).iter().all(|earlier| left(earlier) != left(cell)));
    let groups: Vec<_> = firsts.map(|first| (cells.filter(|cell| left(cell) == left(first)), left(first))).collect();
    let kept: usize = groups.iter().map(|&(cells, digits)| 2 + cells.len() + runs(digits).count()).sum();
    let lost: usize = losses(victims).iter().map(|(digits, cells)| 2 + digits.len() + cells.len()).sum();
    let settles = cells.len() <= 3 && groups.iter().any(|(_, digits)| digits.len() == 1);
    if kept >= lost && !settles || groups.iter().any(|(_, digits)| digits.is_empty()) {
        return removals(victims);
    }
    let others = Arg::list(groups[1..].iter().map(|&(cells, digits)| msg!("cells-left", cells, digits = runs(digits))));
    msg!("fact-left", cells = groups[0].0, digits = runs(groups[0].1), others)
}

/// Digits, with three or more in a row as `1–5`.
pub(crate) fn runs(digits: DigitSet) -> Arg {
    numbers(digits.iter().map(|digit| digit.get().into()))
}

/// The same for any numbers, which must rise.
pub(crate) fn numbers(numbers: impl Iterator<Item = i32>) -> Arg {
    let written = |run: &[i32]| match run {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        few => few.iter().map(i32::to_string).collect(),
    };
    Arg::list(Vec::from_iter(numbers).chunk_by(|a, b| a + 1 == *b).flat_map(written))
}

/// `14+15−9 = 20`
pub(crate) fn arithmetic(terms: impl IntoIterator<Item = i32>) -> String {
    let terms: Vec<_> = terms.into_iter().collect();
    let written: String = terms.iter().map(|term| format!("{term:+}")).collect();
    let (written, total) = (written.trim_start_matches('+'), terms.iter().sum::<i32>());
    if terms.len() > 1 { format!("{written} = {total}") } else { total.to_string() }.replace('-', "−")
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
        (&Origin::Clue(index) | &Origin::Stretches(index, _), _) => rules.stated().clue_name(index),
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

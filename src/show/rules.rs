//! A variant's rules and clues in words.

use crate::engine::grid::{
    Cell, CellSet, Clue, ClueKind, Combinations, Condition, Description, Digit, DigitSet, Origin, Rules,
};
use crate::language::rules::about;
#[cfg(feature = "cli")]
use crate::language::rules::by_kind;
use crate::language::{Arg, Message, msg};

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
pub(crate) fn combinations(combinations: impl IntoIterator<Item = DigitSet>, joint: &str) -> Arg {
    let mut all: Vec<Vec<String>> =
        combinations.into_iter().map(|digits| digits.iter().map(|digit: Digit| digit.to_string()).collect()).collect();
    all.sort_unstable();
    Arg::list(all.iter().map(|digits| digits.join(joint)))
}

/// Those of so many of these digits that make a sum.
pub(crate) fn making(sum: usize, count: usize, digits: DigitSet) -> impl Iterator<Item = DigitSet> {
    Combinations::making(sum).iter().filter(move |own| own.len() == count && own.is_subset(digits))
}

/// Words name a jigsaw's regions by number, which no drawing shows.
pub(crate) fn numbering(rules: &Description) -> Option<Message> {
    rules.regions.as_ref().map(|_| msg!("region-numbers"))
}

/// The cages and regions that are in several pieces. An outline cannot show that those belong together, so a letter does.
pub(crate) fn split_areas(rules: &Description) -> impl Iterator<Item = (char, CellSet)> {
    let cages = rules.clues.iter().filter(|clue| clue.kind == ClueKind::Cage).map(Clue::area);
    let areas = cages.chain(rules.boxes()).filter(|area| !area.is_connected());
    ('a'..='z').chain('A'..='Z').chain('α'..).zip(areas)
}

/// The rules in words, to go with their drawing.
pub(crate) fn as_drawn(rules: &Description) -> Vec<Message> {
    about(rules).into_iter().chain(split_areas(rules).next().map(|_| msg!("lettered-pieces"))).collect()
}

/// What players call a puzzle with these rules, as far as it has a name.
pub(crate) fn titles(rules: &Description) -> Vec<Message> {
    let has_sums = rules.clues.iter().any(|clue| clue.kind == ClueKind::Cage && clue.sum.is_some());
    let titles = [
        (rules.regions.is_some(), msg!("page-rule-jigsaw")),
        (has_sums, msg!("page-rule-killer")),
        (rules.has(ClueKind::Diagonals), msg!("page-rule-diagonals")),
        (rules.has(ClueKind::Windows), msg!("page-rule-windows")),
        (rules.has(ClueKind::DisjointGroups), msg!("page-rule-disjoint-groups")),
        (rules.has(ClueKind::AntiKnight), msg!("page-rule-anti-knight")),
        (rules.has(ClueKind::AntiKing), msg!("page-rule-anti-king")),
        (rules.has(ClueKind::NonConsecutive), msg!("page-rule-non-consecutive")),
    ];
    titles.into_iter().filter_map(|(applies, title)| applies.then_some(title)).collect()
}

/// As [`about`], each followed by where its clues are, for a reader who has no picture of them.
#[cfg(feature = "cli")]
pub(crate) fn listed(rules: &Description, is_drawn: impl Fn(&Clue) -> bool) -> Vec<Message> {
    let list = |mut clues: Vec<&Clue>| {
        let kind = clues[0].name(rules.size);
        clues.retain(|clue| !clue.kind.is_global() && !is_drawn(clue));
        let clues = Arg::list(clues.into_iter().map(|own| own.name(rules.size)));
        msg!("rules-listed", kind, clues)
    };
    numbering(rules).into_iter().chain(by_kind(rules).map(list)).collect()
}

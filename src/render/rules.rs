//! A variant's rules and clues in words.

use crate::grid::{
    Cell, Clue, ClueKind, Combinations, Condition, Description, Diagonal, Digit, DigitSet, Origin, Rules,
};
use crate::language::{Arg, Message, msg};

/// A clue's name. Its attributes say what this one demands, and what any of its kind does.
pub(crate) fn clue(clue: &Clue, size: usize) -> Message {
    let (first, rest) = clue.cells.split_first().map_or((None, &[][..]), |(first, rest)| (Some(*first), rest));
    let which = match clue.which {
        Some(Diagonal::Main) => "main",
        Some(Diagonal::Anti) => "anti",
        None => "both",
    };
    let args = [
        ("cells", clue.cells.clone().into()),
        ("first", first.into()),
        ("rest", rest.to_vec().into()),
        ("last", rest.last().copied().into()),
        ("sum", Arg::from(clue.sum.map(|sum| sum as usize))),
        ("digits", Arg::list(clue.digits.iter().map(|&digit| digit as usize))),
        ("which", which.into()),
        ("size", size.into()),
        ("gap", size.div_ceil(2).into()),
    ];
    Message::new(clue.kind.message(), args.into())
}

/// A clue, or a sum that the rule of 45 gives.
pub(crate) fn condition(condition: &Condition, rules: &Rules) -> Message {
    match (&condition.origin, condition.sides()) {
        (&Origin::Clue(index) | &Origin::Stretches(index, _), _) => clue(&rules.clues()[index], rules.size()),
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

/// A sentence for each kind of clue that the rules have.
pub(crate) fn about(rules: &Description) -> Vec<Message> {
    by_kind(rules).map(|clues| msg!("rules-about", kind = clue(clues[0], rules.size))).collect()
}

/// Words name a jigsaw's regions by number, which no drawing shows.
pub(crate) fn numbering(rules: &Description) -> Option<Message> {
    rules.regions.as_ref().map(|_| msg!("region-numbers"))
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
        let kind = clue(clues[0], rules.size);
        clues.retain(|clue| !clue.kind.is_global() && !is_drawn(clue));
        let clues = Arg::list(clues.into_iter().map(|own| clue(own, rules.size)));
        msg!("rules-listed", kind, clues)
    };
    numbering(rules).into_iter().chain(by_kind(rules).map(list)).collect()
}

fn by_kind(rules: &Description) -> impl Iterator<Item = Vec<&Clue>> {
    let of_kind = |&kind: &ClueKind| rules.clues.iter().filter(|clue| clue.kind == kind).collect::<Vec<_>>();
    ClueKind::ALL.iter().map(of_kind).filter(|clues| !clues.is_empty())
}

//! A variant's rules and clues in words.

use crate::language::{Message, msg};
use crate::model::{Cells, Clue, ClueKind, Description};

/// Words name a jigsaw's regions by number, which the terminal has no room for.
#[cfg(feature = "cli")]
fn numbering(rules: &Description) -> Option<Message> {
    rules.regions.as_ref().map(|regions| {
        msg!("region-numbers", cells = Vec::from_iter(regions.0.iter().filter_map(|region| region.first())))
    })
}

/// The cages and regions that are in several pieces. An outline cannot show that those belong together, so a letter does.
pub(crate) fn split_areas(rules: &Description) -> impl Iterator<Item = (char, Cells)> {
    let cages = rules.clues.iter().filter(|clue| matches!(clue, Clue::Cage(..))).map(Clue::area);
    let areas = cages.chain(rules.boxes()).filter(|area| !area.is_connected());
    ('a'..='z').chain('A'..='Z').chain('α'..).zip(areas)
}

/// The rules in words, to go with their drawing.
pub(crate) fn as_drawn(rules: &Description) -> Vec<Message> {
    rules.about().into_iter().chain(split_areas(rules).next().map(|_| msg!("lettered-pieces"))).collect()
}

/// What players call a puzzle with these rules, as far as it has a name.
pub(crate) fn titles(rules: &Description) -> Vec<Message> {
    let has_sums = rules.clues.iter().any(|clue| matches!(clue, Clue::Cage(_, Some(_))));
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

/// As [`Description::about`], each followed by where its clues are, for a reader who has no picture of them.
#[cfg(feature = "cli")]
pub(crate) fn listed(rules: &Description, is_drawn: impl Fn(&Clue) -> bool) -> Vec<Message> {
    let list = |mut clues: Vec<&Clue>| {
        let kind = clues[0].name(rules.size);
        clues.retain(|clue| !clue.cells().is_empty() && !is_drawn(clue));
        let clues = crate::language::Arg::list(clues.into_iter().map(|own| own.name(rules.size)));
        msg!("rules-listed", kind, clues)
    };
    numbering(rules).into_iter().chain(rules.by_kind().map(list)).collect()
}

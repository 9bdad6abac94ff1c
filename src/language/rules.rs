//! What the kinds of clue in some rules demand.

use super::{Message, msg};
use crate::engine::grid::{Clue, ClueKind, Description};

/// A sentence for each kind of clue that the rules have.
pub(crate) fn about(rules: &Description) -> Vec<Message> {
    // The two diagonals may be stated one by one.
    let told = by_kind(rules).flat_map(|mut clues| {
        clues.dedup_by_key(|clue| clue.which);
        clues
    });
    told.map(|own| msg!("rules-about", kind = own.name(rules.size))).collect()
}

pub(crate) fn by_kind(rules: &Description) -> impl Iterator<Item = Vec<&Clue>> {
    let of_kind = |&kind: &ClueKind| rules.clues.iter().filter(|clue| clue.kind == kind).collect::<Vec<_>>();
    ClueKind::ALL.iter().map(of_kind).filter(|clues| !clues.is_empty())
}

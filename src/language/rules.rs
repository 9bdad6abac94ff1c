//! What clues are called, and what their kinds demand.

use super::{Arg, Message, msg};
use crate::grid::{Clue, ClueKind, Description, Diagonal};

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

/// A sentence for each kind of clue that the rules have.
pub(crate) fn about(rules: &Description) -> Vec<Message> {
    // The two diagonals may be stated one by one.
    let told = by_kind(rules).flat_map(|mut clues| {
        clues.dedup_by_key(|clue| clue.which);
        clues
    });
    told.map(|own| msg!("rules-about", kind = clue(own, rules.size))).collect()
}

pub(crate) fn by_kind(rules: &Description) -> impl Iterator<Item = Vec<&Clue>> {
    let of_kind = |&kind: &ClueKind| rules.clues.iter().filter(|clue| clue.kind == kind).collect::<Vec<_>>();
    ClueKind::ALL.iter().map(of_kind).filter(|clues| !clues.is_empty())
}

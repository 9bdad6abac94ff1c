//! What every job heeds of a published puzzle: its fog, and how far its rules are known.

use crate::model::Allowance;
use serde::Deserialize;

use super::flags::{choice, flags};
use super::marks::solution_of;
use crate::engines;
use crate::language::{Arg, Message, msg};
use crate::model::{Grid, Problem, Puzzle};

/// No more of what was not understood is named.
const MOST_NAMED: usize = 3;

/// Whether a hint may use the clues that fog still hides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FogChoice {
    /// Only what the player's right digits have cleared.
    #[default]
    Keep,
    /// Every clue.
    Lift,
}

flags! { FogChoice => choice; }

/// The solution that says which digits lift the fog.
pub(crate) fn fog_key(puzzle: &Puzzle, allowance: &Allowance) -> Option<Grid> {
    puzzle.publication().fog.as_ref()?;
    let stated = puzzle
        .stated_solution()
        .filter(|grid| grid.filled() == puzzle.rules.cells() && engines::obeys(grid, &puzzle.rules));
    stated.copied().or_else(|| solution_of(puzzle, allowance))
}

/// Whether its prose must hold a further rule, since without one it has other solutions than the setter's.
pub(super) fn has_hidden_rule(puzzle: &Puzzle, allowance: &Allowance) -> bool {
    let may_be = puzzle.has_unread_rules() && puzzle.stated_solution.is_some() && !puzzle.publication().in_part;
    let unplayed = || Puzzle { cells: puzzle.givens.clone(), ..puzzle.clone().without_marks() };
    may_be && matches!(engines::solve(&unplayed(), allowance), Err(Problem::Partial { .. }))
}

/// A link is played by others, who want their digits checked.
pub(super) fn with_solution(puzzle: &Puzzle) -> Puzzle {
    let found = || solution_of(puzzle, &Allowance::usual(puzzle)).map(Box::new);
    Puzzle { stated_solution: puzzle.stated_solution.clone().or_else(found), ..puzzle.clone() }
}

pub(super) fn notes(puzzle: &Puzzle) -> Vec<Message> {
    let (Some(own), rules) = (&puzzle.publication, puzzle.rules.description()) else { return Vec::new() };
    let count = |clues: Vec<&crate::model::Clue>| {
        msg!(
            "kind-count",
            kind = clues[0].name(rules.size),
            count = if clues[0].cells().is_empty() { 0 } else { clues.len() }
        )
    };
    let unread = Arg::list(own.unread.iter().take(MOST_NAMED).cloned());
    let notes = [
        (own.inferred, msg!("note-inferred", kinds = Arg::list(rules.by_kind().map(count)))),
        (own.in_part && puzzle.stated_solution.is_some(), msg!("note-in-part")),
        (!own.unread.is_empty(), msg!("note-not-understood", unread)),
    ];
    notes.into_iter().filter_map(|(is_due, note)| is_due.then_some(note)).collect()
}

//! The answer to "why?" in a sentence, after the steps that lead to it.

use super::engine::grid::{Cell, CellSet, Digit, Position};
use super::engine::solver::Step;
use super::phrases::sight;
use crate::language::{Message, msg};

pub(crate) fn answer(start: &Position, steps: &[Step], cell: Cell, asked: Option<Digit>) -> Message {
    let layout = start.layout();
    let end = steps.last().map_or(start.clone(), Step::outcome);
    let origin = |cell: Cell| match (start.givens().contains(cell), start.grid().get(cell)) {
        (true, _) => "given",
        (false, Some(_)) => "entered",
        (false, None) => "found",
    };
    let holder = |digit| cell.peers(layout).iter().find(|&peer| end.grid().get(peer) == Some(digit));
    match (asked, end.grid().get(cell)) {
        (Some(digit), Some(value)) if digit == value => msg!("why-it-does", cell, digit, origin = origin(cell)),
        (Some(digit), Some(value)) => msg!("why-other-value", cell, digit, value, origin = origin(cell)),
        (Some(digit), None) => match holder(digit) {
            Some(peer) => match CellSet::of(cell).with(peer).shared_houses(layout).last() {
                Some(house) => msg!("why-blocked", cell, digit, house, peer, origin = origin(peer)),
                None => msg!(
                    "why-blocked-apart",
                    cell,
                    digit,
                    peer,
                    how = sight(CellSet::of(cell).with(peer), start.rules())
                ),
            },
            None => msg!("why-removed", cell, digit),
        },
        (None, digit) => msg!("why-value", cell, digit, origin = origin(cell)),
    }
}

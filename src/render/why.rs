use super::english as phrases;
use crate::grid::{Candidate, Cell, CellSet, Digit, Fact, Position};
use crate::solver::Step;

/// The answer to "why?", after the steps that lead to it. Without steps, the techniques got stuck first.
pub(crate) fn answer(start: &Position, steps: Option<&[Step]>, cell: Cell, digit: Option<Digit>) -> String {
    let Some(steps) = steps else { return format!("The allowed techniques get stuck before they settle {cell}.") };
    let end = steps.last().map_or(*start, Step::outcome);
    let asked = digit.filter(|&digit| end.grid().get(cell) != Some(digit)).map(|digit| Candidate::new(cell, digit));
    let holder = |asked: Candidate| cell.peers().iter().find(|&peer| end.grid().get(peer) == Some(asked.digit));
    let origin = |cell: Cell| match (start.givens().contains(cell), start.grid().get(cell)) {
        (true, _) => ", which is given",
        (false, Some(_)) => ", which is already filled in",
        (false, None) => "",
    };
    let so = if steps.is_empty() { "" } else { "So " };
    match (asked, end.grid().get(cell)) {
        (None, Some(value)) if digit.is_some() => format!("{value} does go there: {cell} is {value}{}.", origin(cell)),
        (None, value) => format!("{so}{cell} is {}{}.", phrases::or(value), origin(cell)),
        (Some(asked), Some(value)) => {
            format!("{so}{}: it is {value}{}.", phrases::fact(Fact::off(asked)), origin(cell))
        }
        (Some(asked), None) => match holder(asked) {
            Some(peer) => {
                let house = phrases::or(CellSet::of(cell).with(peer).shared_houses().last());
                format!(
                    "{so}{}: {house} has its {} in {peer}{}.",
                    phrases::fact(Fact::off(asked)),
                    asked.digit,
                    origin(peer)
                )
            }
            None if steps.is_empty() => format!(
                "{} is already crossed out in {cell}. Ask again without the pencil marks to see why.",
                asked.digit
            ),
            None => format!("So {}.", phrases::fact(Fact::off(asked))),
        },
    }
}

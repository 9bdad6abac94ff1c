//! A puzzle with clues always has something to remove, and a person does not clear all that up. They go to the next digit.

use super::engine::grid::{Grid, Position};
use super::engine::solver::{Engine, Step};
use super::engine::techniques::Deduction;
use super::engine::techniques::clues::Opening;
use super::hint::way;
use crate::model::Technique;

/// Hint after hint, as far as the basics find them. Harder steps take long to find, so all those are kept for pruning.
pub(crate) fn walk(engine: &Engine, mut position: Position, guess_from: Option<&Grid>) -> Vec<Step> {
    let (basics, mut steps) = (engine.only(Technique::is_basic), Vec::new());
    while !position.is_solved() {
        let open = position.open();
        // The first digit comes as soon as in a hint, whatever that takes.
        let hinted = way(if steps.is_empty() { engine } else { &basics }, position.clone());
        for Step { deduction, .. } in hinted.into_iter().flatten() {
            // There is one opening, so it has to serve the later digits too.
            let whole = deduction.pattern.is::<Opening>().then(|| Deduction::new(Opening::new(&position), &position));
            let afresh = whole.unwrap_or_else(|| deduction.afresh(&position));
            steps.extend(afresh.map(|deduction| Step::take(deduction, &mut position)));
        }
        engine.run(&mut position, &mut steps, |position| position.open() != open);
        if position.open() == open {
            let Some(guess) = guess_from.and_then(|solution| engine.guess(&position, solution)) else { break };
            steps.push(Step::take(guess, &mut position));
        }
    }
    steps
}

//! How one of two rival techniques fares on a puzzle.

use std::cmp::Reverse;

use super::available::progress;
use super::engine::grid::Position;
use super::engine::solver::{Engine, Goal, Step, prune};
use crate::model::{TechniqueSet, Tier};

pub(crate) struct Trial {
    pub end: Position,
    /// Its own steps on the way there.
    pub steps: Vec<Step>,
    /// Its best step at the bottleneck, with the number of cells that the basics then fill.
    pub at_bottleneck: Option<(Step, usize)>,
}

/// Tries a side with the basics, which leave out its rival if that is one of them.
pub(crate) fn trial(
    everything: &Engine,
    [side, rival]: [TechniqueSet; 2],
    start: Position,
    bottleneck: Option<Position>,
) -> Trial {
    let own = everything.only(|technique| side.contains(technique));
    let basics = everything.only(|technique| technique.is_basic() && !(side | rival).contains(technique));
    let (mut end, mut steps) = (start, Vec::new());
    everything.only(|technique| (side | basics.allowed()).contains(technique)).run(&mut end, &mut steps, |_| false);
    if end.is_solved() {
        steps = prune(steps, Goal::Placements);
    }
    steps.retain(|step| side.contains(step.deduction.technique));
    let best = |position: Position| {
        // The forcing family takes too long to list.
        let listed = own.only(|technique| technique.tier() < Tier::ForcingChains).every(&position);
        let choices = if listed.is_empty() { own.next(&position).into_iter().collect() } else { listed };
        let steps = choices.into_iter().map(|deduction| Step::take(deduction, &mut position.clone()));
        let rated = steps.map(|step| (progress(&basics, &step), step));
        rated.min_by_key(|(cells, step)| (Reverse(*cells), step.deduction.cost)).map(|(cells, step)| (step, cells))
    };
    Trial { end, steps, at_bottleneck: bottleneck.and_then(best) }
}

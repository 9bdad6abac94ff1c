//! Walks back from a goal, and drops each step that nothing rests on.

use super::Step;
use super::citations::cite;
use crate::engine::grid::{CandidateSet, Position};
use crate::engine::techniques::clues::Opening;
use crate::engine::techniques::{Deduction, Effect, Pattern};

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// Every placement stays.
    Placements,
    /// These candidates must leave the grid. A true one leaves by being placed.
    Clear(CandidateSet),
}

/// Dropping a step brings candidates back, and a step that now removes them may make a later one
/// needless. So this replays and repeats until nothing changes.
pub(crate) fn prune(mut steps: Vec<Step>, goal: Goal) -> Vec<Step> {
    while let Some(start) = steps.first().map(|step| step.position.clone()) {
        let (kept, is_trimmed) = needed(&mut steps, goal);
        if !kept.contains(&false) && !is_trimmed {
            break;
        }
        steps = replay(start, steps.into_iter().zip(kept).filter_map(|(step, kept)| kept.then_some(step.deduction)));
    }
    cite(steps)
}

/// Works each step out afresh from its pattern, and leaves out those that no longer do anything.
pub(crate) fn replay(mut position: Position, deductions: impl Iterator<Item = Deduction>) -> Vec<Step> {
    cite(deductions.filter_map(|old| Some(Step::take(old.afresh(&position)?, &mut position))).collect())
}

/// A candidate is charged to the step that first removed it only if no step that stays anyway removes it in time.
/// The opening step keeps only the clues that are needed. With the steps to keep comes whether it has lost any.
fn needed(steps: &mut [Step], goal: Goal) -> (Vec<bool>, bool) {
    let (mut owed, keeps_placements) = match goal {
        Goal::Placements => (CandidateSet::EMPTY, true),
        Goal::Clear(candidates) => (candidates, false),
    };
    let is_safe = |step: &Step| keeps_placements && step.deduction.effect.placement().is_some();
    let (mut kept, mut is_trimmed) = (vec![true; steps.len()], false);
    let first_doubtful = steps.iter().position(|step| !is_safe(step)).unwrap_or(steps.len());
    for (step, kept) in steps.iter_mut().zip(&mut kept).skip(first_doubtful).rev() {
        let cleared = step.deduction.effect.cleared(step.position.layout());
        *kept = is_safe(step) || owed.meets(&(cleared & step.position.candidates()));
        if *kept {
            let live = owed & step.position.candidates();
            if let Some(fewer) = step.deduction.pattern.as_::<Opening>().and_then(|opening| opening.cut_to(live)) {
                (step.deduction.pattern, is_trimmed) = (Pattern::new(fewer), true);
            }
            let theorem = step.theorem();
            // A pattern also removes, if they come back, the candidates that were gone when it was found.
            owed -= match (step.deduction.pattern.logic().effect(&step.position), &theorem) {
                (Effect::Remove(reach), Some(theorem)) => reach & theorem.falsehoods,
                _ => cleared,
            };
            owed |= step.rests_on(theorem.as_ref());
        }
    }
    (kept, is_trimmed)
}

//! Walks back from a goal, and drops each step that nothing rests on.

use super::Step;
use super::citations::cite;
use super::engine::grid::{CandidateSet, Position};
use super::engine::techniques::{Deduction, Effect};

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
        let kept = needed(&steps, goal);
        let is_same = |(step, kept): (&Step, &Deduction)| {
            kept.pattern.logic().effect(&step.position).within(&step.position) == Some(step.deduction.effect)
        };
        let is_cut = || start.rules().has_clues() && !steps.iter().zip(&kept).all(is_same);
        if kept.len() == steps.len() && !is_cut() {
            break;
        }
        steps = replay(start, kept.into_iter());
    }
    cite(steps)
}

/// Works each step out afresh from its pattern, and leaves out those that no longer do anything.
pub(crate) fn replay(mut position: Position, deductions: impl Iterator<Item = Deduction>) -> Vec<Step> {
    cite(deductions.filter_map(|old| Some(Step::take(old.afresh(&position)?, &mut position))).collect())
}

/// A candidate is charged to the step that first removed it only if no step that stays anyway removes it in time.
fn needed(steps: &[Step], goal: Goal) -> Vec<Deduction> {
    let (mut owed, keeps_placements) = match goal {
        Goal::Placements => (CandidateSet::EMPTY, true),
        Goal::Clear(candidates) => (candidates, false),
    };
    let is_safe = |step: &Step| keeps_placements && step.deduction.effect.placement().is_some();
    let (safe, doubtful) = steps.split_at(steps.iter().position(|step| !is_safe(step)).unwrap_or(steps.len()));
    let mut kept = Vec::with_capacity(steps.len());
    for step in doubtful.iter().rev() {
        let cleared = step.deduction.effect.cleared(step.position.layout());
        if is_safe(step) || owed.meets(&(cleared & step.position.candidates())) {
            let cut = cut_to(step, owed);
            let step = cut.as_ref().unwrap_or(step);
            let theorem = step.theorem();
            // A pattern also removes, if they come back, the candidates that were gone when it was found.
            owed -= match (step.deduction.pattern.logic().effect(&step.position), &theorem) {
                (Effect::Remove(reach), Some(theorem)) => reach & theorem.falsehoods,
                _ => cleared,
            };
            owed |= step.rests_on(theorem.as_ref());
            kept.push(step.deduction.clone());
        }
    }
    kept.extend(safe.iter().rev().map(|step| step.deduction.clone()));
    kept.reverse();
    kept
}

/// A clue's step need only be able to make the removals that are owed. Replayed, it makes all that it still can.
fn cut_to(step: &Step, owed: CandidateSet) -> Option<Step> {
    let Effect::Remove(victims) = step.deduction.effect else { return None };
    let (pattern, effect) = (step.deduction.pattern.cut_to(victims & owed)?, Effect::Remove(victims & owed));
    Some(Step::new(Deduction { pattern, effect, ..step.deduction }, step.position.clone()))
}

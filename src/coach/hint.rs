//! A hint is the path to the next digit, and a why the path to one cell, each cut down to what its goal rests on.

use crate::grid::{Candidate, CandidateSet, Position};
use crate::solver::{Engine, Goal, Step, prune, replay};
use crate::techniques::{Cost, Deduction, Technique};

/// The most steps that are tried as a shortcut past a longer hint.
const MOST_SHORTCUTS: usize = 400;

/// The steps to the next digit: as easy as can be, then few. `None` if the engine places none.
pub(crate) fn hint(engine: &Engine, start: Position) -> Option<Vec<Step>> {
    let (mut position, mut steps) = (start, Vec::new());
    engine.run(&mut position, &mut steps, |position| position.open() != start.open());
    let last = steps.pop().filter(|step| step.deduction.effect.placement().is_some())?;
    let singles = engine.only(Technique::is_single);
    let mut endings = singles.every(&last.position);
    endings.insert(0, last.deduction);
    let mut best =
        endings.into_iter().map(|ending| finish(&steps, last.position, ending)).min_by_key(|steps| burden(steps))?;
    if best.len() > 2 {
        best = shortcut(engine, &singles, start, &best).filter(|found| burden(found) < burden(&best)).unwrap_or(best);
    }
    Some(without_spare_steps(best))
}

/// The steps by which a candidate is placed or removed. `None` if the engine does not get that far.
pub(crate) fn why(engine: &Engine, mut position: Position, candidate: Candidate) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    engine.run(&mut position, &mut steps, |position| !position.has(candidate));
    (!position.has(candidate)).then(|| prune(steps, Goal::Clear(CandidateSet::of(candidate))))
}

/// Less is better: the hardest technique, then the number of steps, then their costs.
fn burden(steps: &[Step]) -> (Option<Technique>, usize, usize) {
    let costs = steps.iter().map(|step| usize::from(step.deduction.cost.0));
    (steps.iter().map(|step| step.deduction.technique).max(), steps.len(), costs.sum())
}

fn finish(steps: &[Step], position: Position, ending: Deduction) -> Vec<Step> {
    let goal = ending.effect.placement().map(CandidateSet::of).unwrap_or_default();
    prune([steps, &[Step { position, deduction: ending }]].concat(), Goal::Clear(goal))
}

/// One step, no harder than the known way's hardest, that places a digit or leaves a single.
fn shortcut(engine: &Engine, singles: &Engine, start: Position, known: &[Step]) -> Option<Vec<Step>> {
    let hardest = burden(known).0.filter(|&hardest| hardest < Technique::FrankenFish)?;
    let ceiling = known.iter().map(|step| step.deduction.cost).max().unwrap_or(Cost::MAX);
    let choices = engine.only(|technique| technique <= hardest).up_to_cost(ceiling).every(&start);
    let to_digit = |deduction: Deduction| {
        let mut position = start;
        let first = Step::take(deduction, &mut position);
        if first.deduction.effect.placement().is_some() {
            return Some(vec![first]);
        }
        Some(vec![first, Step { position, deduction: singles.next(&position).ok()? }])
    };
    choices.into_iter().take(MOST_SHORTCUTS).filter_map(to_digit).min_by_key(|steps| burden(steps))
}

/// Pruning credits the step that removed a candidate first. Here each step in turn is left out, in case a later one can do its work.
fn without_spare_steps(mut steps: Vec<Step>) -> Vec<Step> {
    let premises = |step: &Step| step.rests_on(step.theorem().as_ref());
    for index in (0..steps.len().saturating_sub(2)).rev() {
        let others = || steps.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, step)| step);
        let fewer = replay(steps[0].position, others().map(|step| step.deduction.clone()));
        if fewer.len() + 1 == steps.len()
            && others().zip(&fewer).all(|(old, new)| !premises(old).meets(&new.position.candidates()))
        {
            steps = fewer;
        }
    }
    steps
}

//! Drills: a position in which one technique is the next step, and a verdict on what the learner marks in it.

use fastrand::Rng;

use crate::{formats, model};

use super::engine::grid::{Fact, Layout, Position, Puzzle, Transformation};
use super::engine::search;
use super::engine::solver::{Engine, Step};
use super::engine::techniques::{Deduction, Effect, Stop};
use crate::model::{Pipeline, Style, Technique, TechniqueSet, Tier};

/// One of our own positions.
pub(super) fn position(text: &str) -> Option<Position> {
    Some(Puzzle::new(&formats::read_one(text).ok()?).position())
}

/// The step of a technique's lesson.
pub(crate) fn lesson(technique: Technique, stop: &Stop) -> Option<Step> {
    instance(technique, position(technique.example())?, stop)
}

/// Rounds go through a technique's positions in turn, each past recognition. A variant cannot be disguised. If it
/// has no positions of its own, its rounds go through each use of the technique from its lesson's position on.
pub(crate) fn drill(technique: Technique, round: u32, seed: u32, stop: &Stop) -> Option<Step> {
    let in_turn = |count: usize| (round as usize).checked_rem(count);
    let banked = in_turn(technique.bank().count()).and_then(|index| technique.bank().nth(index));
    let start = position(banked.unwrap_or(technique.example())).filter(|_| technique.is_drilled())?;
    if start.rules().is_classic() {
        return instance(technique, Transformation::random(&mut Rng::with_seed(seed.into())).position(&start), stop);
    }
    if banked.is_some() {
        return instance(technique, start, stop);
    }
    let (mut position, mut steps) = (position(technique.example())?, Vec::new());
    engine(|other| other.tier() <= Tier::Patterns, false, stop).run(&mut position, &mut steps, |_| false);
    steps.retain(|step| step.deduction.technique == technique);
    in_turn(steps.len()).map(|index| steps.swap_remove(index))
}

/// The technique's simplest step in a position that has one solution.
fn instance(technique: Technique, mut position: Position, stop: &Stop) -> Option<Step> {
    let engine = engine(|other| other == technique, technique.is_direct(), stop);
    Some(Step::take(engine.next(&position).ok()?, &mut position))
}

fn engine<'a>(keep: impl Fn(Technique) -> bool, is_direct: bool, stop: &'a Stop) -> Engine<'a> {
    Engine::new(if is_direct { Pipeline::Se } else { Pipeline::Default }, TechniqueSet::ALL.filter(keep), true, stop)
}

pub(crate) enum Verdict {
    /// The marks are what this step does, and any others follow from the technique too.
    Right(model::Step),
    /// Every mark is right, and the pattern removes this many more.
    Incomplete(usize),
    /// Every mark is right, but the step places a digit.
    Unplaced,
    /// This mark is against the solution.
    Untrue(model::Fact),
    /// This mark is true, but the technique does not show it. Perhaps another pattern does.
    Unproved(model::Fact, Option<Technique>),
}

/// Any instance of the technique counts. There is no verdict without a mark, or without a solution.
pub(crate) fn judge(drill: &Step, marks: &[Fact], style: &Style, stop: &Stop) -> Option<Verdict> {
    let (position, technique) = (drill.position.clone(), drill.deduction.technique);
    let solution = search::solve_within(&position, 1).first?;
    let is_true = |mark: &Fact| mark.on == (solution.get(mark.candidate.cell) == Some(mark.candidate.digit));
    if let Some(&mark) = marks.iter().find(|mark| !is_true(mark)) {
        return Some(Verdict::Untrue(mark.into()));
    }

    let layout = drill.position.layout();
    let mut instances = vec![drill.deduction.clone()];
    // Listing the forcing chains is slow, and needless when the learner has found the simplest.
    if unmarked(&drill.deduction, marks) > 0 || !marks.iter().all(|&mark| shows(&drill.deduction, mark, layout)) {
        instances.extend(engine(|other| other == technique, false, stop).every(&position));
    }
    if let Some(&mark) = marks.iter().find(|&&mark| !instances.iter().any(|instance| shows(instance, mark, layout))) {
        let others = engine(|other| other.tier() <= Tier::Patterns, false, stop).every(&position);
        return Some(Verdict::Unproved(
            mark.into(),
            others.iter().find(|other| shows(other, mark, layout)).map(|other| other.technique),
        ));
    }

    instances.retain(|instance| marks.iter().any(|&mark| shows(instance, mark, layout)));
    let nearest = instances.into_iter().min_by_key(|instance| (unmarked(instance, marks), instance.cost))?;
    Some(match unmarked(&nearest, marks) {
        // The learner's own chain may well remove less than the one that was listed.
        left if left == 0 || technique.tier() >= Tier::Chains => {
            Verdict::Right(style.step(Step::new(nearest, position)))
        }
        _ if nearest.effect.placement().is_some() => Verdict::Unplaced,
        left => Verdict::Incomplete(left),
    })
}

fn shows(instance: &Deduction, mark: Fact, layout: &Layout) -> bool {
    match instance.effect {
        Effect::Place(placed) if mark.on => placed == mark.candidate,
        Effect::Place(placed) => placed.rivals(layout).contains(mark.candidate),
        Effect::Remove(victims) => !mark.on && victims.contains(mark.candidate),
    }
}

fn unmarked(instance: &Deduction, marks: &[Fact]) -> usize {
    instance.effect.facts().filter(|fact| !marks.contains(fact)).count()
}

//! A hint is the path to the next digit, cut down to what that digit rests on.

use std::cell::LazyCell;

use super::engine::grid::{CandidateSet, Position};
use super::engine::solver::{Engine, Goal, Step, advanced, prune, replay};
use super::engine::techniques::Deduction;
use crate::model::{Cost, Family, Technique, Tier};

/// A chain this many tenths costlier than the easiest is worth it, if it spares the player all further steps.
const SLACK: usize = 2;

/// No player follows more steps of a variant at once, or waits for the search to go through more chains.
const MOST_STEPS: usize = 25;
const MOST_CHAINS: usize = 3;

/// A digit that a clue gives at no more than this cost is worth more than any number of removals.
const AT_A_GLANCE: Cost = Cost(29);

/// The steps to the next digit, or in a variant their start if the way is long. `None` if the engine places no digit.
pub(crate) fn hint(engine: &Engine, start: Position) -> Option<Vec<Step>> {
    let mut steps = way(engine, start.clone())?;
    if start.rules().is_classic() {
        return Some(by_one_advanced_step(engine, start, &steps).unwrap_or(steps));
    }
    steps.truncate(MOST_STEPS);
    Some(steps)
}

/// If the known way has several steps beyond the basics, one with a single such step that costs no more than those do.
/// It may come later in the repertoire.
fn by_one_advanced_step(engine: &Engine, mut position: Position, known: &[Step]) -> Option<Vec<Step>> {
    let is_listed = |technique: Technique| technique.family() != Family::Forcing;
    let costs = known.iter().filter(|step| !step.deduction.technique.is_basic()).map(|step| step.deduction.cost);
    let ceiling =
        costs.max().filter(|_| advanced(known) > 1 && known.iter().all(|step| is_listed(step.deduction.technique)))?;
    let (basics, singles, mut steps) =
        (engine.only(Technique::is_basic), engine.only(Technique::is_single), Vec::new());
    basics.run(&mut position, &mut steps, |_| false);
    let mut choices =
        engine.only(|technique| !technique.is_basic() && is_listed(technique)).up_to_cost(ceiling).every(&position);
    choices.sort_by_key(|choice| (choice.cost, choice.technique));
    choices.into_iter().find_map(|choice| {
        let (mut after, mut more) = (position.clone(), Vec::new());
        if choice.effect.placement().is_some() {
            return Some(finish(&steps, after, choice));
        }
        more.push(Step::take(choice, &mut after));
        basics.run(&mut after, &mut more, |now| singles.next(now).is_ok());
        let ending = singles.next(&after).ok()?;
        Some(without_spare_steps(finish(&[&steps[..], &more].concat(), after, ending)))
    })
}

/// As easy as can be, then few. If a variant takes many chains, it is the way to the first of them.
pub(super) fn way(engine: &Engine, start: Position) -> Option<Vec<Step>> {
    let singles = engine.only(Technique::is_single);
    if let Some(placing) = at_a_glance(engine, &singles, &start) {
        return Some(vec![Step::new(placing, start)]);
    }
    let (mut position, mut steps) = (start.clone(), Vec::<Step>::new());
    let is_chain = |step: &Step| !start.rules().is_classic() && step.deduction.technique.tier() >= Tier::Chains;
    let unnested = LazyCell::new(|| engine.only(|technique| technique != Technique::NestedChain));
    let ending = loop {
        // A nested chain takes seconds to find, and nobody would read it after another chain.
        let is_late = steps.iter().any(is_chain) && engine.allowed().contains(Technique::NestedChain);
        let easiest = match if is_late { &unnested } else { engine }.next(&position) {
            Err(None) if is_late => return up_to_first(steps, is_chain),
            found => found.ok()?,
        };
        if easiest.effect.placement().is_some() {
            break easiest;
        }
        // With every easier technique exhausted, no way to a digit is easier than another step of this one.
        let is_hardest = steps.iter().all(|step| step.deduction.technique <= easiest.technique);
        let ceiling = steps.iter().map(|step| step.deduction.cost).fold(easiest.cost.plus(SLACK), Cost::max);
        let alike = || engine.only(|technique| technique == easiest.technique).up_to_cost(ceiling);
        let finisher = (is_hardest && easiest.technique < Technique::NestedChain)
            .then(|| straight(&alike(), &singles, position.clone()));
        let next = finisher.flatten().map_or(easiest, |mut steps| steps.swap_remove(0).deduction);
        if next.effect.placement().is_some() {
            break next;
        }
        steps.push(Step::take(next, &mut position));
        if steps.iter().filter(|step| is_chain(step)).count() > MOST_CHAINS {
            return up_to_first(steps, is_chain);
        }
    };
    let endings = [ending].into_iter().chain(if steps.is_empty() { Vec::new() } else { singles.every(&position) });
    let best = endings.map(|ending| finish(&steps, position.clone(), ending)).min_by_key(|steps| burden(steps))?;
    if best.len() > MOST_STEPS && !start.rules().is_classic() {
        return Some(best);
    }
    Some(shortcut(engine, &singles, start, &best).unwrap_or_else(|| without_spare_steps(best)))
}

/// The first such step, with those that it rests on.
fn up_to_first(mut steps: Vec<Step>, is_wanted: impl Fn(&Step) -> bool) -> Option<Vec<Step>> {
    steps.truncate(steps.iter().position(is_wanted)? + 1);
    let goal = Goal::Clear(steps.last()?.deduction.effect.victims());
    Some(prune(steps, goal))
}

/// The last open cell of a clue or of some houses, where there is no single.
fn at_a_glance(engine: &Engine, singles: &Engine, start: &Position) -> Option<Deduction> {
    (start.rules().has_clues() && singles.next(start).is_err()).then_some(())?;
    let sums = engine.only(|technique| technique <= Technique::RuleOf45).up_to_cost(AT_A_GLANCE);
    sums.all(start).into_iter().filter(|step| step.effect.placement().is_some()).min_by_key(|step| step.cost)
}

/// Less is better: the hardest technique, then the number of steps, then their costs.
fn burden(steps: &[Step]) -> (Option<Technique>, usize, usize) {
    let costs = steps.iter().map(|step| usize::from(step.deduction.cost.0));
    (steps.iter().map(|step| step.deduction.technique).max(), steps.len(), costs.sum())
}

fn finish(steps: &[Step], position: Position, ending: Deduction) -> Vec<Step> {
    let goal = ending.effect.placement().map(CandidateSet::of).unwrap_or_default();
    prune([steps, &[Step::new(ending, position)]].concat(), Goal::Clear(goal))
}

/// The easiest of an engine's steps that places a digit or leaves a single, with that single.
fn straight(engine: &Engine, singles: &Engine, start: Position) -> Option<Vec<Step>> {
    let single_after = |deduction: &Deduction| {
        let mut position = start.clone();
        deduction.effect.apply(&mut position);
        Some(Step::new(singles.next(&position).ok()?, position))
    };
    let places = |deduction: &Deduction| deduction.effect.placement().is_some();
    let choices = engine.every_that(&start, |choice| places(choice) || single_after(choice).is_some());
    let first = choices.into_iter().min_by_key(|choice| (choice.technique, choice.cost))?;
    let single = if places(&first) { None } else { single_after(&first) };
    Some([Step::new(first, start)].into_iter().chain(single).collect())
}

/// A way straight from the start that is no harder than a longer one already known.
fn shortcut(engine: &Engine, singles: &Engine, start: Position, known: &[Step]) -> Option<Vec<Step>> {
    let hardest = burden(known).0.filter(|&hardest| known.len() > 2 && hardest < Technique::NestedChain)?;
    // Easier techniques led to no digit, so only the hardest can.
    let ceiling = known.iter().map(|step| step.deduction.cost).max()?;
    straight(&engine.only(|technique| technique == hardest).up_to_cost(ceiling), singles, start)
}

/// Pruning credits the step that removed a candidate first. Here each step in turn is left out, in case a later one can do its work.
fn without_spare_steps(mut steps: Vec<Step>) -> Vec<Step> {
    let premises = |step: &Step| step.rests_on(step.theorem().as_ref());
    for index in (0..steps.len().saturating_sub(2)).rev() {
        let others = || steps.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, step)| step);
        let fewer = replay(steps[0].position.clone(), others().map(|step| step.deduction.clone()));
        if fewer.len() + 1 == steps.len()
            && others().zip(&fewer).all(|(old, new)| !premises(old).meets(&new.position.candidates()))
        {
            steps = fewer;
        }
    }
    steps
}

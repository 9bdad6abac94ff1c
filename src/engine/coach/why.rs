//! The way to one cell: as easy as can be, then as few steps as can be.

use std::collections::{BTreeSet, HashMap};

use super::engine::grid::{Candidate, CandidateSet, Layout, Position};
use super::engine::solver::{Engine, Goal, Step, prune, replay};
use super::engine::techniques::Deduction;
use crate::model::{Technique, Tier};

/// The steps by which a candidate is placed or removed. `None` if the engine does not get that far.
pub(crate) fn why(engine: &Engine, start: Position, goal: Candidate) -> Option<Vec<Step>> {
    let layout = start.layout();
    if !start.has(goal) {
        return Some(Vec::new());
    }
    // One look is easier than any number of easier looks.
    let at_once = engine.only(Technique::is_basic).every(&start).into_iter().filter(|step| settles(step, goal, layout));
    if let Some(deduction) = at_once.min_by_key(|step| (step.technique, step.cost)) {
        return Some(replay(start, [deduction].into_iter()));
    }
    // The pipeline takes a technique only when all easier ones are stuck, so no way gets by without its hardest.
    let (mut end, mut plain) = (start.clone(), Vec::new());
    engine.run(&mut end, &mut plain, |position| !position.has(goal));
    let hardest = plain.iter().map(|step| step.deduction.technique).max().filter(|_| !end.has(goal))?;
    let fewest = fewest_steps(&engine.only(|technique| technique <= hardest || technique.is_single()), start, goal);
    let ways = fewest.into_iter().chain([plain]).map(|steps| prune(steps, Goal::Clear(CandidateSet::of(goal))));
    ways.min_by_key(|steps| (steps.len(), steps.iter().map(|step| usize::from(step.deduction.cost.0)).sum::<usize>()))
}

fn settles(step: &Deduction, goal: Candidate, layout: &Layout) -> bool {
    step.effect.cleared(layout).contains(goal)
}

/// The numbers of the steps that something rests on.
type Support = BTreeSet<usize>;

/// Like a shortest-path search: it always takes the steps that rest on the fewest others, until the goal's is one.
fn fewest_steps(engine: &Engine, start: Position, goal: Candidate) -> Option<Vec<Step>> {
    let basics = engine.only(Technique::is_basic);
    // The forcing family takes too long to list.
    let patterns = engine.only(|technique| !technique.is_basic() && technique.tier() < Tier::ForcingChains);
    let (mut position, mut taken) = (start.clone(), Vec::<Deduction>::new());
    let mut ways = HashMap::<Candidate, Vec<Support>>::new();
    loop {
        engine.stop.poll().continue_value()?;
        let mut choices = basics.all(&position);
        let is_stalled = choices.is_empty();
        if is_stalled {
            choices = patterns.every(&position);
        }
        if choices.is_empty() {
            choices.push(engine.next(&position).ok()?);
        }
        let with_support = |deduction| {
            let step = Step::take(deduction, &mut position.clone());
            (support(step.rests_on(step.theorem().as_ref()), &ways), step.deduction)
        };
        let mut choices: Vec<_> = choices.into_iter().map(with_support).collect();
        choices.sort_by_key(|(support, step)| (support.len(), step.cost));
        // Listing the harder steps is slow, so they are all taken at once.
        let most = if is_stalled { usize::MAX } else { choices[0].0.len() };
        choices.retain(|(support, _)| support.len() <= most);
        if let Some((support, last)) = choices.iter().find(|(_, step)| settles(step, goal, start.layout())) {
            return Some(replay(start, support.iter().map(|&number| &taken[number]).chain([last]).cloned()));
        }
        for (mut support, step) in choices {
            support.insert(taken.len());
            for cleared in (step.effect.cleared(start.layout()) & start.candidates()).iter() {
                ways.entry(cleared).or_default().push(support.clone());
            }
            step.effect.within(&position).iter().for_each(|effect| effect.apply(&mut position));
            taken.push(step);
        }
    }
}

/// Few steps that clear all of these candidates. The one that is hardest to clear chooses first, and the others share
/// its steps where they can.
fn support(premises: CandidateSet, ways: &HashMap<Candidate, Vec<Support>>) -> Support {
    let mut needs: Vec<_> = premises.iter().filter_map(|premise| ways.get(&premise)).collect();
    needs.sort_by_cached_key(|ways| ways.iter().map(Support::len).min());
    needs.into_iter().rev().fold(Support::new(), |mut chosen, ways| {
        chosen.extend(ways.iter().min_by_key(|way| way.difference(&chosen).count()).into_iter().flatten());
        chosen
    })
}

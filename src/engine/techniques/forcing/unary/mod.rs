//! The SE scale's cycles and forcing chains. They are plain chains, but the scale is defined by the
//! very ones that its breadth-first search meets first, so that search is followed to the letter.

mod found;
mod pairs;
mod search;
mod survey;

use super::engine;
use found::Found;
use pairs::{Pairs, Sweep};
use search::Search;
use survey::Survey;

use super::lemma::as_removals;
use crate::model::{Cost, Technique};
use engine::grid::{CandidateSet, Position};
use engine::techniques::{Context, Flow, GO, Sink};

pub(in super::super) fn unary_chains(at: &Context, sink: &mut Sink) -> Flow {
    at.stop.poll()?;
    let pairs = Pairs::new(at.position);
    let mixed = survey_mixed(at, &pairs);
    if mixed.failing().is_empty() {
        return GO;
    }
    let mut found = Found { at, steps: Vec::new() };
    for sweep in [Sweep::X, Sweep::Y] {
        if found.can_win(sweep, 4) {
            explore(&mut found, &pairs, sweep, &Survey::new(&pairs, sweep).complete());
        }
    }
    if found.can_win(Sweep::Xy, 4) {
        explore(&mut found, &pairs, Sweep::Xy, &mixed);
    }
    found.steps.sort_by_key(|(key, _)| *key);
    let mut removed = Vec::new();
    for (_, step) in found.steps {
        let removals = as_removals(step.effect, at.position);
        if !removed.contains(&removals) {
            removed.push(removals);
            sink.pass(step)?;
        }
    }
    GO
}

/// When only the best step is wanted, it stops one link past the shortest chain: a cycle or a placement with one link
/// more has as many facts.
fn survey_mixed<'a>(at: &Context, pairs: &'a Pairs) -> Survey<'a> {
    let mut survey = Survey::new(pairs, Sweep::Xy);
    if at.all || !at.allowed.contains(Technique::Aic) {
        return survey.complete();
    }
    while survey.extend() && survey.failing().is_empty() {}
    survey.extend();
    survey
}

/// All that the plain chains which cost no more than this remove.
pub(crate) fn chain_victims(position: &Position, ceiling: Cost) -> CandidateSet {
    let Some(facts) = Technique::Aic.base_cost().longest_within(ceiling) else { return CandidateSet::EMPTY };
    let pairs = Pairs::new(position);
    let mut survey = Survey::new(&pairs, Sweep::Xy);
    // Each link has two facts, and so has the victim.
    (1..facts / 2).all(|_| survey.extend());
    survey.failing()
}

/// Searches from each candidate at which the survey says that a chain starts.
fn explore(found: &mut Found, pairs: &Pairs, sweep: Sweep, survey: &Survey) {
    let failing = survey.failing();
    if failing.is_empty() {
        return;
    }
    let (cyclic, live) = (survey.cyclic(failing), pairs.position.candidates());
    let falling = if sweep == Sweep::Y { CandidateSet::EMPTY } else { failing };
    // A candidate that a chain places has a partner, which falls.
    let partners = falling.iter().flat_map(|victim| pairs.node(pairs.id(victim)).partners(sweep));
    let mut rising = CandidateSet::from_iter(partners.map(|(id, _)| pairs.node(id).candidate));
    rising = rising.iter().filter(|candidate| (sweep.rivals(*candidate) & (live - failing)).is_empty()).collect();
    let mut search = Search::new(pairs, sweep, failing);
    for candidate in (cyclic | falling | rising).sorted() {
        let (id, cycles, falls) = (pairs.id(candidate), cyclic.contains(candidate), falling.contains(candidate));
        if cycles || falls {
            search.explore(found, id, true, cycles, falls);
        }
        if rising.contains(candidate) {
            search.explore(found, id, false, false, true);
        }
    }
}

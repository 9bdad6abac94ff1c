//! The conditions that a person keeps in view, and the ways to fill them, which last from step to step.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::engine::grid::{CellSet, Condition, Position, Ways};
use super::engine::techniques::{Context, Deduction, Flow, GO, Logic, Sink};
use crate::model::Cost;

/// A hidden cage with more open cells is not worth keeping in mind.
const MOST_HIDDEN: usize = 4;

/// The clues' own conditions and the small hidden cages, if they have two open cells or more.
pub(super) fn all(position: &Position) -> impl Iterator<Item = &Arc<Condition>> {
    let (rules, open) = (position.rules(), move |condition: &Condition| (condition.area & position.open()).len());
    let hidden = rules.implied().iter().filter(move |sum| sum.cage_sum().is_some() && open(sum) <= MOST_HIDDEN);
    rules.conditions().iter().chain(hidden).filter(move |condition| open(condition) > 1)
}

/// The cells to fill, each condition's address, and the digits of all their cells.
type Question = (CellSet, Vec<usize>, Vec<u16>);

#[derive(Default)]
struct Known(RefCell<HashMap<Question, Option<Arc<Ways>>>>);

pub(super) fn ways(at: &Context, conditions: &[Arc<Condition>], cells: CellSet) -> Option<Arc<Ways>> {
    let (domains, area) = (at.position.domains(), conditions.iter().fold(cells, |area, own| area | own.area));
    let addresses = conditions.iter().map(|condition| Arc::as_ptr(condition).addr()).collect();
    let question = (cells, addresses, area.iter().map(|cell| domains.of(cell).bits()).collect());
    let find = || Ways::new(conditions, cells, &domains, at.layout()).filter(|ways| ways.len() > 0).map(Arc::new);
    at.memo::<Known>().0.borrow_mut().entry(question).or_insert_with(find).clone()
}

/// Offers what some searches find, by cost and then the most victims first. Each search comes with the least that its
/// patterns can cost, and is made only when all cheaper ones have been turned down.
pub(super) fn cheapest_first<S, P: Logic, Found: IntoIterator<Item = P>>(
    at: &Context,
    sink: &mut Sink,
    searches: impl Iterator<Item = (Cost, S)>,
    find: impl Fn(&S) -> Found,
) -> Flow {
    let mut searches: Vec<_> = searches.enumerate().filter(|(_, (floor, _))| *floor <= at.ceiling).collect();
    searches.sort_by_key(|&(_, (floor, _))| floor);
    let mut found = Vec::new();
    for (done, (order, (_, search))) in (1..).zip(&searches) {
        at.stop.poll()?;
        found.extend(
            find(search).into_iter().filter_map(|pattern| Some((Deduction::new(pattern, at.position)?, order))),
        );
        let is_due = |cost| searches.get(done).is_none_or(|&(_, (next, _))| cost < next);
        let mut due: Vec<_> = found.extract_if(.., |(step, _)| is_due(step.cost)).collect();
        due.sort_by_cached_key(|(step, order)| (step.cost, Reverse(step.effect.victims().len()), *order));
        due.into_iter().try_for_each(|(step, _)| sink.pass(step))?;
    }
    GO
}

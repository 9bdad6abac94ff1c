//! The conditions that a person keeps in view, and the ways to fill them, which last from step to step.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::engine::grid::{CellSet, Condition, Position, Proof, Ways};
use super::engine::techniques::{Context, Logic};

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

/// The checker's work is bounded, and nothing in a finder bounds it.
pub(super) fn is_checkable(pattern: &impl Logic, position: &Position) -> bool {
    let mut proof = Proof::new(position.rules());
    pattern.prove(position, &pattern.effect(position), &mut proof);
    proof.check(position.rules()).is_ok()
}

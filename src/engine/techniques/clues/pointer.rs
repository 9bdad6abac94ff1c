//! A clue that cannot do without a digit keeps it from every cell that would leave it none.

use std::sync::Arc;

use super::engine::grid::{Candidate, CandidateSet, Condition, Position, Proof};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use super::narrowing::filled_in_sum;
use super::{Squeeze, pieces};
use crate::model::{ClueKind, Cost, Technique};

/// Every way to fill a condition has each victim's digit in a cell that the victim sees.
#[derive(Clone, Debug)]
pub(crate) struct Pointer {
    pub condition: Arc<Condition>,
    pub victims: CandidateSet,
}

impl Logic for Pointer {
    fn technique(&self, position: &Position) -> Technique {
        let is_cage =
            self.condition.clue().is_none_or(|index| position.rules().clues()[index].kind() == ClueKind::Cage);
        if is_cage { Technique::CageDigit } else { Technique::ClueDigit }
    }

    fn cost(&self, position: &Position) -> Cost {
        let (implied, open) = (usize::from(self.condition.clue().is_none()), self.condition.area & position.open());
        self.technique(position).base_cost().plus(8 * implied + open.len().saturating_sub(2))
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.victims)
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        let layout = position.layout();
        Squeeze::new(&self.condition, &position.domains(), self.victims, layout).prove(proof, layout.size());
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        filled_in_sum(&self.condition, position)
    }

    fn conditions(&self) -> Vec<&Arc<Condition>> {
        vec![&self.condition]
    }
}

/// Takes together all the digits that a condition cannot do without.
pub(in super::super) fn cage_digit(at: &Context, sink: &mut Sink, technique: Technique) -> Flow {
    let (position, layout, domains) = (at.position, at.layout(), at.position.domains());
    for condition in pieces::all(position).filter(|condition| condition.area.meets(at.changes.cells)) {
        let mut pointer = Pointer { condition: Arc::clone(condition), victims: CandidateSet::EMPTY };
        if pointer.technique(position) != technique || !condition.is_possible(&domains) {
            continue;
        }
        for digit in position.marks_in(condition.area) {
            let (places, mut without) = (position.places(digit) & condition.area, domains);
            places.iter().for_each(|cell| without.marks[cell.index()].remove(digit));
            if !condition.is_possible(&without) {
                let near = (places.any_peers(layout) & position.places(digit)) - condition.area;
                pointer.victims[digit] =
                    near.filter(|cell| !condition.is_possible_with(Candidate::new(cell, digit), &domains, layout));
            }
        }
        sink.offer(pointer)?;
    }
    GO
}

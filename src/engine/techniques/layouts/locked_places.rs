//! A house must have each digit somewhere. If every place that a digit has left there sees some cell, that cell
//! cannot have it. This is pointing, for any shape of house and any way of seeing.

use super::engine::grid::{CandidateSet, CellSet, Constraint, Digit, Fact, House, Position, Proof};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::Technique;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LockedPlaces {
    pub house: House,
    pub digit: Digit,
    pub places: CellSet,
}

impl Logic for LockedPlaces {
    fn technique(&self, _: &Position) -> Technique {
        Technique::LockedPlaces
    }

    fn effect(&self, position: &Position) -> Effect {
        let layout = position.layout();
        Effect::Remove(CandidateSet::of_digit(self.digit, self.places.common_peers(layout) - self.house.cells(layout)))
    }

    fn prove(&self, _: &Position, effect: &Effect, proof: &mut Proof) {
        for victim in effect.victims().iter() {
            proof.refute(Fact::on(victim), |proof| proof.exhaust(Constraint::Digit(self.house, self.digit)));
        }
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.house.cells(position.layout()) - self.places)
    }
}

/// The fewest places first.
pub(in super::super) fn locked_places(at: &Context, sink: &mut Sink) -> Flow {
    let layout = at.layout();
    for count in 2..=layout.size() {
        for (house, digit) in layout.in_search_order().iter().flat_map(|&house| Digit::ALL.map(|digit| (house, digit)))
        {
            let places = at.position.places_in(house, digit);
            if places.len() == count {
                sink.offer(LockedPlaces { house, digit, places })?;
            }
        }
    }
    GO
}

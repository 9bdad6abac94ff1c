//! What every player knows of a clue before looking at the grid: 17 in two cells is 8 and 9. It is one step for all clues.

use std::sync::Arc;

use super::engine::grid::{CandidateSet, CellSet, Condition, DigitSet, Domains, Position, Proof, Ways};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use super::squeeze::line;
use crate::model::{Clue, Technique};

#[derive(Clone, Debug)]
pub(crate) struct Opening {
    /// Conditions of one clue, with what they rule out on an empty grid.
    pub known: Vec<(Vec<Arc<Condition>>, CandidateSet)>,
}

impl Opening {
    pub fn new(position: &Position) -> Self {
        let (rules, layout) = (position.rules(), position.layout());
        let (all, mut known) = (Domains::all(layout), Vec::new());
        let is_plain = |condition: &&Arc<Condition>| {
            use Clue::*;
            let clue = condition.clue().map(|index| &rules.clues()[index]);
            !matches!(
                clue,
                Some(
                    Sandwich(..)
                        | XSum(..)
                        | Skyscraper(..)
                        | NumberedRoom(..)
                        | Indexer(..)
                        | Circles(_)
                        | Table(..)
                        | Odd(_)
                        | Even(_)
                        | Arrow(_, Some(2..))
                )
            )
        };
        for condition in rules.conditions().iter().filter(is_plain) {
            let mut after = all;
            let lost = condition.narrow(&mut after).then(|| after.lost_since(&all));
            known.extend(lost.map(|lost| (vec![Arc::clone(condition)], lost)));
        }
        // A cell between two neighbors that see each other needs two partners.
        for pairs in rules.conditions().windows(2).filter(|pairs| pairs[0].clue() == pairs[1].clue()) {
            let (middle, ends) =
                (pairs[0].area & pairs[1].area, (pairs[0].area | pairs[1].area) - (pairs[0].area & pairs[1].area));
            let is_whisper = pairs[0].clue().is_some_and(|index| matches!(rules.clues()[index], Clue::Whisper(..)));
            if is_whisper && ends.pair().is_some_and(|[one, other]| one.sees(other, layout)) {
                let used = |ways: Ways| ways.iter().map(|way| ways.digits_in(way, middle)).collect::<DigitSet>();
                let used = Ways::new(pairs, middle | ends, &all, layout).map_or(DigitSet::ALL, used);
                known.push((pairs.to_vec(), CandidateSet::product(middle, layout.digits() - used)));
            }
        }
        known.retain(|(_, lost)| lost.meets(&position.candidates()));
        known.sort_by_key(|(conditions, _)| conditions[0].clue());
        Self { known }
    }
}

impl Logic for Opening {
    fn technique(&self, _: &Position) -> Technique {
        Technique::FirstMarks
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.known.iter().map(|&(_, lost)| lost).collect())
    }

    /// With only the clues that rule out some of these.
    fn cut_to(&self, needed: CandidateSet) -> Option<Arc<dyn Logic>> {
        let clue = |conditions: &[Arc<Condition>]| conditions[0].clue();
        let wanted: Vec<_> =
            self.known.iter().filter(|(_, lost)| lost.meets(&needed)).map(|(own, _)| clue(own)).collect();
        let known: Vec<_> = self.known.iter().filter(|(own, _)| wanted.contains(&clue(own))).cloned().collect();
        Some(Arc::new(Self { known }))
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        for (conditions, lost) in &self.known {
            let cells: CellSet = conditions.iter().map(|condition| condition.area).collect();
            let line = line(conditions.iter().map(|condition| &**condition), *lost);
            proof.unfillable_under(cells.iter().map(|cell| (cell, position.layout().digits())), line);
        }
    }
}

/// What a single clue allows is left to that clue's own technique.
pub(in super::super) fn opening(at: &Context, sink: &mut Sink) -> Flow {
    /// Candidates only go, so once there is nothing to tell among some, there is nothing among fewer.
    #[derive(Default)]
    struct Told(std::cell::Cell<CandidateSet>);
    let (told, candidates) = (&at.memo::<Told>().0, at.position.candidates());
    if (candidates - told.get()).is_empty() {
        return GO;
    }
    let opening = Opening::new(at.position);
    if opening.known.chunk_by(|(one, _), (other, _)| one[0].clue() == other[0].clue()).count() > 1 {
        return sink.offer(opening);
    }
    told.set(candidates);
    GO
}

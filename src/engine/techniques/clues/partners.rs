//! Some clues relate two cells. A candidate of one is false if no candidate of the other goes with it.

use std::sync::Arc;

use super::Squeeze;
use super::engine::grid::{CandidateSet, Cell, CellSet, Condition, Demand, Domains, Position, Proof};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::{ClueKind, Technique};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Partners {
    pub clue: usize,
    /// The cell whose candidates leave its partners short. Without one, the victims go with no digit at all.
    pub source: Option<Cell>,
}

/// All the pairs of one line, followed along it until nothing changes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub clue: usize,
}

impl Line {
    /// Visits each use of a pair, with the digits before it and what it takes. Gives the digits at the end.
    pub fn follow(
        &self,
        position: &Position,
        mut visit: impl FnMut(&Arc<Condition>, &Domains, CandidateSet),
    ) -> Domains {
        let (mut domains, mut is_settled) = (position.domains(), false);
        while !std::mem::replace(&mut is_settled, true) {
            for pair in position.rules().conditions().iter().filter(|pair| pair.clue() == Some(self.clue)) {
                let mut after = domains;
                if pair.narrow(&mut after) && after.marks != domains.marks {
                    visit(pair, &domains, after.lost_since(&domains));
                    (domains, is_settled) = (after, false);
                }
            }
        }
        domains
    }
}

fn technique(clue: usize, position: &Position) -> Technique {
    match position.rules().clues()[clue].kind() {
        ClueKind::Greater | ClueKind::SlowThermo => Technique::ClueBounds,
        _ => Technique::CluePairs,
    }
}

impl Logic for Line {
    fn technique(&self, position: &Position) -> Technique {
        technique(self.clue, position)
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect::Remove(self.follow(position, |_, _, _| {}).lost_since(&position.domains()))
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        let (layout, mut needed, mut uses, mut squeezes) =
            (position.layout(), effect.victims(), Vec::new(), Vec::new());
        self.follow(position, |pair, before, lost| uses.push((Arc::clone(pair), *before, lost)));
        for (pair, before, lost) in uses.iter().rev() {
            if lost.meets(&needed) {
                let squeeze = Squeeze::new(pair, before, *lost & needed, layout);
                needed |= squeeze.gone;
                squeezes.push(squeeze);
            }
        }
        squeezes.iter().rev().for_each(|squeeze| squeeze.prove(proof, layout.size()));
    }

    fn cut_to(&self, _: CandidateSet) -> Option<Arc<dyn Logic>> {
        Some(Arc::new(*self))
    }
}

impl Partners {
    /// Each pair that loses something, with what it loses.
    pub fn losses<'a>(&self, position: &'a Position) -> impl Iterator<Item = (&'a Arc<Condition>, CandidateSet)> {
        let (Self { clue, source }, mut before) = (*self, Domains::all(position.layout()));
        source.into_iter().for_each(|cell| before.marks[cell.index()] = position.domains().of(cell));
        let is_own = move |pair: &&Arc<Condition>| {
            pair.clue() == Some(clue) && source.is_none_or(|cell| pair.area.contains(cell))
        };
        position.rules().conditions().iter().filter(is_own).filter_map(move |pair| {
            let mut after = before;
            pair.narrow(&mut after).then_some(())?;
            after.changed -= CellSet::from_iter(source);
            Some((pair, after.lost_since(&before) & position.candidates())).filter(|(_, lost)| !lost.is_empty())
        })
    }
}

impl Logic for Partners {
    fn technique(&self, position: &Position) -> Technique {
        technique(self.clue, position)
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect::Remove(self.losses(position).map(|(_, lost)| lost).collect())
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        let layout = position.layout();
        for (pair, lost) in self.losses(position) {
            Squeeze::new(pair, &position.domains(), lost, layout).prove(proof, layout.size());
        }
    }
}

pub(super) fn offer(at: &Context, sink: &mut Sink, technique: Technique) -> Flow {
    let (domains, mut offered) = (at.position.domains(), Vec::new());
    for pair in at.position.rules().conditions().iter().filter(|condition| matches!(condition.demand, Demand::Pair(_)))
    {
        let mut after = domains;
        let Some(clue) = pair.clue().filter(|_| pair.narrow(&mut after) && !after.changed.is_empty()) else { continue };
        if at.position.rules().clues()[clue].cells().len() > 2 {
            if (Line { clue }).technique(at.position) == technique && !offered.contains(&(clue, None)) {
                offered.push((clue, None));
                sink.offer(Line { clue })?;
            }
            continue;
        }
        for source in [None, Some(pair.cells[0]), Some(pair.cells[1])] {
            let partners = Partners { clue, source };
            if partners.technique(at.position) == technique && !offered.contains(&(clue, source)) {
                offered.push((clue, source));
                sink.offer(partners)?;
            }
        }
    }
    GO
}

//! A few clues that share cells, or see each other, have few ways to be filled together. A candidate that none of those
//! uses is false, and so is one beside them that every way rules out.

use std::collections::HashSet;
use std::slice;
use std::sync::Arc;

use super::engine::grid::{Candidate, CandidateSet, CellSet, Condition, Digit, DigitSet, Position, Proof, Ways};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use super::pieces;
use super::squeeze::line;
use crate::model::{Cost, Technique};

const MOST_CELLS: usize = 8;
const MOST_LINKED: usize = 4;
/// The reader is shown every way, or every choice of digits for the parts.
const MOST_LISTED: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub technique: Technique,
    pub conditions: Vec<Arc<Condition>>,
    pub ways: Arc<Ways>,
    /// If the ways are too many to list: cells that all differ, whose sets of digits are listed instead.
    pub parts: Vec<CellSet>,
    victims: CandidateSet,
}

impl Shape {
    fn new(at: &Context, technique: Technique, conditions: &[Arc<Condition>], cells: CellSet) -> Option<Self> {
        let (ways, layout) = (pieces::ways(at, conditions, cells)?, at.layout());
        let conditions = conditions.to_vec();
        let mut shape = Self { technique, conditions, ways, parts: Vec::new(), victims: at.position.candidates() };
        let ruled_out =
            |way: &[Digit]| shape.ways.candidates(way).map(|own| own.rivals(layout)).collect::<CandidateSet>();
        for way in shape.ways.iter() {
            shape.victims = Some(shape.victims & ruled_out(way)).filter(|victims| !victims.is_empty())?;
        }
        if shape.ways.len() > MOST_LISTED {
            let mut left = cells;
            for area in shape.conditions.iter().map(|condition| condition.area).chain([cells]) {
                let is_apart =
                    |part: &CellSet| part.iter().all(|cell| part.without(cell).is_subset(cell.peers(layout)));
                match Some(area & left).filter(is_apart) {
                    Some(part) => shape.parts.extend(Some(part).filter(|part| !part.is_empty())),
                    None => shape.parts.extend((area & left).iter().map(CellSet::of)),
                }
                left -= area;
            }
            let choices = Some(shape.choices()).filter(|choices| choices.len() <= MOST_LISTED)?;
            shape.victims = shape
                .victims
                .iter()
                .filter(|&victim| choices.iter().all(|sets| shape.shuts_out(sets, victim, at.position)))
                .collect();
        }
        (!shape.victims.is_empty()).then_some(shape)
    }

    /// The digits of each part, in each way.
    pub fn choices(&self) -> Vec<Vec<DigitSet>> {
        let mut choices = Vec::new();
        for way in self.ways.iter() {
            let sets = self.parts.iter().map(|&part| self.ways.digits_in(way, part)).collect();
            choices.extend((!choices.contains(&sets)).then_some(sets));
        }
        choices
    }

    /// Whether a reader who knows just the parts' digits sees that a candidate is false.
    fn shuts_out(&self, sets: &[DigitSet], Candidate { cell, digit }: Candidate, position: &Position) -> bool {
        self.parts.iter().zip(sets).any(|(&part, &digits)| match part.contains(cell) {
            true => {
                !digits.contains(digit)
                    || (digits - position.marks_in(part.without(cell))).iter().any(|own| own != digit)
            }
            false => digits.contains(digit) && (part & position.places(digit)).is_subset(cell.peers(position.layout())),
        })
    }

    pub fn cells(&self) -> CellSet {
        self.ways.cells.iter().copied().collect()
    }

    fn area(&self) -> CellSet {
        self.conditions.iter().fold(self.cells(), |area, condition| area | condition.area)
    }
}

impl Logic for Shape {
    fn technique(&self, _: &Position) -> Technique {
        self.technique
    }

    fn cost(&self, _: &Position) -> Cost {
        cost(self.technique, &self.conditions, self.cells())
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.victims)
    }

    fn may_be_too_long(&self) -> bool {
        true
    }

    fn prove(&self, position: &Position, _: &Effect, proof: &mut Proof) {
        let (domains, line) = (position.domains(), line(self.conditions.iter().map(|own| &**own), self.victims));
        proof.unfillable_under(self.area().iter().map(|cell| (cell, domains.of(cell))), line);
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        position.digits_placed(self.area())
    }

    fn conditions(&self) -> Vec<&Arc<Condition>> {
        self.conditions.iter().collect()
    }
}

/// Clues that share open cells, the smallest shapes first.
pub(in super::super) fn linked_clues(at: &Context, sink: &mut Sink) -> Flow {
    let (position, open) = (at.position, at.position.open());
    let pieces: Vec<_> = pieces::all(position).filter(|piece| (piece.area & open).len() <= MOST_CELLS).collect();
    // A rule for every edge, and a hidden cage, join in only where they lie wholly within a shape.
    let is_drawn = |piece: &&&Arc<Condition>| {
        piece.clue().is_some_and(|index| !position.rules().clues()[index].cells().is_empty())
    };
    let drawn: Vec<_> = pieces.iter().filter(is_drawn).map(|piece| piece.area & open).collect();
    let hidden = pieces.iter().filter(|piece| piece.clue().is_none()).map(|piece| piece.area & open);
    let (mut round, mut seen): (Vec<_>, _) = (drawn.iter().copied().chain(hidden).collect(), HashSet::new());
    for count in 1..=MOST_LINKED {
        at.stop.poll()?;
        round.retain(|cells| cells.len() <= MOST_CELLS && seen.insert(*cells));
        let within = |cells: CellSet| {
            let mut inside: Vec<_> = pieces
                .iter()
                .filter(|piece| (piece.area & open).is_subset(cells))
                .map(|&piece| Arc::clone(piece))
                .collect();
            let hidden = inside.iter().position(|piece| piece.clue().is_none());
            inside.truncate(hidden.map_or(inside.len(), |first| first + usize::from(count <= 2)));
            Some(inside).filter(|inside| (2..=2 * MOST_LINKED).contains(&inside.len()))
        };
        offer(at, sink, Technique::LinkedClues, round.iter().filter_map(|&cells| Some((within(cells)?, cells))))?;
        let grown = round
            .iter()
            .flat_map(|&cells| drawn.iter().filter(move |other| other.meets(cells)).map(move |&other| cells | other));
        round = grown.collect();
    }
    GO
}

/// A clue with another, or with a cell, that it sees.
pub(in super::super) fn combined_cages(at: &Context, sink: &mut Sink) -> Flow {
    let (position, layout, open) = (at.position, at.layout(), at.position.open());
    let few = |piece: &Arc<Condition>| {
        let ways = pieces::ways(at, slice::from_ref(piece), piece.area & open)?;
        let sets: HashSet<_> = ways.iter().map(|way| way.iter().copied().collect::<DigitSet>().bits()).collect();
        (sets.len() <= MOST_LISTED).then(|| (Some(Arc::clone(piece)), piece.area & open))
    };
    let clues: Vec<_> = pieces::all(position).filter(|piece| (piece.area & open).len() <= 5).filter_map(few).collect();
    let cells = (position.cells_with(2) | position.cells_with(3)).iter().map(|cell| (None, CellSet::of(cell)));
    let (others, mut pairs): (Vec<_>, _) = (clues.iter().cloned().chain(cells).collect(), Vec::new());
    for (index, (clue, own)) in clues.iter().enumerate() {
        let (digits, seen) = (position.marks_in(*own), own.seen_twice(layout));
        for (other, cells) in &others[index + 1..] {
            let is_close = cells.meets(seen) && !cells.meets(*own) && (*cells | *own).len() <= MOST_CELLS;
            if is_close && (position.marks_in(*cells) & digits).has_many() {
                let conditions = clue.iter().chain(other).cloned().collect();
                pairs.push((conditions, *own | *cells));
            }
        }
    }
    offer(at, sink, Technique::CombinedCages, pairs.into_iter())
}

fn offer(
    at: &Context,
    sink: &mut Sink,
    technique: Technique,
    shapes: impl Iterator<Item = (Vec<Arc<Condition>>, CellSet)>,
) -> Flow {
    let priced = shapes.map(|shape| (cost(technique, &shape.0, shape.1), shape));
    pieces::cheapest_first(at, sink, priced, |(conditions, cells)| Shape::new(at, technique, conditions, *cells))
}

fn cost(technique: Technique, conditions: &[Arc<Condition>], cells: CellSet) -> Cost {
    let hidden = conditions.iter().filter(|condition| condition.clue().is_none()).count();
    technique.base_cost().plus(2 * cells.len().saturating_sub(3) + 5 * hidden)
}

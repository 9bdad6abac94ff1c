//! List the ways to fill two or three base cells. Drop each that repeats a digit in a house, or that
//! would empty a cell which sees them all. A candidate that is in none of the rest is false.

use super::engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Fact, Layout, Position, Proof,
};
use super::engine::techniques::{Context, Effect, Flow, GO, Logic, Sink};
use crate::model::{Cost, Technique};

#[derive(Clone, Debug)]
pub(crate) struct Exclusion {
    pub bases: Vec<(Cell, DigitSet)>,
    /// Small cells that see every base.
    pub excluders: Vec<(Cell, DigitSet)>,
    pub victims: CandidateSet,
}

impl Exclusion {
    /// The excluder that these choices leave empty.
    pub fn emptied(&self, chosen: &[Candidate]) -> Option<Cell> {
        let digits: DigitSet = chosen.iter().map(|choice| choice.digit).collect();
        self.excluders.iter().find(|(_, marks)| marks.is_subset(digits)).map(|&(cell, _)| cell)
    }

    /// The next base to fill, and its digits that no choice so far rules out.
    pub fn next_base(&self, chosen: &[Candidate], layout: &Layout) -> Option<(Cell, DigitSet)> {
        let &(cell, marks) = self.bases.iter().find(|(cell, _)| chosen.iter().all(|choice| choice.cell != *cell))?;
        let taken: DigitSet =
            chosen.iter().filter(|choice| choice.cell.sees(cell, layout)).map(|choice| choice.digit).collect();
        Some((cell, marks - taken))
    }

    fn refute(&self, chosen: &[Candidate], choice: Candidate, proof: &mut Proof, layout: &Layout) {
        let chosen = [chosen, &[choice]].concat();
        proof.refute(Fact::on(choice), |proof| {
            if let Some(cell) = self.emptied(&chosen) {
                proof.exhaust(Constraint::Cell(cell));
            } else if let Some((cell, digits)) = self.next_base(&chosen, layout) {
                digits.iter().for_each(|digit| self.refute(&chosen, Candidate::new(cell, digit), proof, layout));
                proof.exhaust(Constraint::Cell(cell));
            }
        });
    }
}

impl Logic for Exclusion {
    fn technique(&self, _: &Position) -> Technique {
        Technique::AlignedExclusion
    }

    fn cost(&self, _: &Position) -> Cost {
        Cost(if self.bases.len() == 2 { 62 } else { 75 })
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::Remove(self.victims)
    }

    fn prove(&self, position: &Position, effect: &Effect, proof: &mut Proof) {
        effect.victims().iter().for_each(|victim| self.refute(&[], victim, proof, position.layout()));
    }

    fn backdrop(&self, position: &Position) -> CandidateSet {
        position.gone_from(self.bases.iter().chain(&self.excluders).map(|&(cell, _)| cell).collect())
    }
}

pub(in super::super) fn aligned_exclusion(at: &Context, sink: &mut Sink) -> Flow {
    aligned_pairs(at, sink)?;
    aligned_triples(at, sink)
}

pub(in super::super) fn aligned_pairs(at: &Context, sink: &mut Sink) -> Flow {
    let (layout, changed) = (at.layout(), at.changes.cells);
    each_pair(at.position, at.position.cells_with(2), |[first, second], excluders| {
        let cells = CellSet::from_iter([first, second]);
        if (excluders | cells).meets(changed) && !in_one_house(excluders | cells, layout) {
            offer(at.position, sink, &[first, second], excluders)?;
        }
        GO
    })
}

pub(in super::super) fn aligned_triples(at: &Context, sink: &mut Sink) -> Flow {
    let (layout, changed) = (at.layout(), at.changes.cells);
    let small = at.position.cells_with(2) | at.position.cells_with(3);
    each_pair(at.position, small, |[first, second], excluders| {
        let mut thirds = (small & excluders.seen_twice(layout)).without(first).without(second);
        if !excluders.with(first).with(second).meets(changed) {
            thirds &= changed;
        }
        if small.contains(second) && second.sees(first, layout) {
            // These groups came up with an earlier pair.
            thirds -= thirds.before(second);
        }
        for third in (thirds & first.peers(layout)).iter().chain((thirds & second.peers(layout)) - first.peers(layout))
        {
            let (bases, excluders) = ([first, second, third], excluders & third.peers(layout));
            let cells = excluders | CellSet::from_iter(bases);
            if cells.meets(changed) && needs_all_three(at.position, bases, excluders) && !in_one_house(cells, layout) {
                offer(at.position, sink, &bases, excluders)?;
            }
        }
        GO
    })
}

/// Within one house, all that an exclusion shows is a naked or hidden set.
fn in_one_house(cells: CellSet, layout: &Layout) -> bool {
    cells.shared_houses(layout).next().is_some()
}

/// A base with a digit that no excluder and no other base can take away adds nothing to the pair
/// that the other two make. So two of the three must be without such a digit.
fn needs_all_three(position: &Position, [a, b, c]: [Cell; 3], excluders: CellSet) -> bool {
    let held = position.marks_in(excluders);
    [(a, b), (a, c), (b, c)].into_iter().any(|(one, other)| {
        let (ones, others) = (position.marks(one) - held, position.marks(other) - held);
        ones == others && (ones.is_empty() || one.sees(other, position.layout()))
    })
}

/// Visits each two bases that have at least two excluders in common, with those.
fn each_pair(position: &Position, small: CellSet, mut visit: impl FnMut([Cell; 2], CellSet) -> Flow) -> Flow {
    let layout = position.layout();
    let bases = position.open() - position.cells_with(1);
    for second in bases {
        let excluders = small & second.peers(layout);
        for first in bases.before(second) & excluders.seen_twice(layout) {
            visit([first, second], excluders & first.peers(layout))?;
        }
    }
    GO
}

fn offer(position: &Position, sink: &mut Sink, bases: &[Cell], excluders: CellSet) -> Flow {
    let Some(possible) = survivors(position, bases, excluders) else { return GO };
    let with_marks = |cell| (cell, position.marks(cell));
    let lost = |(&cell, kept)| CandidateSet::product(CellSet::of(cell), position.marks(cell) - kept);
    sink.offer(Exclusion {
        bases: bases.iter().copied().map(with_marks).collect(),
        excluders: excluders.iter().map(with_marks).collect(),
        victims: bases.iter().zip(possible).map(lost).collect(),
    })
}

/// For each base, the digits that some allowed combination gives it; `None` if that is all of them.
fn survivors(position: &Position, bases: &[Cell], excluders: CellSet) -> Option<[DigitSet; 3]> {
    let mut small = [DigitSet::EMPTY; 40];
    let count = small.iter_mut().zip(excluders).map(|(marks, cell)| *marks = position.marks(cell)).count();
    // The digits that a base may take after these choices.
    let free = |base: Cell, chosen: &[(Cell, Digit)]| {
        let used: DigitSet = chosen.iter().map(|choice| choice.1).collect();
        let seen: DigitSet =
            chosen.iter().filter(|choice| choice.0.sees(base, position.layout())).map(|choice| choice.1).collect();
        let last_ones = small[..count].iter().map(|&marks| marks - used).filter(|left| !left.has_many());
        position.marks(base) - seen - last_ones.collect()
    };
    let is_whole = |(&base, kept): (&Cell, DigitSet)| position.marks(base) == kept;
    let mut possible = [DigitSet::EMPTY; 3];
    for a in position.marks(bases[0]) {
        for b in free(bases[1], &[(bases[0], a)]) {
            let thirds = bases.get(2).map_or(DigitSet::ALL, |&third| free(third, &[(bases[0], a), (bases[1], b)]));
            if !thirds.is_empty() {
                possible = [possible[0].with(a), possible[1].with(b), possible[2] | thirds];
                if bases.iter().zip(possible).skip(1).all(is_whole) {
                    break;
                }
            }
        }
    }
    (!bases.iter().zip(possible).all(is_whole)).then_some(possible)
}

//! Why some digits do not fit into some cells, in facts that a reader can see in the grid.

use std::sync::Arc;

use super::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Condition, DigitSet};
use super::engine::techniques::clues::Squeeze;
use super::{Teller, phrases, say};
use crate::language::{Message, msg};

/// After so many reasons of one kind, the rest are left to the reader.
pub(super) const MOST_REASONS: usize = 4;

impl Teller<'_> {
    /// Facts that keep each of these sets out of cells that all differ.
    pub(super) fn blockers(&self, cells: CellSet, mut sets: Vec<DigitSet>) -> Vec<Message> {
        let (mut facts, mut absent) = (Vec::new(), DigitSet::EMPTY);
        let lacking = DigitSet::ALL - self.position.marks_in(cells);
        let uses = |sets: &[DigitSet], digit| sets.iter().filter(|set| set.contains(digit)).count();
        while let Some(digit) =
            lacking.iter().max_by_key(|&digit| uses(&sets, digit)).filter(|&digit| uses(&sets, digit) > 0)
        {
            absent.insert(digit);
            sets.retain(|set| !set.contains(digit));
        }
        facts.extend((!absent.is_empty()).then(|| match cells.only() {
            Some(cell) => msg!("fact-is-none-of", cell, digits = absent),
            None => msg!("fact-none-is", digits = absent),
        }));
        let misses = |sets: &[DigitSet], cell| sets.iter().filter(|set| !set.meets(self.position.marks(cell))).count();
        while let Some(cell) =
            cells.iter().max_by_key(|&cell| misses(&sets, cell)).filter(|&cell| misses(&sets, cell) > 0)
        {
            facts.push(self.holds(cell));
            sets.retain(|set| set.meets(self.position.marks(cell)));
        }
        let places = |digits: DigitSet| cells.filter(|cell| self.position.marks(cell).meets(digits));
        let mut crowds = Vec::<(CellSet, DigitSet)>::new();
        while let Some(set) = sets.pop() {
            let crowded = set.subsets().filter(|&digits| places(digits).len() < digits.len());
            let Some(digits) = crowded.min_by_key(|digits| digits.len()) else { continue };
            sets.retain(|&set| !digits.is_subset(set));
            match crowds.iter_mut().find(|(cells, _)| *cells == places(digits)) {
                Some((_, known)) => *known |= digits,
                None => crowds.push((places(digits), digits)),
            }
        }
        facts.extend(crowds.into_iter().map(|(cells, digits)| msg!("fact-fit-of-those", digits, cells)));
        facts
    }

    pub(super) fn holds(&self, cell: Cell) -> Message {
        msg!("fact-is-one-of", cell, digits = phrases::runs(self.position.domains().of(cell)))
    }

    /// Why digits that are in some of the sets of these cells do not fit where they are lost.
    pub(super) fn misplaced(&mut self, cells: CellSet, sets: &[DigitSet], mut lost: CandidateSet) {
        let needed = sets.iter().fold(DigitSet::ALL, |needed, &set| needed & set);
        for digit in needed {
            if let Some(cell) = (self.position.places(digit) & cells).only().filter(|&cell| lost.cells().contains(cell))
            {
                say!(self, "only-place", cell, digit);
                lost -= CandidateSet::product(CellSet::of(cell), DigitSet::ALL) | CandidateSet::of_digit(digit, cells);
            }
        }
        // Candidates that fail for the same reason share a sentence.
        let mut reasons = Vec::<(Vec<Message>, Vec<Candidate>, Vec<DigitSet>)>::new();
        for victim @ Candidate { cell, digit } in lost.sorted() {
            let rests: Vec<_> = sets.iter().filter(|set| set.contains(digit)).map(|set| set.without(digit)).collect();
            let facts = self.blockers(cells.without(cell), rests.clone());
            match reasons.iter_mut().find(|(known, ..)| *known == facts) {
                Some((_, victims, _)) => victims.push(victim),
                None => reasons.extend((!facts.is_empty()).then(|| (facts, vec![victim], rests))),
            }
        }
        let sentence = |(facts, victims, rests): (Vec<Message>, Vec<Candidate>, _)| match victims[..] {
            [victim] => msg!(
                "would-leave",
                victim,
                rests = phrases::combinations(rests, "+"),
                others = cells.without(victim.cell),
                facts
            ),
            _ => msg!("would-not-fit", victims, facts),
        };
        self.say_some(reasons.into_iter().map(sentence).collect());
    }

    pub(super) fn say_some(&mut self, mut sentences: Vec<Message>) {
        let more = (sentences.len() > MOST_REASONS).then(|| msg!("likewise"));
        sentences.truncate(MOST_REASONS - usize::from(more.is_some()));
        sentences.iter().chain(&more).for_each(|sentence| self.say(sentence));
    }

    /// For a clue with no reasons of its own: the candidates that its losses rest on.
    pub(super) fn premises(&mut self, condition: &Arc<Condition>, lost: CandidateSet) {
        let squeeze = Squeeze::new(condition, &self.position.domains(), lost, self.position.layout());
        let facts: Vec<_> = squeeze.gone.cells().iter().map(|cell| self.holds(cell)).collect();
        if !facts.is_empty() && !lost.is_empty() {
            say!(self, "as-it-is", facts);
        }
    }
}

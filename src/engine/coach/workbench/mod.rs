//! A setter's questions about a draft, each of which takes many searches.

mod clash;

use super::engine;
pub(crate) use clash::{DeadEnd, refutation, smallest_clash};

use crate::model::{Allowance, Description};
use engine::grid::{Candidate, CandidateSet, Cell, Grid, Position, Puzzle, Rules};
use engine::search::{self, Solutions};

/// The polls that one search may take, round after round, so that a hard question does not hold up the easy ones.
const ROUNDS: [u32; 5] = [1, 16, 256, 4096, u32::MAX];

/// A given or a clue. Clues count from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Given(Candidate),
    Clue(usize),
}

pub(crate) struct Workbench<'a> {
    pub puzzle: &'a Puzzle<'a>,
    pub allowance: &'a Allowance<'a>,
}

impl Workbench<'_> {
    pub fn parts(&self) -> Vec<Part> {
        (0..self.puzzle.rules.clues().len())
            .map(Part::Clue)
            .chain(self.puzzle.givens.entries().map(Part::Given))
            .collect()
    }

    /// The draft with only these of its parts.
    pub fn with(&self, parts: &[Part]) -> Position {
        let (mut givens, own) = (Grid::EMPTY.with_size(self.puzzle.rules.size()), self.puzzle.rules.description());
        let mut clues = Vec::new();
        for &part in parts {
            match part {
                Part::Given(given) => givens.set(given.cell, Some(given.digit)),
                Part::Clue(index) => clues.push(own.clues[index].clone()),
            }
        }
        let fewer =
            (clues.len() < own.clues.len()).then(|| Description { clues, ..own.clone() }.try_into().ok()).flatten();
        let mut position =
            Position::new(&givens, &fewer.map_or_else(|| self.puzzle.rules.clone(), |rules| Rules::new(&rules)));
        position.remove_all((&self.puzzle.stated.denied_by_setter()).into());
        position
    }

    fn search(&self, position: &Position, limit: usize, polls: u32) -> Solutions {
        if self.allowance.poll() {
            return Solutions { stopped: true, ..Solutions::default() };
        }
        let left = std::cell::Cell::new(polls);
        search::count_within(position, limit, &|| {
            left.replace(left.get().saturating_sub(1)) == 0 || self.allowance.poll()
        })
    }

    /// Up to two.
    pub fn solutions(&self) -> Solutions {
        search::count_within(&self.puzzle.start(), 2, &|| self.allowance.poll())
    }

    /// The candidates that some solution has, and those that are not settled. Each solution that is found settles many.
    pub fn true_candidates(&self, known: &Solutions) -> [CandidateSet; 2] {
        let digits = |grid: Option<Grid>| grid.iter().flat_map(Grid::entries).collect::<CandidateSet>();
        let (mut left, mut found) = (self.puzzle.start(), digits(known.first) | digits(known.second));
        for polls in ROUNDS {
            for candidate in (left.candidates() - found).iter() {
                if found.contains(candidate) {
                    continue;
                }
                let mut tried = left.clone();
                tried.place(candidate);
                match self.search(&tried, 1, polls) {
                    Solutions { count: 0, stopped: false, .. } => left.remove(candidate),
                    some => found |= digits(some.first),
                }
            }
        }
        [found, left.candidates() - found]
    }

    /// The parts of a proper puzzle that it can lose singly, and those that are not settled.
    pub fn spare_parts(&self) -> [Vec<Part>; 2] {
        let (all, mut spare) = (self.parts(), Vec::new());
        let mut open = all.clone();
        for polls in ROUNDS {
            open.retain(|&part| {
                let found = self.search(&self.with(&without(&all, part)), 2, polls);
                spare.extend((found.count == 1 && !found.stopped).then_some(part));
                found.stopped && found.count < 2
            });
        }
        [all.into_iter().filter(|part| spare.contains(part)).collect(), open]
    }

    /// Up to so many solutions, by parting the grid at a cell in which two differ. With them comes whether time ran out.
    pub fn list(&self, limit: usize) -> (Vec<Grid>, bool) {
        let (mut parts, mut all) = (vec![self.puzzle.start()], Vec::new());
        while let Some(mut part) = parts.pop().filter(|_| all.len() < limit) {
            match self.search(&part, 2, u32::MAX) {
                Solutions { first: Some(first), second: Some(second), .. } => {
                    let differs = |cell: &Cell| first.get(*cell) != second.get(*cell);
                    let Some(candidate) = first.entries().find(|own| differs(&own.cell)) else { continue };
                    let mut rest = part.clone();
                    rest.remove(candidate);
                    part.place(candidate);
                    parts.extend([rest, part]);
                }
                Solutions { stopped: true, .. } => return (all, true),
                found => all.extend(found.first),
            }
        }
        (all, false)
    }
}

fn without(parts: &[Part], part: Part) -> Vec<Part> {
    parts.iter().copied().filter(|&other| other != part).collect()
}

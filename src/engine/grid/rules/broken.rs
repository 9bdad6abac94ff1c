//! The clues that a grid's digits break, as anyone can see without the solution.

use serde::Serialize;

use super::Rules;
use crate::engine::grid::clues::{Condition, Domains};
use crate::engine::grid::{Candidate, CellSet, DigitSet, Grid};

/// A clue that cannot hold with some of the digits in the grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BrokenClue {
    /// Its place among the rules' clues, from 1.
    pub clue: usize,
    /// The digits that break it. None of them can be left out.
    pub digits: Vec<Candidate>,
}

impl Rules {
    /// A repeat is left out, since it is among the grid's clashes.
    pub(crate) fn broken_by(&self, grid: &Grid) -> Vec<BrokenClue> {
        let broken = |condition: &Condition| {
            let mut cells =
                Some(condition.area & grid.filled()).filter(|&cells| self.breaks(condition, cells, grid))?;
            let repeats = |one: Candidate| {
                (one.cell.peers(self.layout()) & cells).iter().any(|other| grid.get(other) == Some(one.digit))
            };
            (!grid.entries().filter(|entry| cells.contains(entry.cell)).any(repeats)).then_some(())?;
            for cell in cells {
                cells = Some(cells.without(cell)).filter(|&rest| self.breaks(condition, rest, grid)).unwrap_or(cells);
            }
            let digits = grid.entries().filter(|entry| cells.contains(entry.cell)).collect();
            Some(BrokenClue { clue: condition.clue()? + 1, digits })
        };
        let mut all: Vec<_> = self.conditions().iter().filter_map(|condition| broken(condition)).collect();
        all.dedup();
        all
    }

    fn breaks(&self, condition: &Condition, cells: CellSet, grid: &Grid) -> bool {
        let mut domains = Domains::all(self.layout());
        cells.iter().for_each(|cell| domains.marks[cell.index()] = DigitSet::from_iter(grid.get(cell)));
        !condition.is_possible(&domains)
    }
}

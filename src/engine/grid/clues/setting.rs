//! The ways in which a clue's conditions are made.

use super::engine::grid::{Cell, CellSet, DigitSet, Layout};
use super::{Condition, Demand, Origin};
use crate::model::{Clue, ClueKind};

/// Where a clue stands.
pub(super) struct Setting<'a> {
    pub index: usize,
    pub clues: &'a [Clue],
    pub cells: Vec<Cell>,
    pub layout: &'a Layout,
}

impl Setting<'_> {
    /// The first side less the second makes the total.
    pub fn sum(&self, sides: [&[Cell]; 2], total: u32) -> Vec<Condition> {
        vec![Condition::sum(Origin::Clue(self.index), sides, total as i32, self.layout)]
    }

    pub fn pairs(&self, pairs: &[[Cell; 2]], holds: &dyn Fn(u8, u8) -> bool) -> Vec<Condition> {
        let tables = Demand::tables(holds);
        let apart = pairs.iter().filter(|[one, other]| one != other);
        apart
            .map(|pair| Condition::new(Origin::Clue(self.index), pair.to_vec(), Demand::Pair(tables.clone())))
            .collect()
    }

    /// Each cell of the clue with the next.
    pub fn along(&self, holds: &dyn Fn(u8, u8) -> bool) -> Vec<Condition> {
        self.pairs(&self.cells.windows(2).map(|pair| [pair[0], pair[1]]).collect::<Vec<_>>(), holds)
    }

    /// The cells that share an edge, and no clue of these kinds.
    pub fn unmarked(&self, kinds: &[ClueKind], holds: &dyn Fn(u8, u8) -> bool) -> Vec<Condition> {
        let marked: Vec<_> = self
            .clues
            .iter()
            .filter(|clue| kinds.contains(&clue.kind()))
            .map(|clue| CellSet::from(clue.area()))
            .collect();
        let board = self.layout.cells();
        let edges =
            board.iter().flat_map(|cell| (cell.beside() & board.before(cell)).iter().map(move |other| [other, cell]));
        self.pairs(&edges.filter(|&pair| !marked.contains(&CellSet::from_iter(pair))).collect::<Vec<_>>(), holds)
    }

    pub fn whole(
        &self,
        narrow: impl Fn(&mut [DigitSet]) -> Option<DigitSet> + Send + Sync + 'static,
    ) -> Vec<Condition> {
        vec![self.over(self.cells.clone(), narrow)]
    }

    /// About other cells than just the clue's own.
    pub fn over(
        &self,
        cells: Vec<Cell>,
        narrow: impl Fn(&mut [DigitSet]) -> Option<DigitSet> + Send + Sync + 'static,
    ) -> Condition {
        Condition::new(Origin::Clue(self.index), cells, Demand::Other(Box::new(narrow)))
    }
}

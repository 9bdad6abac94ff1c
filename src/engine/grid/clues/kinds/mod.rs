//! One file for each kind of clue: which fields it takes, and what it demands of its cells.

pub(super) mod arrow;
pub(super) mod between;
pub(super) mod cage;
pub(super) mod dots;
pub(super) mod greater;
pub(super) mod little_killer;
pub(super) mod palindrome;
pub(super) mod parity;
pub(super) mod quadruple;
pub(super) mod region_sum;
pub(super) mod renban;
pub(super) mod sandwich;
pub(super) mod thermo;
pub(super) mod whisper;
pub(super) mod xv;

use std::ops::RangeInclusive;

use super::{Clue, Condition, Demand, Kind, Origin};
use crate::engine::grid::{Cell, CellSet, DigitSet, Layout};
use crate::language::Message;

pub(super) struct Definition {
    /// How many it may have.
    pub cells: RangeInclusive<usize>,
    pub sum: Presence,
    pub repeats: Repeats,
    /// What else is wrong with a clue on a board of this size.
    pub fault: fn(&Clue, usize) -> Option<Message>,
    pub conditions: fn(&Clue, &Setting) -> Vec<Condition>,
}

#[derive(PartialEq)]
pub(super) enum Presence {
    Never,
    Maybe,
    Always,
}

/// What may come twice in a clue.
#[derive(PartialEq)]
pub(super) enum Repeats {
    Any,
    NoCell,
    NoDigit,
}

/// A kind that only makes houses or peers. The others are stated by how they differ from it.
pub(super) const LAYOUT: Definition = Definition {
    cells: 0..=0,
    sum: Presence::Never,
    repeats: Repeats::NoCell,
    fault: |_, _| None,
    conditions: |_, _| Vec::new(),
};

/// Where a clue stands.
pub(super) struct Setting<'a> {
    pub index: usize,
    pub clues: &'a [Clue],
    pub layout: &'a Layout,
}

impl Setting<'_> {
    /// The first side less the second makes the total.
    fn sum(&self, sides: [&[Cell]; 2], total: u32) -> Vec<Condition> {
        vec![Condition::sum(Origin::Clue(self.index), sides, total as i32, self.layout)]
    }

    fn pairs(&self, pairs: &[[Cell; 2]], holds: &dyn Fn(u8, u8) -> bool) -> Vec<Condition> {
        let tables = Demand::tables(holds);
        let apart = pairs.iter().filter(|[one, other]| one != other);
        apart
            .map(|pair| Condition::new(Origin::Clue(self.index), pair.to_vec(), Demand::Pair(tables.clone())))
            .collect()
    }

    /// Each cell of the clue with the next.
    fn along(&self, clue: &Clue, holds: &dyn Fn(u8, u8) -> bool) -> Vec<Condition> {
        self.pairs(&clue.cells.windows(2).map(|pair| [pair[0], pair[1]]).collect::<Vec<_>>(), holds)
    }

    /// The cells that share an edge, and no clue of these kinds.
    fn unmarked(&self, kinds: &[Kind], holds: &dyn Fn(u8, u8) -> bool) -> Vec<Condition> {
        let marked: Vec<_> = self.clues.iter().filter(|clue| kinds.contains(&clue.kind)).map(Clue::area).collect();
        let board = self.layout.cells();
        let edges =
            board.iter().flat_map(|cell| (cell.beside() & board.before(cell)).iter().map(move |other| [other, cell]));
        self.pairs(&edges.filter(|&pair| !marked.contains(&CellSet::from_iter(pair))).collect::<Vec<_>>(), holds)
    }

    fn whole(
        &self,
        clue: &Clue,
        narrow: impl Fn(&mut [DigitSet]) -> Option<DigitSet> + Send + Sync + 'static,
    ) -> Vec<Condition> {
        vec![Condition::new(Origin::Clue(self.index), clue.cells.clone(), Demand::Other(Box::new(narrow)))]
    }
}

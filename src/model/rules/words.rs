//! What the kinds of clue in some rules demand.

use std::collections::BTreeMap;

use super::description::Description;
use crate::language::{Message, msg};
use crate::model::{Cells, Clue, ClueKind};

impl super::Rules {
    /// Where another of its kind starts in the same cell, the name adds a cell that is this one's alone.
    pub(crate) fn clue_name(&self, index: usize) -> Message {
        let (own, clue) = (&self.clues()[index], self.clues()[index].name(self.size()));
        let is_alike = |other: &&Clue| {
            *other != own
                && (other.kind(), other.sum(), other.cells().first()) == (own.kind(), own.sum(), own.cells().first())
        };
        let others: Cells = self.clues().iter().filter(is_alike).map(Clue::area).collect();
        let cell = own.cells().iter().rfind(|&&cell| !others.is_empty() && !others.contains(cell));
        cell.filter(|_| !own.is_named_by_all_cells()).map_or(clue.clone(), |&cell| msg!("clue-through", clue, cell))
    }
}

impl Description {
    /// A sentence for each kind of clue that the rules have.
    pub fn about(&self) -> Vec<Message> {
        self.by_kind().map(|clues| msg!("rules-about", kind = clues[0].name(self.size))).collect()
    }

    /// The clues that one sentence explains come together.
    pub fn by_kind(&self) -> impl Iterator<Item = Vec<&Clue>> {
        let mut sorts = BTreeMap::<_, Vec<_>>::new();
        self.clues.iter().for_each(|clue| sorts.entry(clue.sort(self.size)).or_default().push(clue));
        sorts.into_values()
    }
}

impl Clue {
    /// Its kind, with the field that changes what all of that kind demand.
    pub fn sort(&self, size: usize) -> (ClueKind, Option<u32>) {
        let detail = match *self {
            Self::Diagonals(which) | Self::AllDots(which) | Self::AllXv(which) | Self::Indexer(_, which) => {
                which.map(|which| which as u32)
            }
            Self::Whisper(_, gap) => gap.filter(|&gap| gap as usize != size.div_ceil(2)),
            Self::TenLine(_, sum) => sum.filter(|&sum| sum != Self::TEN),
            Self::Arrow(_, pill) => pill.filter(|&pill| pill > 1).map(|_| 2),
            _ => None,
        };
        (self.kind(), detail)
    }
}

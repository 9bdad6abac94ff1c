//! What the kinds of clue in some rules demand.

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
        // The two diagonals may be stated one by one.
        let told = self.by_kind().flat_map(|mut clues| {
            clues.dedup_by(|clue, earlier| !matches!(clue, Clue::Diagonals(_)) || clue == earlier);
            clues
        });
        told.map(|own| msg!("rules-about", kind = own.name(self.size))).collect()
    }

    pub fn by_kind(&self) -> impl Iterator<Item = Vec<&Clue>> {
        let of_kind = |&kind: &ClueKind| self.clues.iter().filter(|clue| clue.kind() == kind).collect::<Vec<_>>();
        ClueKind::ALL.iter().map(of_kind).filter(|clues| !clues.is_empty())
    }
}

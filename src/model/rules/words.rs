//! What the kinds of clue in some rules demand.

use super::description::Description;
use crate::language::{Message, msg};
use crate::model::{Clue, ClueKind};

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

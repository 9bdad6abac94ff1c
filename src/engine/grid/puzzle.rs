use super::{CandidateSet, Grid, Position, Rules};
use crate::model;

/// A puzzle that has crossed into the engine.
pub(crate) struct Puzzle<'a> {
    pub stated: &'a model::Puzzle,
    pub givens: Grid,
    pub rules: Rules,
}

impl<'a> Puzzle<'a> {
    pub fn new(stated: &'a model::Puzzle) -> Self {
        Self { stated, givens: stated.givens().into(), rules: Rules::new(&stated.rules) }
    }

    /// The same puzzle with other digits or marks of the player's.
    pub fn with<'b>(&self, stated: &'b model::Puzzle) -> Puzzle<'b> {
        Puzzle { stated, givens: self.givens, rules: self.rules.clone() }
    }

    /// The position that it stands for.
    pub fn position(&self) -> Position {
        let mut position = Position::in_progress(&self.givens, &self.stated.cells().into(), &self.rules);
        if self.stated.has_any_marks() {
            position.remove_all(CandidateSet::ALL - (&self.stated.position().candidates).into());
        }
        position
    }

    /// The givens, within the setter's marks.
    pub fn start(&self) -> Position {
        let mut position = Position::new(&self.givens, &self.rules);
        position.remove_all((&self.stated.denied_by_setter()).into());
        position
    }
}

//! Making a step in a puzzle, which knows nothing of steps or of the checker.

use crate::model::{EditError, Puzzle, Step};
use crate::proof::{Board, check};

impl Puzzle {
    /// Makes a step's placement or removals, if its proof holds here. Afterwards the pencil marks are the candidates.
    pub fn apply(&mut self, step: &Step) -> Result<(), EditError> {
        let (position, own) = (self.position(), step.position());
        // A guess, and the knowledge that there is one solution, belong to the givens.
        let same_givens = position.givens == own.givens;
        let holds = || match step.deduced.proof() {
            Some(proof) => check(&proof, &Board::of(&own.rules))
                .and_then(|theorem| theorem.applies(&position, same_givens))
                .is_ok(),
            None => same_givens,
        };
        if position.rules != own.rules || !holds() || step.placement().is_some_and(|placed| !position.allows(placed)) {
            return Err(EditError::StaleStep {});
        }
        *self = self.clone().moved_to(&step.made_in(position));
        Ok(())
    }
}

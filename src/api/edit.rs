//! Playing in a position.

use crate::grid::{EditError, Puzzle};
use crate::solver::Step;

impl Puzzle {
    /// Makes a step's placement or removals, if its proof holds here. Afterwards the pencil marks are the candidates.
    pub fn apply(&mut self, step: &Step) -> Result<(), EditError> {
        let (mut position, effect) = (self.position(), step.deduction.effect);
        // A guess, and the knowledge that there is one solution, belong to the givens.
        let same_givens = self.givens == step.before().givens;
        let holds = step.theorem().map_or(same_givens, |theorem| theorem.applies(&position, same_givens).is_ok());
        let has_room = |placed| position.has(placed) || self.cells.entries().any(|entry| entry == placed);
        if !holds || !effect.placement().is_none_or(has_room) {
            return Err(EditError::StaleStep {});
        }
        effect.within(&position).into_iter().for_each(|effect| effect.apply(&mut position));
        *self = Self { name: self.name.take(), ..Self::at(&position) };
        Ok(())
    }
}

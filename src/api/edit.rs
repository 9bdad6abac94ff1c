//! Playing in a position.

use crate::coach::starting_position;
use crate::formats::Puzzle;
use crate::grid::{Cell, Digit, DigitSet};
use crate::solver::Step;

/// Why a position was left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// A given cannot be changed, and a filled cell has no pencil marks.
    #[error("{cell} is filled")]
    #[non_exhaustive]
    Filled {
        /// Which cell.
        cell: Cell,
    },
    /// The step was found in another position, and its proof does not hold in this one.
    #[error("the step does not follow from this position")]
    #[non_exhaustive]
    StaleStep {},
}

impl Puzzle {
    /// Writes a player's digit, right or wrong, or erases one. The other cells keep their pencil marks.
    ///
    /// ```
    /// use stepdoku::{Cell, Digit, Problem, Puzzle, Solver};
    ///
    /// let mut puzzle: Puzzle = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
    /// puzzle.enter("r1c1".parse::<Cell>()?, Digit::new(4))?;
    /// assert!(matches!(Solver::new().hint(&puzzle), Err(Problem::Mistake { .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), EditError> {
        if self.givens.get(cell).is_some() {
            return Err(EditError::Filled { cell });
        }
        self.cells.set(cell, digit);
        self.marks.iter_mut().filter(|_| digit.is_some()).for_each(|marks| marks[cell.index()] = DigitSet::EMPTY);
        Ok(())
    }

    /// Replaces an open cell's pencil marks. They count as the candidates once every open cell has some.
    pub fn set_marks(&mut self, cell: Cell, digits: impl IntoIterator<Item = Digit>) -> Result<(), EditError> {
        if self.cells.get(cell).is_some() {
            return Err(EditError::Filled { cell });
        }
        self.marks.get_or_insert_with(|| Box::new([DigitSet::EMPTY; 81]))[cell.index()] = digits.into_iter().collect();
        Ok(())
    }

    /// The digits that the solver takes a cell to have left. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> Vec<Digit> {
        starting_position(self).marks(cell).iter().collect()
    }

    /// Makes a step's placement or removals, if its proof holds here. Afterwards the pencil marks are the candidates.
    pub fn apply(&mut self, step: &Step) -> Result<(), EditError> {
        let (mut position, effect) = (starting_position(self), step.deduction.effect);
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

//! A player's moves.

use std::sync::Arc;

use super::Puzzle;
use crate::model::{Cell, Digit, Digits};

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
    /// The board is too small for the cell or the digit.
    #[error("a {size}x{size} board has no such cell or digit")]
    #[non_exhaustive]
    OffBoard {
        /// The board's size.
        size: usize,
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
        self.require_on_board(cell, digit)?;
        if self.givens.get(cell).is_some() {
            return Err(EditError::Filled { cell });
        }
        Arc::make_mut(&mut self.cells).set(cell, digit);
        match digit {
            Some(_) => self.marks.iter_mut().chain(&mut self.box_marks).for_each(|marks| marks[cell] = Digits::EMPTY),
            None => self.complete = false,
        }
        Ok(())
    }

    /// Replaces an open cell's pencil marks. They count as the candidates once every open cell has some.
    pub fn set_marks(&mut self, cell: Cell, digits: impl IntoIterator<Item = Digit>) -> Result<(), EditError> {
        let digits = self.allowed_as_marks(cell, digits)?;
        self.marks.get_or_insert_default()[cell] = digits;
        self.complete = false;
        Ok(())
    }

    /// Replaces an open cell's box marks. A digit that is marked so has no unmarked place in its box.
    pub fn set_box_marks(&mut self, cell: Cell, digits: impl IntoIterator<Item = Digit>) -> Result<(), EditError> {
        let digits = self.allowed_as_marks(cell, digits)?;
        self.box_marks.get_or_insert_default()[cell] = digits;
        Ok(())
    }

    fn require_on_board(&self, cell: Cell, digits: impl IntoIterator<Item = Digit>) -> Result<(), EditError> {
        let fits =
            self.rules.cells().contains(cell) && digits.into_iter().all(|digit| self.rules.digits().contains(digit));
        if fits { Ok(()) } else { Err(EditError::OffBoard { size: self.rules.size() }) }
    }

    fn allowed_as_marks(&self, cell: Cell, digits: impl IntoIterator<Item = Digit>) -> Result<Digits, EditError> {
        let digits: Digits = digits.into_iter().collect();
        self.require_on_board(cell, digits.iter())?;
        self.cells.get(cell).map_or(Ok(digits), |_| Err(EditError::Filled { cell }))
    }
}

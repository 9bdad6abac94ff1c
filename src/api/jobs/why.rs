use crate::api::request::{About, Answered, Asked, Outcome, Request, RequestError, options};
use crate::model;
use crate::model::{Cell, Digit, Puzzle, Step};
use crate::show::html::Walkthrough;
use crate::show::walkthroughs::Shown;

options! {
    /// Only the steps that one cell rests on.
    Why {
        /// The cell in question.
        cell: Option<Cell>,
        /// Ask why this digit is not there.
        digit: Option<Digit>,
        /// In place of `digit`: its symbol, as a large board shows it, such as `A`.
        symbol: Option<String>,
    }
}

impl About for Why {
    type Answer = model::Why;
    const HEEDS_FOG: bool = true;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        let (cell, digit) = (request.job.cell, asked.digit(request.job.digit, request.job.symbol.as_deref())?);
        asked.require(cell, digit)?;
        Ok(request.solver(asked.stop.clone()).why(
            &asked.puzzle,
            cell.ok_or_else(|| RequestError::missing("cell"))?,
            digit,
        ))
    }
}

impl Outcome for model::Why {
    fn is_negative(&self) -> bool {
        !self.solved
    }

    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn position(&self) -> Option<&Puzzle> {
        self.reopened.as_ref()
    }

    fn walkthrough(&self, _: &Puzzle, shown: &Shown) -> Option<Walkthrough> {
        Some(shown.why(self))
    }
}

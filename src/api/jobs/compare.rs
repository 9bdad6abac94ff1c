use crate::api::request::{About, Answered, Asked, Outcome, Request, options};
use crate::model::{Comparison, Puzzle, Versus};
use crate::show::html::Walkthrough;
use crate::show::walkthroughs::Shown;

options! {
    /// Each technique's part in the puzzle.
    Compare {
        /// Two techniques or families to set side by side.
        versus: Option<Versus>,
    }
}

impl About for Compare {
    type Answer = Comparison;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        Ok(request.solver(asked.stop.clone()).on(&asked.puzzle).compare(request.job.versus.as_ref()))
    }
}

impl Outcome for Comparison {
    fn is_negative(&self) -> bool {
        !self.solved
    }

    fn walkthrough(&self, _: &Puzzle, shown: &Shown) -> Option<Walkthrough> {
        Some(shown.comparison(self))
    }
}

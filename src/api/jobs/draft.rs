use crate::api::request::{About, Answered, Asked, Outcome, Request, options};
use crate::model::{Appraisal, Puzzle, Standing, Step};
use crate::show::html::Walkthrough;
use crate::show::walkthroughs::Shown;

options! {
    /// For a setter: the true candidates of a draft, what it can spare, or why it has no solution.
    Draft {}
}

impl About for Draft {
    type Answer = Appraisal;
    const JUDGES: bool = false;
    const READS_MARKS: bool = false;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        Ok(Ok(request.solver(asked.stop.clone()).draft(&asked.puzzle)))
    }
}

impl Outcome for Appraisal {
    fn is_negative(&self) -> bool {
        self.status != Standing::Unique
    }

    fn steps(&self) -> &[Step] {
        self.conflict.as_ref().map_or(&[], |clash| &clash.steps)
    }

    fn walkthrough(&self, _: &Puzzle, shown: &Shown) -> Option<Walkthrough> {
        Some(shown.appraisal(self))
    }
}

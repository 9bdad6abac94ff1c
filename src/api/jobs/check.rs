use crate::api::request::{About, Answered, Asked, Outcome, Request, options};
use crate::engines;
use crate::model::{Allowance, Problem, Puzzle, Report};
use crate::show::html::Walkthrough;
use crate::show::walkthroughs::Shown;
use std::num::NonZero;

options! {
    /// Whether the puzzle is proper, and the player right.
    Check {
        /// Count no more solutions than this, by default 1000.
        limit: Option<NonZero<u32>>,
    }
}

const MOST_SOLUTIONS: u32 = 1000;

impl About for Check {
    type Answer = Report;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        let most = request.job.limit.map_or(MOST_SOLUTIONS, NonZero::get);
        let sets_limit = request.caller.time_limit.is_some() || most > MOST_SOLUTIONS;
        Ok(
            match engines::report(
                &asked.puzzle,
                most as usize,
                &Allowance::new(&asked.puzzle, sets_limit, &*asked.stop),
            ) {
                Report { problem: Some(timeout @ Problem::Timeout { .. }), .. } => Err(timeout),
                report => Ok(report),
            },
        )
    }
}

impl Outcome for Report {
    fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    fn walkthrough(&self, puzzle: &Puzzle, shown: &Shown) -> Option<Walkthrough> {
        self.problem.is_none().then(|| shown.no_mistakes(puzzle))
    }
}

use crate::api::request::{About, Answered, Asked, Outcome, Request, options};
use crate::api::solver::Solver;
use crate::language::msg;
use crate::model::{Explanation, Path, Pipeline, Problem, Puzzle, Step, Technique};
use crate::show::html::Walkthrough;
use crate::show::walkthroughs::Shown;

options! {
    /// The whole solution, step by step.
    Explain {
        /// Which steps to show.
        path: Option<Path>,
        /// The order in which techniques are tried.
        pipeline: Option<Pipeline>,
        /// Stop when stuck, instead of guessing.
        no_guess: bool,
    }
}

impl About for Explain {
    type Answer = Explanation;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        let Self { path, pipeline, no_guess } = request.job;
        if pipeline == Some(Pipeline::Se) {
            asked.require_se_scale()?;
        }
        if !no_guess && request.techniques.without.is_some_and(|without| without.contains(Technique::Guess)) {
            asked.notes.push(msg!("note-guessing"));
        }
        let solver = request.solver(asked.stop.clone()).guess(!no_guess).pipeline(pipeline.unwrap_or_default());
        Ok(path.into_iter().fold(solver, Solver::path).explain(&asked.puzzle))
    }
}

impl Outcome for Explanation {
    fn is_negative(&self) -> bool {
        self.solution.is_none()
    }

    fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn walkthrough(&self, _: &Puzzle, shown: &Shown) -> Option<Walkthrough> {
        Some(shown.explanation(self))
    }
}

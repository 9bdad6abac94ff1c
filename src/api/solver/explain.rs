use serde::Deserialize;

use super::Solver;
use crate::api::answers::Explanation;
use crate::engine::coach::{Problem, next_digit};
use crate::engine::grid::Puzzle;
use crate::engine::search;
use crate::engine::solver::{self, Goal, Pipeline};
use crate::model::Technique;

/// Which steps an explanation holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Path {
    /// What the pipeline did.
    Plain,
    /// That, without the steps that nothing later rests on.
    Pruned,
    /// The result of a search for few advanced steps, none harder than the plain path's hardest.
    Short,
}

impl Solver {
    /// The whole solution, step by step.
    ///
    /// A puzzle with many solutions is explained as far as logic reaches; see [`Explanation::problem`].
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Problem> {
        let start = puzzle.position();
        let (proper, problem) = match self.examine(puzzle) {
            Ok(proper) => (Some(proper), None),
            Err(many @ Problem::Multiple { .. })
                if self.searching(puzzle, |allowance| search::count_within(&start, 1, &|| allowance.poll())).count
                    > 0 =>
            {
                (None, Some(many))
            }
            Err(problem) => return Err(problem),
        };
        let pipeline = self.pipeline_for(puzzle);
        let usual = if pipeline == Pipeline::Se { Path::Plain } else { Path::Pruned };
        let ((steps, end), stopped) = self.with_engine(pipeline, proper.as_ref(), |engine| {
            let plain =
                engine.plain(start.clone(), proper.as_ref().map(|proper| &proper.solution).filter(|_| self.guess));
            let end = plain.last().map_or(start, solver::Step::outcome);
            let steps = match self.path.unwrap_or(usual) {
                Path::Plain => plain,
                // A player who is stuck wants every removal that there is.
                _ if !end.is_solved() => plain,
                Path::Pruned => solver::prune(plain, Goal::Placements),
                Path::Short => solver::shorten(engine, plain),
            };
            (steps, end)
        });
        let problem = problem.or((stopped && !end.is_solved()).then_some(Problem::TIMEOUT));
        let guess = steps.iter().find(|step| step.deduction.technique == Technique::Guess);
        let stuck = guess
            .map(|guess| guess.position.clone())
            .or((!end.is_solved()).then_some(end.clone()))
            .filter(|_| !stopped);
        let to_learn =
            proper.zip(stuck).map(|(proper, stuck)| self.to_learn(&proper, stuck.clone(), next_digit(&stuck)));
        let (steps, solution) = (self.style.steps(steps), end.is_solved().then_some(*end.grid()));
        Ok(Explanation { steps, solution, problem, to_learn: to_learn.unwrap_or_default(), end })
    }
}

use super::engine::coach::{next_digit, walk};
use super::engine::search;
use super::engine::solver::{self, Goal};
use super::task::Task;
use crate::model::{Explanation, Path, Pipeline, Problem, Technique};

impl Task<'_> {
    pub fn explain(&self) -> Result<Explanation, Problem> {
        let start = self.puzzle.position();
        let (proper, problem) = match self.examine() {
            Ok(proper) => (Some(proper), None),
            Err(many @ Problem::Multiple { .. })
                if self.searching(|allowance| search::count_within(&start, 1, &|| allowance.poll())).count > 0 =>
            {
                (None, Some(many))
            }
            Err(problem) => return Err(problem),
        };
        let pipeline = self.pipeline();
        let usual = if pipeline == Pipeline::Se { Path::Plain } else { Path::Pruned };
        let ((steps, end), stopped) = self.with_engine(pipeline, proper.as_ref(), |engine| {
            let (path, solution) =
                (self.settings.path.unwrap_or(usual), proper.as_ref().map(|proper| &proper.solution));
            let solution = solution.filter(|_| self.settings.guess);
            let plain = match path == Path::Pruned && start.rules().has_clues() {
                true => walk(engine, start.clone(), solution),
                false => engine.plain(start.clone(), solution),
            };
            let end = plain.last().map_or(start, solver::Step::outcome);
            let steps = match path {
                Path::Plain => plain,
                // A player who is stuck wants every removal that there is.
                _ if !end.is_solved() => solver::cite(plain),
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
        let (steps, solution) = (self.settings.style.steps(steps), end.is_solved().then(|| end.grid().into()));
        Ok(Explanation { steps, solution, problem, to_learn: to_learn.unwrap_or_default(), end: (&end).into() })
    }
}

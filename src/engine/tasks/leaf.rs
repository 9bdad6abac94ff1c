//! What a book says of one puzzle.

use super::task::Task;
use crate::engine::solver::{self, Goal};
use crate::engine::{rating, words};
use crate::language::msg;
use crate::model::{Leaf, Pipeline, Problem};

impl Task<'_> {
    /// No hint of a book may point to a guess.
    pub fn leaf(&self) -> Result<Leaf, Problem> {
        let (proper, start, puzzle) = (self.examine()?, self.puzzle.position(), self.puzzle.stated.clone());
        let (plain, stopped) =
            self.with_engine(Pipeline::Default, Some(&proper), |engine| engine.plain(start.clone(), None));
        if !plain.last().map_or(start, solver::Step::outcome).is_solved() {
            return Err(if stopped { Problem::TIMEOUT } else { Problem::Stuck {} });
        }
        let costs = || plain.iter().map(|step| step.deduction.cost.points().powi(2)).sum();
        let (level, effort) =
            (rating::level(&plain), if puzzle.rules.is_classic() { rating::effort(&plain) } else { costs() });
        let path = solver::prune(plain, Goal::Placements);
        // A naked single costs more than a cage's combinations, but a killer is not solved by singles.
        let hardness = |step: &&solver::Step| (!step.deduction.technique.is_single(), step.deduction.cost);
        let hint = path.iter().rev().max_by_key(hardness).map_or(msg!("already-full"), |step| {
            let (technique, open) = (step.deduction.technique, step.position.open().len());
            let house = words::tell(step, &self.settings.style.language).highlight.whereabouts(&puzzle.rules).0;
            msg!("book-hint", technique, open, house, singles = technique.is_single())
        });
        Ok(Leaf { puzzle, solution: (&proper.solution).into(), level, effort, hint })
    }
}

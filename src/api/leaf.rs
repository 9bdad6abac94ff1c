//! What a book says of one puzzle.

use super::solver::{Path, Solver};
use crate::engine::coach::Problem;
use crate::engine::grid::Puzzle;
use crate::engine::rating::{self, Level};
use crate::engine::solver::{self, Goal};
use crate::engine::words::hints::whereabouts;
use crate::language::msg;
use crate::show::html::Leaf;

impl Solver {
    /// A book has the givens alone, and no hint of it may point to a guess.
    pub(super) fn leaf(&self, puzzle: Puzzle) -> Result<Leaf, Problem> {
        let puzzle = Puzzle { cells: puzzle.givens, given_marks: None, ..puzzle.without_marks() };
        let explanation = self.clone().path(Path::Plain).guess(false).explain(&puzzle)?;
        let solution = explanation.problem.map_or(explanation.solution.ok_or(Problem::Stuck {}), Err)?;
        let plain: Vec<_> = explanation.steps.into_iter().map(|step| step.taken).collect();
        let costs = || plain.iter().map(|step| step.deduction.cost.points().powi(2)).sum();
        let (level, effort) =
            (Level::of_path(&plain), if puzzle.rules.is_classic() { rating::effort(&plain) } else { costs() });
        let path = solver::prune(plain, Goal::Placements);
        // A naked single costs more than a cage's combinations, but a killer is not solved by singles.
        let hardness = |step: &&solver::Step| (!step.deduction.technique.is_single(), step.deduction.cost);
        let hint = path.iter().rev().max_by_key(hardness).map_or(msg!("already-full"), |step| {
            let (technique, open) = (step.deduction.technique, step.position.open().len());
            let house = whereabouts(&self.told(step).highlight, step.position.layout());
            msg!("book-hint", technique, open, house, singles = technique.is_single())
        });
        Ok(Leaf { puzzle, solution, level, effort, hint })
    }
}

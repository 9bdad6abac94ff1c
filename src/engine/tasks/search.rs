//! The questions that need no technique.

use super::engine::coach::{examine, judge, redundant_givens, solutions_of};
use super::engine::grid::{Puzzle, Rules};
use super::engine::search;
use crate::model::{self, Allowance, BrokenClue, Grid, Position, Problem, Report, RulesError, Symmetry, TechniqueSet};

/// Refuses a clue that no digits can fill.
pub(crate) fn admit(rules: &model::Rules) -> Result<(), RulesError> {
    if rules.clues().is_empty() { Ok(()) } else { Rules::admit(rules) }
}

pub(crate) fn broken_clues(grid: &Grid, rules: &model::Rules) -> Vec<BrokenClue> {
    Rules::new(rules).broken_by(&grid.into())
}

/// Whether a grid's digits break no rule.
pub(crate) fn obeys(grid: &Grid, rules: &model::Rules) -> bool {
    rules.clashes(grid).is_empty() && broken_clues(grid, rules).is_empty()
}

/// The techniques that are true, and of use, under these rules.
pub(crate) fn fitting(rules: &model::Rules) -> TechniqueSet {
    Rules::new(rules).techniques()
}

/// The one solution, if the puzzle is proper and the player has made no mistake. With it comes whether pencil marks are
/// a part of the puzzle.
pub(crate) fn solve(puzzle: &model::Puzzle, allowance: &Allowance) -> Result<(Grid, bool), Problem> {
    let proper = examine(&Puzzle::new(puzzle), allowance)?;
    proper.doubt().map_or(Ok(((&proper.solution).into(), proper.by_marks)), Err)
}

/// The number of solutions up to a limit, and the first.
pub(crate) fn solutions(grid: &Grid, rules: &model::Rules, limit: usize) -> (usize, Option<Grid>) {
    let found = search::solve(&grid.into(), &Rules::new(rules), limit);
    (found.count, found.first.as_ref().map(Into::into))
}

/// 0, 1, or 2 for several. What a short search does not settle counts as 1.
pub(crate) fn count_briefly(grid: &Grid, rules: &model::Rules) -> usize {
    let found = search::solve_briefly(&grid.into(), &Rules::new(rules), 2);
    found.count.max(found.stopped.into())
}

pub(crate) fn has_solution(position: &Position) -> bool {
    search::solve_within(&position.into(), 1).count > 0
}

pub(crate) fn report(puzzle: &model::Puzzle, limit: usize, allowance: &Allowance) -> Report {
    let puzzle = &Puzzle::new(puzzle);
    let (found, by_marks) = solutions_of(puzzle, limit.max(1).saturating_add(1), allowance);
    let mut problem = judge(puzzle, (found, by_marks), allowance).map_or_else(Some, |proper| proper.doubt());
    let is_proper = found.count == 1 && !found.stopped && !by_marks;
    let redundant = match is_proper.then(|| redundant_givens(&puzzle.givens, &puzzle.rules, &|| allowance.poll())) {
        Some(None) => {
            problem.get_or_insert(allowance.timeout());
            Vec::new()
        }
        settled => settled.flatten().unwrap_or_default(),
    };
    // A count that was cut short is known to be more than one less than it reached.
    let limit = if found.stopped { limit.min(found.count.saturating_sub(1)) } else { limit };
    Report {
        by_marks,
        problem,
        solutions: found.count.min(limit),
        capped: found.count > limit,
        symmetry: Symmetry::all_of(&puzzle.stated.givens),
        redundant: redundant.into_iter().map(Into::into).collect(),
    }
}

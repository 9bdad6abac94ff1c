//! What must be looked at before any hint: is the puzzle proper, and is the player right so far?

use super::engine::grid::{Candidate, Cell, Grid, Puzzle, Rules};
use super::engine::search::{self, Solutions};
use crate::model::{self, Allowance, Mistake, Problem, Reading};

/// A puzzle with one solution to go by.
pub(crate) struct Proper {
    pub solution: Grid,
    /// Whether pencil marks are a part of the puzzle (Sukaku). They may forbid the swap that a uniqueness argument needs.
    pub by_marks: bool,
    /// Whether it is the setter's word that picks the solution, since the rules are known in part and leave several.
    pub in_part: bool,
}

impl Proper {
    /// Why it cannot be called proper after all.
    pub fn doubt(&self) -> Option<Problem> {
        self.in_part.then(|| Problem::Partial { solution: Box::new((&self.solution).into()) })
    }
}

/// The solutions of the givens, or those within the marks if they are a part of the puzzle, and which of the two. The setter's marks
/// always are. Others are if they are complete, and the rest has many solutions.
pub(crate) fn solutions_of(puzzle: &Puzzle, limit: usize, allowance: &Allowance) -> (Solutions, bool) {
    let (stop, has_given_marks) = (&|| allowance.poll(), puzzle.stated.given_marks.is_some());
    let found = match has_given_marks {
        true => search::count_within(&puzzle.start(), limit, stop),
        false => search::count(&puzzle.givens, &puzzle.rules, limit, stop),
    };
    if found.count > 1 && puzzle.stated.reading() == Some(Reading::Candidates) {
        return (search::count_within(&puzzle.position(), limit, stop), true);
    }
    (found, has_given_marks)
}

/// The one solution, if the puzzle is proper and the player has made no mistake.
pub(crate) fn examine(puzzle: &Puzzle, allowance: &Allowance) -> Result<Proper, Problem> {
    judge(puzzle, solutions_of(puzzle, 2, allowance), allowance)
}

/// The same, from solutions that are counted already.
pub(crate) fn judge(
    puzzle: &Puzzle,
    (found, by_marks): (Solutions, bool),
    allowance: &Allowance,
) -> Result<Proper, Problem> {
    let (stated, publication) = (puzzle.stated, puzzle.stated.publication());
    let by_setter =
        (found.count > 1 || found.stopped && publication.in_part).then(|| setters_solution(puzzle)).flatten();
    let is_doubtful = !publication.unread_lines.is_empty() || found.count != 1 && !found.stopped;
    if publication.inferred && is_doubtful && by_setter.is_none() && stated.stated_solution().is_none() {
        return Err(Problem::Misread { differences: Vec::new(), has_solution: false });
    }
    let solution = by_setter.map_or_else(|| sole_solution(puzzle, &found, by_marks, allowance), Ok)?;
    match if stated.is_untouched() { Vec::new() } else { stated.mistakes(&(&solution).into()) } {
        mistakes if mistakes.is_empty() => Ok(Proper { solution, by_marks, in_part: by_setter.is_some() }),
        mistakes => Err(mistaken(stated, mistakes, stated.fits_box_marks(&(&solution).into()))),
    }
}

/// The solution that came with a puzzle which may have further rules, if that is whole and obeys all that we know.
fn setters_solution(Puzzle { stated, rules, .. }: &Puzzle) -> Option<Grid> {
    let whole =
        stated.stated_solution().filter(|grid| stated.has_unread_rules() && grid.filled() == stated.rules.cells())?;
    let (solution, denied) = (Grid::from(whole), stated.denied_by_setter());
    let fits = whole
        .entries()
        .all(|own| stated.givens.get(own.cell).is_none_or(|given| given == own.digit) && !denied.contains(own));
    (fits && stated.rules.clashes(whole).is_empty() && rules.broken_by(&solution).is_empty()).then_some(solution)
}

fn sole_solution(puzzle: &Puzzle, found: &Solutions, by_marks: bool, allowance: &Allowance) -> Result<Grid, Problem> {
    if let Some((solution, other)) = found.first.zip(found.second) {
        let differences =
            Cell::ALL.into_iter().filter(|&cell| solution.get(cell) != other.get(cell)).map(Into::into).collect();
        let [solution, other_solution] = [solution, other].map(|grid| Box::new((&grid).into()));
        return Err(Problem::Multiple { solution, other_solution, differences });
    }
    if found.stopped {
        return Err(allowance.timeout());
    }
    misreading(puzzle, found).map_or(Ok(()), Err)?;
    found.first.ok_or_else(|| unsolvable(puzzle, by_marks, allowance))
}

/// The problem of a player who has made these mistakes, with the rules that their digits break.
pub(crate) fn mistaken(puzzle: &model::Puzzle, mistakes: Vec<Mistake>, fits_box_marks: bool) -> Problem {
    let (conflicts, broken) =
        (puzzle.rules.clashes(&puzzle.cells), Rules::new(&puzzle.rules).broken_by(&puzzle.cells().into()));
    Problem::Mistake { mistakes, conflicts, broken, fits_box_marks, rules: puzzle.rules.clone() }
}

/// A puzzle that came with its solution must have that one.
pub(crate) fn misreading(puzzle: &Puzzle, found: &Solutions) -> Option<Problem> {
    let stated = puzzle.stated.stated_solution().filter(|_| found.count < 2 && !found.stopped)?;
    let ours = model::Grid::from(&found.first.unwrap_or(puzzle.givens));
    let differs = |entry: &model::Candidate| ours.get(entry.cell).is_some_and(|own| own != entry.digit);
    let differences: Vec<_> = stated.entries().filter(differs).map(|entry| entry.cell).collect();
    (found.count == 0 || !differences.is_empty()).then_some(Problem::Misread { differences, has_solution: true })
}

fn unsolvable(puzzle: &Puzzle, within_marks: bool, allowance: &Allowance) -> Problem {
    let (grid, rules) =
        (if within_marks { &puzzle.stated.cells } else { &puzzle.stated.givens }, puzzle.stated.rules.clone());
    let (conflicts, grid) = (rules.clashes(grid), &Grid::from(&**grid));
    let broken = puzzle.rules.broken_by(grid);
    let (mut suspects, mut is_unsettled) = (Vec::new(), false);
    for entry in grid.entries().filter(|_| !within_marks) {
        let mut without = *grid;
        without.set(entry.cell, None);
        let found = search::count(&without, &puzzle.rules, 1, &|| allowance.poll());
        suspects.extend((found.count > 0).then_some(model::Candidate::from(entry)));
        is_unsettled |= found.stopped;
    }
    if !conflicts.is_empty() {
        Problem::Conflict { conflicts, suspects, rules }
    } else if is_unsettled && suspects.is_empty() && broken.is_empty() {
        // No suspects would say that no single digit is to blame.
        allowance.timeout()
    } else {
        Problem::NoSolution { suspects, within_marks, has_clues: puzzle.rules.has_clues(), broken, rules }
    }
}

/// The givens of a proper puzzle of which any one could be left out. `None` if the stop came first.
pub(crate) fn redundant_givens(grid: &Grid, rules: &Rules, stop: &dyn Fn() -> bool) -> Option<Vec<Candidate>> {
    let mut redundant = Vec::new();
    for entry in grid.entries() {
        let mut without = *grid;
        without.set(entry.cell, None);
        let found = Some(search::count(&without, rules, 2, stop)).filter(|found| !found.stopped)?;
        redundant.extend((found.count == 1).then_some(entry));
    }
    Some(redundant)
}

//! The questions that search alone answers.

use serde::{Serialize, Serializer};

use crate::engine::coach::{Allowance, Mistake, Problem, Symmetry, examine, judge, redundant_givens, solutions_of};
use crate::engine::grid::{BrokenClue, Candidate, Cell, Grid, Puzzle, Rules};
use crate::engine::search;

/// The one solution, by search.
///
/// ```
/// let puzzle = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..".parse()?;
/// assert!(stepdoku::solve(&puzzle)?.to_string().starts_with("519748632"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Result<Grid, Problem> {
    examine(puzzle, &Allowance::usual(puzzle)).map(|proper| proper.solution)
}

/// The number of a grid's solutions under classic rules, up to a limit.
pub fn count_solutions(grid: &Grid, limit: usize) -> usize {
    search::solve(grid, &Rules::CLASSIC, limit).count
}

/// What [`check`] finds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// `None` if the puzzle is proper and the player is right so far.
    pub problem: Option<Problem>,
    /// The number of solutions, up to the limit or as far as the search went.
    pub solutions: usize,
    /// Whether there are more than that.
    pub capped: bool,
    /// Whether they were counted within the pencil marks, because the digits alone have many (Sukaku).
    pub by_marks: bool,
    /// The symmetries of the pattern of givens.
    pub symmetry: Vec<Symmetry>,
    /// In a proper puzzle, the givens of which any one could be left out.
    pub redundant: Vec<Candidate>,
}

/// Is the puzzle proper, and is the player right so far? Counts up to `limit` solutions.
pub fn check(puzzle: &Puzzle, limit: usize) -> Report {
    report(puzzle, limit, &Allowance::usual(puzzle))
}

pub(super) fn report(puzzle: &Puzzle, limit: usize, allowance: &Allowance) -> Report {
    let (found, by_marks) = solutions_of(puzzle, limit.max(1).saturating_add(1), allowance);
    let mut problem = judge(puzzle, (found, by_marks), allowance).err();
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
        symmetry: Symmetry::all_of(&puzzle.givens),
        redundant,
    }
}

/// Every list is there whatever the status, so that a script need not ask first.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct CheckRecord<'a> {
    #[cfg_attr(test, schemars(extend("enum" = ["unique", "conflict", "none", "misread", "multiple", "mistake", "timeout"])))]
    status: &'static str,
    solutions: usize,
    capped: bool,
    by_marks: bool,
    conflicts: &'a [Candidate],
    broken: &'a [BrokenClue],
    mistakes: &'a [Mistake],
    fits_box_marks: bool,
    suspects: &'a [Candidate],
    differences: &'a [Cell],
    symmetry: &'a [Symmetry],
    redundant: &'a [Candidate],
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { problem, solutions, capped, by_marks, symmetry, redundant } = self;
        let json = CheckRecord {
            solutions: *solutions,
            capped: *capped,
            by_marks: *by_marks,
            symmetry,
            redundant,
            ..CheckRecord::default()
        };
        match problem {
            Some(Problem::Conflict { conflicts, suspects, .. }) => {
                CheckRecord { status: "conflict", conflicts, suspects, ..json }
            }
            Some(Problem::NoSolution { suspects, broken, .. }) => {
                CheckRecord { status: "none", suspects, broken, ..json }
            }
            Some(Problem::Misread { differences }) => CheckRecord { status: "misread", differences, ..json },
            Some(Problem::Multiple { differences, .. }) => CheckRecord { status: "multiple", differences, ..json },
            Some(Problem::Mistake { mistakes, conflicts, broken, fits_box_marks, .. }) => {
                CheckRecord { status: "mistake", mistakes, conflicts, broken, fits_box_marks: *fits_box_marks, ..json }
            }
            Some(Problem::Timeout { .. }) => CheckRecord { status: "timeout", ..json },
            Some(Problem::Stuck {}) | None => CheckRecord { status: "unique", ..json },
        }
        .serialize(serializer)
    }
}

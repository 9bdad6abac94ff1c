//! The questions that search alone answers.

use serde::{Serialize, Serializer};

use crate::coach::{Mistake, Problem, Symmetry, examine, examine_until, redundant_givens, solutions_of};
use crate::grid::{Candidate, Cell, Grid, Puzzle, Rules};
use crate::search;

/// The one solution, by search.
///
/// ```
/// let puzzle = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..".parse()?;
/// assert!(stepdoku::solve(&puzzle)?.to_string().starts_with("519748632"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Result<Grid, Problem> {
    examine(puzzle).map(|proper| proper.solution)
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
    /// The number of solutions, up to the limit.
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
    report(puzzle, limit, &|| false).0
}

pub(super) fn check_until(puzzle: &Puzzle, limit: usize, stop: &dyn Fn() -> bool) -> Result<Report, Problem> {
    let (report, stopped) = report(puzzle, limit, stop);
    if stopped { Err(Problem::Timeout { er_at_least: None }) } else { Ok(report) }
}

/// With whether the count was cut short.
fn report(puzzle: &Puzzle, limit: usize, stop: &dyn Fn() -> bool) -> (Report, bool) {
    let (search::Solutions { count, stopped, .. }, by_marks) =
        solutions_of(puzzle, limit.max(1).saturating_add(1), stop);
    let problem = examine_until(puzzle, stop).err();
    let stopped = stopped || matches!(problem, Some(Problem::Timeout { .. }));
    let report = Report {
        by_marks,
        problem,
        solutions: count.min(limit),
        capped: count > limit,
        symmetry: Symmetry::all_of(&puzzle.givens),
        redundant: if count == 1 && !by_marks {
            redundant_givens(&puzzle.givens, &puzzle.rules, stop)
        } else {
            Vec::new()
        },
    };
    (report, stopped)
}

/// Every list is there whatever the status, so that a script need not ask first.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct CheckRecord<'a> {
    #[cfg_attr(test, schemars(extend("enum" = ["unique", "conflict", "none", "multiple", "mistake"])))]
    status: &'static str,
    solutions: usize,
    capped: bool,
    by_marks: bool,
    conflicts: &'a [Candidate],
    mistakes: &'a [Mistake],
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
            Some(Problem::NoSolution { suspects, .. }) => CheckRecord { status: "none", suspects, ..json },
            Some(Problem::Multiple { differences, .. }) => CheckRecord { status: "multiple", differences, ..json },
            Some(Problem::Mistake { mistakes, conflicts, .. }) => {
                CheckRecord { status: "mistake", mistakes, conflicts, ..json }
            }
            Some(Problem::Stuck {} | Problem::Timeout { .. }) | None => CheckRecord { status: "unique", ..json },
        }
        .serialize(serializer)
    }
}

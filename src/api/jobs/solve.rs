use crate::api::request::{About, Answered, Asked, Outcome, Request, RequestError, options};
use crate::engines;
use crate::formats::OutputFormat;
use crate::language::{Language, msg};
use crate::model::{Allowance, Grid, Problem, Puzzle, Standing};
use serde::Serialize;
use std::num::NonZero;

options! {
    /// The solution, by search.
    Solve {
        /// List the solutions, instead of refusing a puzzle that has several.
        all: bool,
        /// With `all`, list no more than this, by default 100.
        limit: Option<NonZero<u32>>,
    }
}

const USUAL_LIMIT: u32 = 100;
/// A list is held in memory.
const MOST_LISTED: u32 = 100_000;

/// The one solution, or with `all` each of them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solution {
    /// Only with `all` can it be `multiple`.
    pub status: Standing,
    /// The full grid, or the first of them.
    pub solution: Grid,
    /// With `all`, each of them up to the limit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solutions: Vec<Grid>,
    /// Whether there may be more than those, past the limit or the time.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub capped: bool,
}

impl Solution {
    pub(crate) fn only(solution: Grid) -> Self {
        Self { status: Standing::Unique, solution, solutions: Vec::new(), capped: false }
    }

    /// Appends it in a format. One of digits has the digits alone, whatever the rules.
    pub(crate) fn write(&self, puzzle: &Puzzle, format: OutputFormat, language: &Language, out: &mut String) {
        let all = if self.solutions.is_empty() { std::slice::from_ref(&self.solution) } else { &self.solutions };
        all.iter().for_each(|solution| format.write_solution(puzzle, solution, language, out));
    }
}

#[cfg(feature = "cli")]
impl Request<Solve> {
    /// The solution of a proper classic puzzle that is nothing but givens. Its record would say no more, and takes as
    /// long to make as the search does.
    pub(crate) fn bare_answer(&self, puzzle: &Puzzle) -> Option<Grid> {
        (puzzle.is_bare() && !self.board.states_rules() && !self.job.all).then_some(())?;
        let (count, solution) = engines::solutions(puzzle.givens(), puzzle.rules(), 2);
        solution.filter(|_| count == 1)
    }
}

impl About for Solve {
    type Answer = Solution;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        let allowance = Allowance::new(&asked.puzzle, request.caller.time_limit.is_some(), &*asked.stop);
        let limit = request.job.limit.map_or(USUAL_LIMIT, NonZero::get) as usize;
        if limit > MOST_LISTED as usize {
            return Err(RequestError::new(msg!("limit-too-large", most = MOST_LISTED as usize)));
        }
        let answer = match engines::solve(&asked.puzzle, &allowance) {
            Ok((solution, _)) => Ok(Solution {
                solutions: Vec::from_iter(request.job.all.then_some(solution)),
                ..Solution::only(solution)
            }),
            Err(Problem::Multiple { solution, .. }) if request.job.all => {
                let (mut solutions, stopped) =
                    request.solver(asked.stop.clone()).on(&asked.puzzle).solutions(limit + 1);
                let capped = stopped || solutions.len() > limit;
                solutions.truncate(limit);
                asked.notes.extend(capped.then(|| msg!("note-more-solutions", count = solutions.len(), stopped)));
                Ok(Solution {
                    status: Standing::Multiple,
                    solution: solutions.first().copied().unwrap_or(*solution),
                    solutions,
                    capped,
                })
            }
            Err(problem) => Err(problem),
        };
        if let (Ok(solution), Some(format)) = (&answer, request.form.to) {
            if !format.is_digits_only() {
                request.form.check(&asked.puzzle.filled_with(&solution.solution))?;
            }
            let text = asked.text.insert(format.header().unwrap_or_default().to_owned());
            solution.write(&asked.puzzle, format, request.caller.language(), text);
        }
        Ok(answer)
    }
}

impl Outcome for Solution {
    fn is_negative(&self) -> bool {
        self.status != Standing::Unique
    }
}

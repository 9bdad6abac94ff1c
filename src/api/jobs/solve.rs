use crate::api::request::{About, Answered, Asked, Outcome, Request, options};
use crate::engine::{self, Allowance};
use crate::formats::OutputFormat;
use crate::language::Language;
use crate::model::{Grid, Puzzle};
use serde::Serialize;

options! {
    /// The solution, by search.
    Solve {}
}

/// The one solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "unique")]
#[non_exhaustive]
pub struct Solution {
    /// The full grid.
    pub solution: Grid,
}

impl Solution {
    /// Appends it in a format. One of digits has the digits alone, whatever the rules.
    pub(crate) fn write(&self, puzzle: &Puzzle, format: OutputFormat, language: &Language, out: &mut String) {
        format.write_solution(&self.of(puzzle), language, out);
    }

    fn of(&self, puzzle: &Puzzle) -> Puzzle {
        Puzzle { cells: self.solution.into(), ..puzzle.clone().without_marks() }
    }
}

impl About for Solve {
    type Answer = Solution;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        let allowance = Allowance::new(&asked.puzzle, request.caller.time_limit.is_some(), &*asked.stop);
        let answer = engine::solve(&asked.puzzle, &allowance).map(|(solution, _)| Solution { solution });
        if let (Ok(solution), Some(format)) = (&answer, request.form.to) {
            if !format.is_digits_only() {
                request.form.check(&solution.of(&asked.puzzle))?;
            }
            let text = asked.text.insert(format.header().unwrap_or_default().to_owned());
            solution.write(&asked.puzzle, format, request.caller.language(), text);
        }
        Ok(answer)
    }
}

impl Outcome for Solution {}

use serde::{Serialize, Serializer};

use super::answers::{Explanation, Hint, Rating, Why};
use super::check::Report;
use super::comparison::Comparison;
use super::step::Step;
use super::verify::Verdict;
use crate::engine::coach::Problem;
use crate::engine::grid::{Grid, Puzzle};

/// A puzzle with its answer, or its problem. It serialises as the JSON record that the command line prints.
///
/// ```
/// use stepdoku::{Puzzle, Record, Solver, Verdict};
///
/// let puzzle: Puzzle = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
/// let json = serde_json::to_string(&Record::new(&puzzle, &Solver::new().explain(&puzzle)))?;
/// assert!(matches!(stepdoku::verify(&json)?, Verdict::Verified { guesses: 0, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Record<'a, T> {
    puzzle: &'a Puzzle,
    answer: &'a Result<T, Problem>,
}

impl<'a, T: Answer> Record<'a, T> {
    /// `answer` is what was returned for `puzzle`.
    pub fn new(puzzle: &'a Puzzle, answer: &'a Result<T, Problem>) -> Self {
        Self { puzzle, answer }
    }
}

impl<T: Answer> Serialize for Record<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.answer {
            Ok(answer) => {
                after_position(answer.position().unwrap_or(self.puzzle), answer.fields()).serialize(serializer)
            }
            Err(problem) => after_position(self.puzzle, problem).serialize(serializer),
        }
    }
}

/// One object, with the position's fields and then these.
fn after_position(puzzle: &Puzzle, fields: impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a, T> {
        #[serde(flatten)]
        puzzle: &'a Puzzle,
        #[serde(flatten)]
        fields: T,
    }
    Json { puzzle, fields }
}

/// What a [`Record`] can hold. Only this crate implements it.
///
/// A list of steps gives the record of `steps`, a grid that of `solve`, and `()` that of `convert`.
pub trait Answer: sealed::Fields {}

mod sealed {
    pub trait Fields {
        fn fields(&self) -> impl serde::Serialize;

        /// The position that its steps start from, if that is not the one asked about.
        fn position(&self) -> Option<&crate::engine::grid::Puzzle> {
            None
        }
    }
}

macro_rules! answers {
    ($($answer:ty => |$this:pat_param| $fields:expr),* $(,)?) => {$(
        impl Answer for $answer {}

        impl sealed::Fields for $answer {
            fn fields(&self) -> impl Serialize {
                let $this = self;
                $fields
            }
        }
    )*};
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status")]
pub(super) enum Plain<'a> {
    #[serde(rename = "ok")]
    Steps { available: &'a [Step], more: bool },
    #[serde(rename = "unique")]
    Solved { solution: &'a Grid },
    #[serde(rename = "ok")]
    Position,
}

impl Answer for Why {}

impl sealed::Fields for Why {
    fn fields(&self) -> impl Serialize {
        self
    }

    fn position(&self) -> Option<&Puzzle> {
        self.reopened.as_ref()
    }
}

answers! {
    Explanation => |explanation| explanation,
    Hint => |hint| hint,
    Comparison => |comparison| comparison,
    Rating => |rating| rating,
    Report => |report| report,
    Verdict => |verdict| verdict,
    Vec<Step> => |available| Plain::Steps { available, more: false },
    Grid => |solution| Plain::Solved { solution },
    () => |()| Plain::Position,
}

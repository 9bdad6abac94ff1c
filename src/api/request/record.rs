//! A puzzle with its answer.

use serde::{Serialize, Serializer};

use crate::model::{Mistake, Problem, Puzzle, Step};
use crate::show::html::Walkthrough;
use crate::show::walkthroughs::Shown;

/// A puzzle with its answer, or its problem. It serialises as the JSON record that the command line prints.
///
/// ```
/// use stepdoku::{Puzzle, Record, Solver, Verdict};
///
/// let puzzle: Puzzle = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
/// let explanation = Solver::new().explain(&puzzle);
/// let json = serde_json::to_string(&Record::new(puzzle, explanation))?;
/// assert!(matches!(stepdoku::verify(&json)?, Verdict::Verified { guesses: 0, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record<T> {
    /// The position as it was understood, which the answer's steps start from.
    pub puzzle: Puzzle,
    /// What was found, or why nothing was.
    pub answer: Result<T, Problem>,
    pub(crate) extras: Extras,
}

/// What a record needs to know of an answer.
pub trait Outcome: Serialize {
    fn is_negative(&self) -> bool {
        self.problem().is_some()
    }

    /// What is wrong with the position, though there is an answer.
    fn problem(&self) -> Option<&Problem> {
        None
    }

    fn steps(&self) -> &[Step] {
        &[]
    }

    /// The position that its steps start from, if that is not the one asked about.
    fn position(&self) -> Option<&Puzzle> {
        None
    }

    fn walkthrough(&self, _puzzle: &Puzzle, _shown: &Shown) -> Option<Walkthrough> {
        None
    }
}

/// What any record may end with.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Extras {
    /// Remarks on how the input was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Something wrong with the position that does not change the status.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<Box<Warning>>,
    /// The grid in the format `to`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub html: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub walkthrough: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub svg: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forum: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "NotesWarning"))]
pub(crate) struct Warning {
    pub mistakes: Vec<Mistake>,
    /// Its words at each stage of a hint.
    pub levels: [String; 4],
}

impl<T: Outcome> Record<T> {
    /// `answer` is what a [`Solver`](crate::Solver) returned for `puzzle`.
    pub fn new(puzzle: Puzzle, answer: Result<T, Problem>) -> Self {
        let puzzle = answer.as_ref().ok().and_then(T::position).cloned().unwrap_or(puzzle);
        Self { puzzle, answer, extras: Extras::default() }
    }

    /// Whether the answer is no: no unique solution, a mistake, stuck, out of time, or a proof that fails.
    pub fn is_negative(&self) -> bool {
        self.answer.as_ref().map_or(true, T::is_negative)
    }

    /// Remarks on how the input was read.
    pub fn notes(&self) -> &[String] {
        &self.extras.notes
    }

    /// What is wrong with the position, whether or not there is an answer beside it.
    pub(crate) fn problem(&self) -> Option<&Problem> {
        self.answer.as_ref().map_or_else(Some, T::problem)
    }
}

impl<T: Serialize> Serialize for Record<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a, T> {
            #[serde(flatten)]
            puzzle: &'a Puzzle,
            #[serde(flatten)]
            answer: Option<&'a T>,
            #[serde(flatten)]
            problem: Option<&'a Problem>,
            #[serde(flatten)]
            extras: &'a Extras,
        }
        let Self { puzzle, answer, extras } = self;
        Json { puzzle, answer: answer.as_ref().ok(), problem: answer.as_ref().err(), extras }.serialize(serializer)
    }
}

use serde::{Serialize, Serializer};

use super::collections::{Book, Sifted};
use crate::api::answers::{Explanation, Hint, Rating, Why};
use crate::api::cell::CellFacts;
use crate::api::check::Report;
use crate::api::comparison::Comparison;
use crate::api::record::Plain;
use crate::api::step::Step;
use crate::api::verify::Verdict;
use crate::api::walkthroughs;
use crate::engine::coach::{Mistake, Problem, WishPart};
use crate::engine::grid::{Grid, Puzzle};
use crate::language::Language;
use crate::show::LessonRecord;
use crate::show::html::Walkthrough;

/// The answer to a [`Request`](crate::Request). It serialises as the record that `--json` prints.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The position as it was understood, which a record starts with.
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) outcome: Result<Outcome, Problem>,
    pub(crate) extras: Extras,
}

#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Explanation(Box<Explanation>),
    Hint(Box<Hint>),
    Why(Box<Why>),
    Comparison(Box<Comparison>),
    Steps {
        available: Vec<Step>,
        more: bool,
    },
    Rating(Rating),
    Solution(Grid),
    Report(Report),
    Verdict(Verdict),
    Cell(CellFacts),
    /// The position is the answer.
    Position,
    /// So it is for a generated puzzle, whose record has no status.
    Generated,
    Several(Vec<Reply>),
    Lessons(Vec<LessonRecord>),
    Sifted(Sifted),
    Book(Book),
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
    /// If `generate` gave up, the part of the wish that no grid met.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unmet: Option<WishPart>,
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
    /// Its words at each level of a hint.
    pub levels: [String; 4],
}

impl Reply {
    /// Whether the answer is no: no unique solution, a mistake, stuck, out of time, or a proof that fails.
    pub fn is_negative(&self) -> bool {
        match &self.outcome {
            Ok(Outcome::Explanation(explanation)) => explanation.solution.is_none(),
            Ok(Outcome::Hint(hint)) => hint.steps.is_empty() && !hint.solved,
            Ok(Outcome::Why(why)) => !why.solved,
            Ok(Outcome::Comparison(comparison)) => !comparison.solved,
            Ok(Outcome::Report(report)) => report.problem.is_some(),
            Ok(Outcome::Verdict(verdict)) => matches!(verdict, Verdict::Rejected { .. }),
            Ok(Outcome::Several(replies)) => replies.iter().any(Self::is_negative),
            outcome => outcome.is_err(),
        }
    }

    /// The steps of an explanation, a hint, a why or a list of steps.
    pub fn steps(&self) -> &[Step] {
        match &self.outcome {
            Ok(Outcome::Explanation(explanation)) => &explanation.steps,
            Ok(Outcome::Hint(hint)) => &hint.steps,
            Ok(Outcome::Why(why)) => &why.steps,
            Ok(Outcome::Steps { available, .. }) => available,
            _ => &[],
        }
    }

    pub(super) fn new(puzzle: Option<Puzzle>, outcome: Result<Outcome, Problem>) -> Self {
        Self { puzzle, outcome, extras: Extras::default() }
    }

    /// What is wrong with the position, whether or not there is an answer beside it.
    pub(crate) fn problem(&self) -> Option<&Problem> {
        match &self.outcome {
            Ok(Outcome::Explanation(explanation)) => explanation.problem.as_ref(),
            Ok(Outcome::Report(report)) => report.problem.as_ref(),
            outcome => outcome.as_ref().err(),
        }
    }

    /// The grid that `to` writes.
    pub(crate) fn grid(&self) -> Option<Puzzle> {
        match (self.puzzle.clone()?, self.outcome.as_ref().ok()?) {
            (puzzle, &Outcome::Solution(cells)) => Some(Puzzle { cells, ..puzzle.without_marks() }),
            (puzzle, Outcome::Position | Outcome::Generated) => Some(puzzle),
            _ => None,
        }
    }

    /// `level` says how much of a hint or a mistake is shown at first, and `step` picks one of a hint's steps.
    pub(super) fn walkthrough(&self, level: usize, step: Option<usize>, language: &Language) -> Option<Walkthrough> {
        let puzzle = self.puzzle.as_ref()?;
        let warning = self.extras.warning.as_ref().map_or("", |warning| &warning.levels[level - 1]);
        let show = walkthroughs::Shown { start: puzzle.position(), warning, language };
        Some(match &self.outcome {
            Ok(Outcome::Explanation(explanation)) => show.explanation(explanation),
            Ok(Outcome::Hint(hint)) => show.hint(hint, step, level),
            Ok(Outcome::Why(why)) => show.why(why),
            Ok(Outcome::Comparison(comparison)) => show.comparison(comparison),
            Ok(Outcome::Report(Report { problem: None, .. })) => show.no_mistakes(puzzle),
            _ => show.problem(self.problem()?, level),
        })
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Explanation(explanation) => explanation.serialize(serializer),
            Self::Hint(hint) => hint.serialize(serializer),
            Self::Why(why) => why.serialize(serializer),
            Self::Comparison(comparison) => comparison.serialize(serializer),
            Self::Steps { available, more } => Plain::Steps { available, more: *more }.serialize(serializer),
            Self::Rating(rating) => rating.serialize(serializer),
            Self::Solution(solution) => Plain::Solved { solution }.serialize(serializer),
            Self::Report(report) => report.serialize(serializer),
            Self::Verdict(verdict) => verdict.serialize(serializer),
            Self::Cell(facts) => facts.serialize(serializer),
            Self::Position => Plain::Position.serialize(serializer),
            Self::Generated => serializer.serialize_unit(),
            Self::Several(replies) => replies.serialize(serializer),
            Self::Sifted(sifted) => sifted.serialize(serializer),
            Self::Book(book) => book.serialize(serializer),
            Self::Lessons(lessons) => lessons.serialize(serializer),
        }
    }
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            puzzle: &'a Option<Puzzle>,
            #[serde(flatten)]
            answer: Option<&'a Outcome>,
            #[serde(flatten)]
            problem: Option<&'a Problem>,
            #[serde(flatten)]
            extras: &'a Extras,
        }
        let Self { puzzle, outcome, extras } = self;
        match outcome {
            Ok(list @ (Outcome::Several(_) | Outcome::Lessons(_))) => list.serialize(serializer),
            _ => Json { puzzle, answer: outcome.as_ref().ok(), problem: outcome.as_ref().err(), extras }
                .serialize(serializer),
        }
    }
}

//! What a [`Solver`](super::Solver) answers. `docs/json.md` describes the JSON of each.

use serde::{Serialize, Serializer};

use super::step::Step;
use crate::engine::coach::{Mistake, Problem};
use crate::engine::grid::{Candidate, Cell, Grid, Position, Puzzle};
use crate::engine::rating::{Level, SeRating};
use crate::engine::words::hints;
use crate::language::Message;
use crate::model::Technique;
use crate::show::Highlight;

/// A solution, or as much of one as was reached, step by step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// In order.
    pub steps: Vec<Step>,
    /// `None` unless the steps fill the grid.
    pub solution: Option<Grid>,
    /// Why the steps end early, unless they are merely stuck: many solutions, or a stop with guessing turned off.
    pub problem: Option<Problem>,
    /// If the allowed techniques get stuck, the easiest ones that lead on.
    pub to_learn: Vec<Technique>,
    pub(crate) end: Position,
}

impl Explanation {
    /// The number of steps that are guesses.
    pub fn guesses(&self) -> usize {
        self.steps.iter().filter(|step| step.technique() == Technique::Guess).count()
    }

    /// The position after the last step, with its candidates.
    pub fn end(&self) -> Puzzle {
        Puzzle::at(&self.end)
    }
}

/// The next thing to see.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// They end in one placed digit. Empty if the grid is full, or if the techniques lead to no digit.
    pub steps: Vec<Step>,
    /// Where to look, which technique, the pattern, and the answer.
    pub levels: [String; 4],
    /// The same four levels for each of the steps alone.
    pub step_levels: Vec<[String; 4]>,
    /// Whether the grid is already full.
    pub solved: bool,
    /// If the techniques lead to no digit, the easiest one to learn next.
    pub learn: Option<Technique>,
    /// That one, and any others that it takes to reach a digit.
    pub to_learn: Vec<Technique>,
    /// For each step, the pencil marks that a player who keeps few should write down.
    pub(crate) to_write: Vec<Option<Message>>,
}

impl Hint {
    /// What to draw at a level from 1 to 3, without giving more away than its words do. At level 4, draw the steps.
    pub fn highlight(&self, level: usize) -> Highlight {
        self.steps.first().map(|step| hints::teaser(&step.taken, level)).unwrap_or_default()
    }
}

/// The steps that one cell rests on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Why {
    /// Empty if the position already shows the answer.
    pub steps: Vec<Step>,
    /// Whether the techniques reach the answer.
    pub solved: bool,
    /// The answer in a sentence.
    pub answer: String,
    /// If the allowed techniques get stuck, the easiest ones that lead on.
    pub to_learn: Vec<Technique>,
    /// If the player had already entered the cell's digit, or crossed out the one in question, the position without
    /// that. The steps then start from there.
    pub reopened: Option<Puzzle>,
    pub(crate) cell: Cell,
}

/// How hard a puzzle is. What was not asked for is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "rated")]
#[non_exhaustive]
pub struct Rating {
    /// The SE rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub se: Option<SeRating>,
    /// The minutes that a person is predicted to take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
    /// A word for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The last technique in the catalogue that the default pipeline uses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<Technique>,
}

pub(super) fn solved_or_stuck(solved: bool) -> &'static str {
    if solved { "solved" } else { "stuck" }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct ExplanationRecord<'a> {
    #[cfg_attr(test, schemars(extend("enum" = ["solved", "stuck", "multiple", "timeout"])))]
    status: &'static str,
    /// The cells in which two of many solutions differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<&'a [Cell]>,
    solution: Option<Grid>,
    guesses: usize,
    #[serde(flatten)]
    advice: Advice<'a>,
    steps: &'a [Step],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct HintRecord<'a> {
    #[cfg_attr(test, schemars(extend("enum" = ["hint", "solved", "stuck"])))]
    status: &'static str,
    /// Where to look, which technique, the pattern, and the answer.
    levels: &'a [String; 4],
    /// The same for each step alone.
    step_levels: &'a [[String; 4]],
    /// What to draw at levels 1 to 3.
    highlights: [Highlight; 3],
    /// The same for each step alone.
    step_highlights: Vec<[Highlight; 3]>,
    #[serde(flatten)]
    advice: Advice<'a>,
    mistakes: [Mistake; 0],
    suspects: [Candidate; 0],
    steps: &'a [Step],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct WhyRecord<'a> {
    #[cfg_attr(test, schemars(extend("enum" = ["solved", "stuck"])))]
    status: &'static str,
    answer: &'a str,
    #[serde(flatten)]
    advice: Advice<'a>,
    steps: &'a [Step],
}

/// What to learn, if the allowed techniques get stuck.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Advice<'a> {
    /// The easiest technique that leads on.
    learn: Option<Technique>,
    /// That one, and any others that it takes.
    to_learn: &'a [Technique],
}

impl<'a> From<&'a Vec<Technique>> for Advice<'a> {
    fn from(to_learn: &'a Vec<Technique>) -> Self {
        Self { learn: to_learn.first().copied(), to_learn }
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (status, differences) = match &self.problem {
            Some(Problem::Multiple { differences, .. }) => ("multiple", Some(&differences[..])),
            Some(_) => ("timeout", None),
            None => (solved_or_stuck(self.solution.is_some()), None),
        };
        let Self { steps, solution, to_learn, .. } = self;
        ExplanationRecord {
            status,
            differences,
            solution: *solution,
            guesses: self.guesses(),
            advice: to_learn.into(),
            steps,
        }
        .serialize(serializer)
    }
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { steps, levels, step_levels, solved, to_learn, .. } = self;
        let teasers = |step: &Step| [1, 2, 3].map(|level| hints::teaser(&step.taken, level));
        let step_highlights: Vec<_> = steps.iter().map(teasers).collect();
        HintRecord {
            status: if steps.is_empty() { solved_or_stuck(*solved) } else { "hint" },
            levels,
            step_levels,
            highlights: step_highlights.first().cloned().unwrap_or_default(),
            step_highlights,
            advice: to_learn.into(),
            mistakes: [],
            suspects: [],
            steps,
        }
        .serialize(serializer)
    }
}

impl Serialize for Why {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { steps, solved, answer, to_learn, .. } = self;
        WhyRecord { status: solved_or_stuck(*solved), answer, advice: to_learn.into(), steps }.serialize(serializer)
    }
}

//! What a [`Solver`](crate::Solver) answers. `docs/json.md` describes the JSON of each.

use super::{
    BrokenClue, Candidate, Cell, Grid, Highlight, Level, Mistake, Position, Problem, Puzzle, Step, Symmetry, Technique,
};
use crate::language::{Message, msg};
use serde::{Serialize, Serializer};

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
    /// They end in one placed digit, unless there is [`more`](Self::more). Empty if the grid is full, or if the techniques lead to no digit.
    pub steps: Vec<Step>,
    /// Where to look, which technique, the pattern, and the answer.
    pub levels: [String; 4],
    /// The same four stages for each of the steps alone.
    pub step_levels: Vec<[String; 4]>,
    /// Whether the grid is already full.
    pub solved: bool,
    /// If the techniques lead to no digit, the easiest one to learn next.
    pub learn: Option<Technique>,
    /// That one, and any others that it takes to reach a digit.
    pub to_learn: Vec<Technique>,
    /// Whether the rules are known in part and give no step, so that only a digit of the setter's solution can help.
    pub can_reveal: bool,
    /// For each step, the pencil marks that a player who keeps few should write down.
    pub(crate) to_write: Vec<Option<Message>>,
}

impl Hint {
    /// Whether the way to a variant's next digit is too long to follow, so that the steps are only its start.
    pub fn more(&self) -> bool {
        self.steps.last().is_some_and(|last| last.placement().is_none())
    }

    /// What to draw at a stage from 1 to 3, without giving more away than its words do. At stage 4, draw the steps.
    pub fn highlight(&self, stage: usize) -> Highlight {
        self.steps.first().map(|step| step.deduced.teaser(stage)).unwrap_or_default()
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

/// What [`check`](crate::check) finds.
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

/// One puzzle of a book.
#[derive(Clone, Debug)]
pub(crate) struct Leaf {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub level: Level,
    /// Within a level, more is harder.
    pub effort: f64,
    /// Its hint in a few wordings, which a book takes in turn.
    pub hints: [Message; 3],
    /// Where each region is that it names, since a printed jigsaw has no numbers on them.
    pub regions: Vec<Message>,
}

/// Names what to learn, if anything.
pub(crate) fn learn(techniques: &[Technique]) -> Option<Message> {
    (!techniques.is_empty()).then(|| msg!("learn", techniques = techniques.to_vec()))
}

pub(crate) fn solved_or_stuck(solved: bool) -> &'static str {
    if solved { "solved" } else { "stuck" }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ExplanationRecord<'a> {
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
pub(crate) struct HintRecord<'a> {
    #[cfg_attr(test, schemars(extend("enum" = ["hint", "solved", "stuck"])))]
    status: &'static str,
    /// Where to look, which technique, the pattern, and the answer.
    levels: &'a [String; 4],
    /// The same for each step alone.
    step_levels: &'a [[String; 4]],
    /// What to draw at stages 1 to 3.
    highlights: [Highlight; 3],
    /// The same for each step alone.
    step_highlights: Vec<[Highlight; 3]>,
    /// The way to a variant's next digit is too long to follow, and `steps` is its start.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    more: bool,
    /// Whether the rules are known in part and give no step. `reveal` then gives a digit, as a guess.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    can_reveal: bool,
    #[serde(flatten)]
    advice: Advice<'a>,
    mistakes: [Mistake; 0],
    suspects: [Candidate; 0],
    steps: &'a [Step],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct WhyRecord<'a> {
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
pub(crate) struct Advice<'a> {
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
        let teasers = |step: &Step| [1, 2, 3].map(|stage| step.deduced.teaser(stage));
        let step_highlights: Vec<_> = steps.iter().map(teasers).collect();
        HintRecord {
            status: if steps.is_empty() { solved_or_stuck(*solved) } else { "hint" },
            levels,
            step_levels,
            highlights: step_highlights.first().cloned().unwrap_or_default(),
            step_highlights,
            more: self.more(),
            can_reveal: self.can_reveal,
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

/// Every list is there whatever the status, so that a script need not ask first.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct CheckRecord<'a> {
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
            Some(Problem::Partial { .. }) => CheckRecord { status: "partial", ..json },
            Some(Problem::Misread { differences, .. }) => CheckRecord { status: "misread", differences, ..json },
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

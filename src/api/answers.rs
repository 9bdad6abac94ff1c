//! What a [`Solver`](super::Solver) answers. `docs/json.md` describes the JSON of each.

use serde::{Serialize, Serializer};

use crate::coach::{Comparison, Problem, Reach, TechniqueUse};
use crate::grid::{Cell, Grid, Position, Puzzle};
use crate::rating::{Level, SeRating};
use crate::render::{Highlight, hints};
use crate::solver::Step;
use crate::techniques::Technique;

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
    /// Whether the grid is already full.
    pub solved: bool,
    /// If the techniques lead to no digit, the easiest one to learn next.
    pub learn: Option<Technique>,
}

impl Hint {
    /// What to draw at a level from 1 to 3, without giving more away than its words do. At level 4, draw the steps.
    pub fn highlight(&self, level: usize) -> Highlight {
        self.steps.first().map(|step| hints::teaser(step, level)).unwrap_or_default()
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
}

/// How hard a puzzle is. What was not asked for is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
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

fn solved_or_stuck(solved: bool) -> &'static str {
    if solved { "solved" } else { "stuck" }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            status: &'static str,
            #[serde(skip_serializing_if = "Option::is_none")]
            differences: Option<&'a [Cell]>,
            solution: Option<Grid>,
            guesses: usize,
            steps: &'a [Step],
        }
        let (status, differences) = match &self.problem {
            Some(Problem::Multiple { differences, .. }) => ("multiple", Some(&differences[..])),
            Some(_) => ("timeout", None),
            None => (solved_or_stuck(self.solution.is_some()), None),
        };
        Json { status, differences, solution: self.solution, guesses: self.guesses(), steps: &self.steps }
            .serialize(serializer)
    }
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            status: &'static str,
            levels: &'a [String; 4],
            highlights: [Highlight; 3],
            learn: Option<Technique>,
            mistakes: [(); 0],
            suspects: [(); 0],
            steps: &'a [Step],
        }
        let Self { steps, levels, solved, learn } = self;
        let status = if steps.is_empty() { solved_or_stuck(*solved) } else { "hint" };
        let highlights = [1, 2, 3].map(|level| self.highlight(level));
        Json { status, levels, highlights, learn: *learn, mistakes: [], suspects: [], steps }.serialize(serializer)
    }
}

impl Serialize for Why {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            status: &'static str,
            answer: &'a str,
            steps: &'a [Step],
        }
        Json { status: solved_or_stuck(self.solved), answer: &self.answer, steps: &self.steps }.serialize(serializer)
    }
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            status: &'static str,
            hardest: Option<Technique>,
            techniques: &'a [TechniqueUse],
            open: usize,
            reach: &'a [Reach],
            costs: &'a [f64],
            bottleneck: &'a Option<Step>,
            bottleneck_position: Option<Puzzle>,
        }
        let Self { solved, hardest, techniques, bottleneck, reach, open, costs } = self;
        let (status, bottleneck_position) = (solved_or_stuck(*solved), bottleneck.as_ref().map(Step::before));
        Json { status, hardest: *hardest, techniques, open: *open, reach, costs, bottleneck, bottleneck_position }
            .serialize(serializer)
    }
}

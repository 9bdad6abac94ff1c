use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::engine::grid::{Candidate, EditError, NotationError, Puzzle};
use crate::engine::solver;
use crate::engine::words::{self, Story};
use crate::language::Language;
use crate::model::Technique;
use crate::proof::Proof;
use crate::show::{Highlight, Line, svg};

/// One deduction, in the position in which it is made.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "StepRecord"))]
pub struct Step {
    pub(crate) taken: solver::Step,
    pub(crate) style: Style,
    /// In a list to choose from, the number of cells that it and then the basics fill.
    pub(crate) progress: Option<usize>,
}

/// How steps are told and written.
#[derive(Clone, Debug)]
pub(crate) struct Style {
    pub language: Language,
    pub fields: StepFields,
}

impl Style {
    pub fn step(&self, taken: solver::Step) -> Step {
        Step { taken, style: self.clone(), progress: None }
    }

    pub fn steps(&self, taken: Vec<solver::Step>) -> Vec<Step> {
        taken.into_iter().map(|taken| self.step(taken)).collect()
    }
}

impl Step {
    /// The pattern that it is.
    pub fn technique(&self) -> Technique {
        self.taken.deduction.technique
    }

    /// How hard this very step is, on the SE scale where that has the technique.
    pub fn cost(&self) -> f64 {
        self.taken.deduction.cost.points()
    }

    /// The digit that it places, if any. That also clears the digit from the cell's peers.
    pub fn placement(&self) -> Option<Candidate> {
        self.taken.deduction.effect.placement()
    }

    /// The candidates that it removes, in reading order.
    pub fn eliminations(&self) -> Vec<Candidate> {
        self.taken.deduction.effect.victims().sorted()
    }

    /// Its reason and its conclusion. A long argument is summarised.
    pub fn text(&self) -> String {
        self.story().text
    }

    /// A chain's whole argument, link by link. Empty for other steps.
    pub fn lines(&self) -> Vec<Line> {
        self.story().lines
    }

    /// The step as forums write it, such as a chain in Eureka notation.
    pub fn notation(&self) -> Option<String> {
        self.story().notation
    }

    /// All that is needed to draw it.
    pub fn highlight(&self) -> Highlight {
        self.story().highlight
    }

    /// Its picture as an SVG file, with a legend and its words as a caption.
    pub fn svg(&self) -> String {
        svg::standalone(&self.taken, &self.style.language)
    }

    /// The position in which it is made, with its candidates.
    pub fn before(&self) -> Puzzle {
        Puzzle::at(&self.taken.position)
    }

    pub(crate) fn story(&self) -> Story {
        words::tell(&self.taken, &self.style.language)
    }
}

// Here rather than with the rest of `Puzzle`, which knows nothing of steps.
impl Puzzle {
    /// Makes a step's placement or removals, if its proof holds here. Afterwards the pencil marks are the candidates.
    pub fn apply(&mut self, step: &Step) -> Result<(), EditError> {
        let after = step.taken.made_in(self.position()).ok_or(EditError::StaleStep {})?;
        *self = self.clone().moved_to(&after);
        Ok(())
    }
}

/// Which of a step's fields its JSON has. It parses from their names with commas between, and by default has all but
/// `after`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepFields([bool; FIELDS.len()]);

pub(super) const FIELDS: [&str; 10] =
    ["technique", "cost", "placements", "eliminations", "text", "lines", "notation", "highlight", "proof", "after"];

impl StepFields {
    pub(crate) fn with_positions(self, positions: bool) -> Self {
        Self(std::array::from_fn(|index| self.0[index] || positions && FIELDS[index] == "after"))
    }
}

impl Default for StepFields {
    fn default() -> Self {
        Self(FIELDS.map(|name| name != "after"))
    }
}

impl FromStr for StepFields {
    type Err = NotationError;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let names = || list.split(',').map(str::trim);
        match names().find(|name| !FIELDS.contains(name)) {
            Some(unknown) => Err(NotationError::among(unknown, FIELDS)),
            None => Ok(Self(FIELDS.map(|field| names().any(|name| name == field)))),
        }
    }
}

/// A step. It has the fields that were asked for: by default, all but `after`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct StepRecord<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<Technique>,
    /// How hard this very step is.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<f64>,
    /// A placement also clears its cell, and its digit from the cell's peers.
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: Option<&'a [Candidate]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eliminations: Option<Vec<Candidate>>,
    /// Its reason and its conclusion.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
    /// A chain's whole argument.
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<&'a [Line]>,
    /// The step as forums write it.
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    highlight: Option<&'a Highlight>,
    /// Null for a guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Option<Proof>>,
    /// In a list to choose from, the number of cells that it and then the basics fill.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<usize>,
    /// The position that it leaves.
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Puzzle>,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [technique, cost, placements, eliminations, text, lines, notation, highlight, proof, after] =
            self.style.fields.0;
        let (story, placement) = ((text || lines || notation || highlight).then(|| self.story()), self.placement());
        let told = |is_wanted: bool| story.as_ref().filter(|_| is_wanted);
        StepRecord {
            technique: technique.then(|| self.technique()),
            cost: cost.then(|| self.cost()),
            placements: placements.then_some(placement.as_slice()),
            eliminations: eliminations.then(|| self.eliminations()),
            text: told(text).map(|story| story.text.as_str()),
            lines: told(lines).map(|story| story.lines.as_slice()).filter(|lines| !lines.is_empty()),
            notation: told(notation).and_then(|story| story.notation.as_deref()),
            highlight: told(highlight).map(|story| &story.highlight),
            proof: proof.then(|| self.taken.deduction.proof(&self.taken.position)),
            progress: self.progress,
            after: after.then(|| Puzzle::at(&self.taken.outcome())),
        }
        .serialize(serializer)
    }
}

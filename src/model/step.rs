use std::str::FromStr;

use super::{Candidate, Cost, Highlight, NotationError, Position, Proof, Puzzle, Technique};
use crate::language::{Arg, Language, Message};
use serde::{Serialize, Serializer};
use std::fmt;
use std::sync::Arc;

/// A deduction as the engine holds it. Its words, marks and proof are made only when they are asked for.
pub(crate) trait Deduced: fmt::Debug + Send + Sync {
    fn technique(&self) -> Technique;
    fn cost(&self) -> Cost;
    fn placement(&self) -> Option<Candidate>;
    fn eliminations(&self) -> Vec<Candidate>;
    fn position(&self) -> Position;
    fn proof(&self) -> Option<Proof>;
    fn story(&self, language: &Language) -> Story;
    fn notation(&self) -> Option<String>;
    /// Its effect, as a part of a sentence.
    fn result(&self) -> Arg;
    /// Of a single, the reason in a few words.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    fn brief(&self) -> Option<Message>;
    /// What to draw beside a hint at a stage from 1 to 3.
    fn teaser(&self, stage: usize) -> Highlight;
}

/// One line of a chain's argument.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Line {
    /// How far to indent it.
    pub depth: usize,
    /// A sentence or two.
    pub text: String,
}

/// An argument with more lines than this is summarised in the text.
pub(crate) const MOST_LINES: usize = 16;

pub(crate) struct Story {
    pub text: String,
    /// How much of the text comes before the conclusion, if that much gives nothing away.
    pub teaser: usize,
    pub lines: Vec<Line>,
    /// As forums write it. Singles and guesses have none.
    pub notation: Option<String>,
    pub highlight: Highlight,
}

/// One deduction, in the position in which it is made.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "StepRecord"))]
pub struct Step {
    pub(crate) deduced: Arc<dyn Deduced>,
    pub(crate) style: Style,
    /// In a list to choose from, the number of cells that it and then the basics fill.
    pub(crate) progress: Option<usize>,
}

/// How steps are told and written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Style {
    pub language: Language,
    pub fields: StepFields,
}

impl Style {
    pub fn step(&self, deduced: impl Deduced + 'static) -> Step {
        Step { deduced: Arc::new(deduced), style: self.clone(), progress: None }
    }

    pub fn steps(&self, deduced: Vec<impl Deduced + 'static>) -> Vec<Step> {
        deduced.into_iter().map(|deduced| self.step(deduced)).collect()
    }
}

impl Step {
    /// The pattern that it is.
    pub fn technique(&self) -> Technique {
        self.deduced.technique()
    }

    /// How hard this very step is, on the SE scale where that has the technique.
    pub fn cost(&self) -> f64 {
        self.deduced.cost().points()
    }

    /// The digit that it places, if any. That also clears the digit from the cell's peers.
    pub fn placement(&self) -> Option<Candidate> {
        self.deduced.placement()
    }

    /// The candidates that it removes, in reading order.
    pub fn eliminations(&self) -> Vec<Candidate> {
        self.deduced.eliminations()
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
        self.deduced.notation()
    }

    /// All that is needed to draw it.
    pub fn highlight(&self) -> Highlight {
        self.story().highlight
    }

    /// The position in which it is made, with its candidates.
    pub fn before(&self) -> Puzzle {
        Puzzle::at(&self.position())
    }

    pub(crate) fn position(&self) -> Position {
        self.deduced.position()
    }

    /// What it leaves of a position.
    pub(crate) fn made_in(&self, position: Position) -> Position {
        let mut position = position.without(self.eliminations().into_iter().collect());
        self.placement().into_iter().for_each(|placed| position.place(placed));
        position
    }

    pub(crate) fn outcome(&self) -> Position {
        self.made_in(self.position())
    }

    pub(crate) fn story(&self) -> Story {
        self.deduced.story(&self.style.language)
    }
}

/// Which of a step's fields its JSON has. It parses from their names with commas between, and by default has all but
/// `after`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepFields([bool; FIELDS.len()]);

const FIELDS: [&str; 10] =
    ["technique", "cost", "placements", "eliminations", "text", "lines", "notation", "highlight", "proof", "after"];

impl StepFields {
    #[cfg(test)]
    pub(crate) const NAMES: &[&str] = &FIELDS;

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
            proof: proof.then(|| self.deduced.proof()),
            progress: self.progress,
            after: after.then(|| Puzzle::at(&self.outcome())),
        }
        .serialize(serializer)
    }
}

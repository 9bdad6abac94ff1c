use std::num::NonZero;
use std::time::Duration;

use serde::Deserialize;

use super::error::RequestError;
use super::options::{
    Command, Input, LevelOption, MarksMeaning, Order, Sort, parsed, parsed_seconds, parsed_step, parsed_upto,
};
use super::rules::RuleKinds;
use super::wishes::Bounds;
use crate::api::comparison::Versus;
use crate::api::solver::{Path, Scale};
use crate::api::step::StepFields;
use crate::engine::coach::Symmetry;
use crate::engine::grid::{Cell, Digit};
use crate::engine::solver::Pipeline;
use crate::formats::{InputFormat, OutputFormat};
use crate::language::{Door, Language};
use crate::model::{Technique, TechniqueSet};

/// A command with its input and its options. Each field is the flag of that name, and a command ignores those that it
/// does not have.
///
/// ```
/// use stepdoku::{Command, Request};
///
/// let mut request = Request::new(Command::Hint);
/// request.input = Some("..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..".into());
/// request.without = Some("uniqueness".parse()?);
/// let record = serde_json::to_value(request.answer(|_| false)?)?;
/// assert_eq!(record["status"], "hint");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
#[non_exhaustive]
pub struct Request {
    /// What is asked for.
    #[serde(skip)]
    pub command: Command,
    /// The puzzle. Every command but `generate` and `techniques` needs one.
    pub input: Option<Input>,
    /// The player's grid, beside the givens in `input`.
    pub progress: Option<Input>,
    /// The format of `input`, instead of detecting it.
    #[serde(deserialize_with = "parsed")]
    pub from: Option<InputFormat>,
    /// What pencil marks mean. By default they are read in whichever way they fit.
    pub marks: Option<MarksMeaning>,
    /// Rules to add to the puzzle's own, or to generate under.
    #[serde(deserialize_with = "parsed")]
    pub rules: Option<RuleKinds>,
    /// A jigsaw's map, with one symbol for each cell.
    pub regions: Option<String>,
    /// The board's size, from 4 to 9. A smaller board on one line is read only if this says so.
    pub size: Option<usize>,

    /// The language of all words, by default English.
    pub lang: Option<Language>,
    /// Who reads the errors and the notes.
    #[cfg_attr(test, schemars(skip))]
    pub(crate) door: Door,
    /// Use exactly these techniques.
    #[serde(deserialize_with = "parsed")]
    pub only: Option<TechniqueSet>,
    /// Leave out these techniques.
    #[serde(deserialize_with = "parsed")]
    pub without: Option<TechniqueSet>,
    /// Use this technique and the easier ones.
    #[serde(deserialize_with = "parsed_upto")]
    pub upto: Option<Technique>,
    /// `explain`: stop when stuck, instead of guessing.
    pub no_guess: bool,
    /// Give up on logic after this many seconds.
    #[serde(deserialize_with = "parsed_seconds")]
    #[cfg_attr(test, schemars(with = "Option<f64>"))]
    pub time_limit: Option<Duration>,

    /// `explain`: which steps to show.
    pub path: Option<Path>,
    /// `explain`, `techniques`: the order in which techniques are tried.
    pub pipeline: Option<Pipeline>,
    /// `hint`: how much its walkthrough gives away at first. `generate`: how hard the puzzle is.
    #[serde(deserialize_with = "parsed")]
    pub level: Option<LevelOption>,
    /// Which step `svg` draws, from 1. `hint`: the step to show. `apply`: the last step to make.
    #[serde(deserialize_with = "parsed_step")]
    pub step: Option<NonZero<usize>>,
    /// `why`, `cell`: the cell in question. `steps`: only those that change this cell.
    #[serde(deserialize_with = "parsed")]
    pub cell: Option<Cell>,
    /// `why`: ask why this digit is not there. `steps`: only those that place or remove this digit.
    #[serde(deserialize_with = "parsed")]
    pub digit: Option<Digit>,
    /// `hint`, `steps`: answer with the position after this step. A hint's earlier steps are made too.
    #[serde(deserialize_with = "parsed_step")]
    pub apply: Option<NonZero<usize>>,
    /// `steps`: the order of the list, by default the catalogue's.
    pub sort: Option<Sort>,
    /// `compare`: two techniques or families to set side by side.
    #[serde(deserialize_with = "parsed")]
    pub versus: Option<Versus>,
    /// `rate`: compute just this rating.
    pub scale: Option<Scale>,
    /// `check`: count no more solutions than this, by default 1000. `steps`: list no more steps.
    pub limit: Option<NonZero<u32>>,
    /// `techniques`: list only these.
    #[serde(deserialize_with = "parsed")]
    pub id: Option<TechniqueSet>,

    /// `generate`: the same seed and wishes give the same puzzles.
    pub seed: u64,
    /// `generate`: answer with a list of this many puzzles.
    pub count: Option<u64>,
    /// `generate`: stuck without this technique, solved with it, and needing nothing harder.
    #[serde(deserialize_with = "parsed")]
    pub needs: Option<Technique>,
    /// `generate`: the range of the SE rating.
    #[serde(deserialize_with = "parsed")]
    pub se: Option<Bounds>,
    /// `generate`: the range of the minutes that a person is predicted to take.
    #[serde(deserialize_with = "parsed")]
    pub minutes: Option<Bounds>,
    /// `generate`: the range of the number of givens.
    #[serde(deserialize_with = "parsed")]
    pub clues: Option<Bounds>,
    /// `generate`: the symmetry of the givens.
    #[serde(deserialize_with = "parsed")]
    pub symmetry: Option<Symmetry>,
    /// `generate`: no given can be left out.
    pub minimal: bool,
    /// `generate`: give the position just before the hardest technique's step.
    pub at_step: bool,
    /// `generate`: give up on a puzzle after this many random grids. By default it does after about ten seconds' work.
    pub tries: Option<u64>,

    /// `book`: its title.
    pub title: Option<String>,
    /// `book`: 1, 2, 4 or 6 puzzles to a page, by default 4.
    pub per_page: Option<usize>,
    /// `book`: the order of its puzzles, by default the input's.
    pub order: Option<Order>,
    /// The fields that each step has. By default, all but `after`.
    #[serde(deserialize_with = "parsed")]
    pub fields: Option<StepFields>,
    /// Adds `after` to each step: the position that it leaves.
    pub positions: bool,
    /// `convert`, `solve`, `generate`: adds `text`, the grid in this format.
    #[serde(deserialize_with = "parsed")]
    pub to: Option<OutputFormat>,
    /// Adds `html`: the walkthrough's markup, for a page that has its style sheet and script.
    pub html: bool,
    /// Adds `walkthrough`: a whole HTML document that needs nothing else.
    pub walkthrough: bool,
    /// Adds `svg`: the picture of the step `step`, by default the first.
    pub svg: bool,
    /// Adds `forum`: the steps in notation, with pencil marks at the hard ones, to paste into a post.
    pub forum: bool,
}

impl Request {
    /// The command with no input yet, and every option at its default.
    pub fn new(command: Command) -> Self {
        Self { command, ..Self::default() }
    }

    /// Reads a JSON object with these fields, spelt as their flags are.
    pub fn from_json(command: Command, json: &str) -> Result<Self, RequestError> {
        let mut reader = serde_json::Deserializer::from_str(json);
        let fields = serde_path_to_error::deserialize(&mut reader).map_err(RequestError::unreadable)?;
        reader.end().map_err(RequestError::unreadable)?;
        Ok(Self { command, ..fields })
    }
}

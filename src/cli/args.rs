//! The options that several commands share.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice};
use serde::de::DeserializeOwned;

use super::language;
use crate::api::options::{choice, last_technique, seconds};
use crate::{
    Command, InputFormat, MarksMeaning, OutputFormat, Pipeline, Request, RuleKinds, StepFields, Technique, TechniqueSet,
};

const MARKS: [(&str, &str); 3] = [
    ("candidates", "They are the candidates; a cell without any has all"),
    ("box", "A digit that is marked in a box has no other place in that box"),
    ("ignore", "They are notes, and mean nothing"),
];

const PIPELINES: [(&str, &str); 2] = [
    ("default", "As people learn and spot things"),
    ("se", "As Sudoku Explainer does, which shows where an SE rating comes from"),
];

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(super) struct Global {
    /// Print one JSON object per puzzle per line
    #[arg(long, global = true)]
    pub json: bool,
    /// The language of all words: en, de, ja or zh [default: the locale's; en with --json]
    #[arg(long, global = true, value_name = "TAG")]
    pub lang: Option<String>,
    /// Messages of your own in Fluent, for another language or another tone
    #[arg(long, global = true, value_name = "FILE")]
    pub catalogue: Option<PathBuf>,
    /// When to use color; `auto` also heeds NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
    /// How many puzzles to work on at once [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = threads)]
    pub threads: Option<NonZero<usize>>,
}

/// The puzzles to read, and the techniques and the time to spend on them.
#[derive(Args)]
pub(super) struct Puzzles {
    /// A file, the puzzle text itself, or - [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    /// The player's grid, in any format, beside the givens in INPUT
    #[arg(long, value_name = "INPUT", help_heading = "Input")]
    pub progress: Option<OsString>,
    /// The format of INPUT, instead of detecting it
    #[arg(long, value_name = "FORMAT", value_parser = input_formats(), help_heading = "Input")]
    pub from: Option<InputFormat>,
    /// What pencil marks mean [default: whichever they fit]
    #[arg(long, value_name = "MEANING", value_parser = choices::<MarksMeaning>(&MARKS), help_heading = "Input")]
    marks: Option<MarksMeaning>,
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    restrictions: Restrictions,
    /// Give up on logic after this long on one puzzle
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Techniques")]
    time_limit: Option<Duration>,
}

#[derive(Args)]
#[command(next_help_heading = "Variants")]
pub(super) struct Board {
    /// Any of diagonals, windows, disjoint-groups, anti-knight, anti-king, non-consecutive, all-dots and all-xv; to
    /// generate, also jigsaw
    /// and killer
    #[arg(long, value_name = "KINDS")]
    rules: Option<RuleKinds>,
    /// A jigsaw's map, with one symbol for each cell
    #[arg(long, value_name = "MAP")]
    regions: Option<String>,
    /// The board's size, from 4 to 9
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

#[derive(Args)]
#[command(next_help_heading = "Techniques")]
pub(super) struct Restrictions {
    /// Use exactly these techniques or families, separated by commas
    #[arg(long, value_name = "IDS")]
    only: Vec<TechniqueSet>,
    /// Leave out these techniques or families
    #[arg(long, value_name = "IDS")]
    without: Vec<TechniqueSet>,
    /// Use this technique and the easier ones
    #[arg(long, value_name = "ID", value_parser = last_technique)]
    upto: Option<Technique>,
    /// Stop when stuck, instead of guessing
    #[arg(long)]
    no_guess: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Steps in JSON")]
pub(super) struct StepRecords {
    /// The fields that each step has, separated by commas [default: all but `after`]
    #[arg(long, value_name = "NAMES")]
    fields: Option<StepFields>,
    /// Add `after` to each step: the position that it leaves
    #[arg(long)]
    positions: bool,
}

impl Puzzles {
    /// The inputs stay outside it, since they are many and come one by one.
    pub fn request(&self, command: Command) -> Request {
        Request {
            marks: self.marks,
            time_limit: self.time_limit,
            ..self.board.added_to(self.restrictions.request(command))
        }
    }
}

impl Restrictions {
    pub fn request(&self, command: Command) -> Request {
        let [only, without] = [&self.only, &self.without].map(|sets| sets.iter().copied().reduce(|a, b| a | b));
        Request {
            only,
            without,
            upto: self.upto,
            no_guess: self.no_guess,
            lang: Some(language::chosen().clone()),
            ..Request::new(command)
        }
    }
}

impl Board {
    pub fn added_to(&self, request: Request) -> Request {
        Request { rules: self.rules.clone(), regions: self.regions.clone(), size: self.size, ..request }
    }
}

impl StepRecords {
    pub fn added_to(&self, request: Request) -> Request {
        Request { fields: self.fields, positions: self.positions, ..request }
    }
}

/// An option's values as the request spells them, each with its help.
pub(super) fn choices<T>(values: &[(&'static str, &'static str)]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    let values: Vec<_> = values.iter().map(|&(name, help)| PossibleValue::new(name).help(help)).collect();
    PossibleValuesParser::new(values).try_map(|name| choice(&name))
}

pub(super) fn pipelines() -> impl TypedValueParser<Value = Pipeline> {
    choices(&PIPELINES)
}

fn input_formats() -> impl TypedValueParser<Value = InputFormat> {
    PossibleValuesParser::new(InputFormat::ALL.iter().map(|format| format.id())).try_map(|id| id.parse())
}

pub(super) fn output_formats() -> impl TypedValueParser<Value = OutputFormat> {
    PossibleValuesParser::new(OutputFormat::ALL.iter().map(|format| format.id())).try_map(|id| id.parse())
}

fn threads(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse().ok().filter(|count: &NonZero<usize>| count.get() <= 1024).ok_or("give a number from 1 to 1024")
}

//! The options that several commands share.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice};
use serde::de::DeserializeOwned;

use super::language;
use crate::api::request::{Flag, choice};
use crate::language::{Door, Message, msg};
use crate::{
    BoardOptions, Caller, FogChoice, Form, InputFormat, Job, MarksMeaning, OutputFormat, Pipeline, Request, RuleKinds,
    StepFields, TechniqueSet, Upto,
};

#[derive(Args)]
#[command(next_help_heading = "output")]
pub(super) struct Global {
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true, value_name = "TAG")]
    pub lang: Option<String>,
    #[arg(long, global = true, value_name = "FILE")]
    pub catalogue: Option<PathBuf>,
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
    #[arg(long, global = true, value_name = "N", value_parser = threads)]
    pub threads: Option<NonZero<usize>>,
}

/// The puzzles to read, and the techniques and the time to spend on them.
#[derive(Args)]
pub(super) struct Puzzles {
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    #[arg(long, value_name = "INPUT", help_heading = "input")]
    pub progress: Option<OsString>,
    #[arg(long, value_name = "FORMAT", value_parser = input_formats(), help_heading = "input")]
    pub from: Option<InputFormat>,
    #[arg(long, value_name = "MEANING", value_parser = choices::<MarksMeaning>(&["candidates", "box", "ignore"]), help_heading = "input")]
    marks: Option<MarksMeaning>,
    #[arg(long, value_name = "CHOICE", value_parser = choices::<FogChoice>(&["keep", "lift"]), help_heading = "input")]
    fog: Option<FogChoice>,
    #[command(flatten)]
    pub board: Board,
    #[command(flatten)]
    pub restrictions: Restrictions,
    #[arg(long, value_name = "SECONDS", value_parser = Duration::parse, help_heading = "techniques")]
    time_limit: Option<Duration>,
}

#[derive(Args)]
#[command(next_help_heading = "variants")]
pub(super) struct Board {
    #[arg(long, value_name = "KINDS")]
    rules: Option<RuleKinds>,
    #[arg(long, value_name = "MAP")]
    regions: Option<String>,
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

#[derive(Args)]
#[command(next_help_heading = "techniques")]
pub(super) struct Restrictions {
    #[arg(long, value_name = "IDS")]
    only: Vec<TechniqueSet>,
    #[arg(long, value_name = "IDS")]
    without: Vec<TechniqueSet>,
    #[arg(long, value_name = "ID", value_parser = Upto::parse)]
    upto: Option<Upto>,
    #[arg(long)]
    pub no_guess: bool,
}

#[derive(Args)]
#[command(next_help_heading = "steps-in-json")]
pub(super) struct StepRecords {
    #[arg(long, value_name = "NAMES")]
    fields: Option<StepFields>,
    #[arg(long)]
    positions: bool,
}

impl Puzzles {
    /// The inputs stay outside it, since they are many and come one by one.
    pub fn request<J: Job>(&self, job: J) -> Request<J> {
        let mut request = Request { board: self.board.options(), ..self.restrictions.request(job) };
        (request.source.marks, request.source.fog, request.caller.time_limit) = (self.marks, self.fog, self.time_limit);
        request
    }
}

impl Restrictions {
    pub fn request<J: Job>(&self, job: J) -> Request<J> {
        let [only, without] = [&self.only, &self.without].map(|sets| sets.iter().copied().reduce(|a, b| a | b));
        Request { techniques: crate::Restrictions { only, without, upto: self.upto }, ..request(job) }
    }
}

/// A job for the person at this terminal.
pub(super) fn request<J: Job>(job: J) -> Request<J> {
    let caller = Caller { lang: Some(language::chosen().clone()), door: Door::Terminal, time_limit: None };
    Request { caller, ..Request::new(job) }
}

impl Board {
    pub fn options(&self) -> BoardOptions {
        BoardOptions { rules: self.rules.clone(), regions: self.regions.clone(), size: self.size }
    }
}

impl StepRecords {
    pub fn added_to<J>(&self, request: Request<J>) -> Request<J> {
        Request { form: Form { fields: self.fields, positions: self.positions, ..request.form }, ..request }
    }
}

/// The request with its grid in a format.
pub(super) fn written_as<J>(to: Option<OutputFormat>, request: Request<J>) -> Request<J> {
    Request { form: Form { to, ..request.form }, ..request }
}

/// An option's values as the request spells them.
pub(super) fn choices<T>(values: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(values).try_map(|name| choice(&name))
}

pub(super) fn pipelines() -> impl TypedValueParser<Value = Pipeline> {
    choices(&["default", "se"])
}

fn input_formats() -> impl TypedValueParser<Value = InputFormat> {
    PossibleValuesParser::new(InputFormat::ALL.iter().map(|format| format.id())).try_map(|id| id.parse())
}

pub(super) fn output_formats() -> impl TypedValueParser<Value = OutputFormat> {
    PossibleValuesParser::new(OutputFormat::ALL.iter().map(|format| format.id())).try_map(|id| id.parse())
}

fn threads(text: &str) -> Result<NonZero<usize>, Message> {
    text.parse().ok().filter(|count: &NonZero<usize>| count.get() <= 1024).ok_or(msg!("give-threads"))
}

//! The options that several commands share.

use std::ffi::OsString;
use std::num::NonZero;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, Parser, ValueEnum};

use super::commands::Command;
use crate::{InputFormat, OutputFormat, Technique, TechniqueSet};

const EXAMPLES: &str = "\
Examples:
  stepdoku explain monday.txt
  stepdoku hint monday.txt --progress mine.txt --level 3
  stepdoku compare monday.txt tuesday.txt
  stepdoku rate --csv bank.sdm > ratings.csv
  stepdoku techniques x-wing

Exit status: 0 for success, 1 for a negative answer, 2 for bad usage or input.";

/// A Sudoku solver that reasons like a person and proves every step.
#[derive(Parser)]
#[command(name = "stepdoku", version, after_help = EXAMPLES, max_term_width = 100)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub global: Global,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(super) struct Global {
    /// Print one JSON object per puzzle per line
    #[arg(long, global = true)]
    pub json: bool,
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
    /// What pencil marks mean [default: the candidates, if every open cell has some]
    #[arg(long, value_name = "MEANING", help_heading = "Input")]
    pub marks: Option<Marks>,
    #[command(flatten)]
    pub restrictions: Restrictions,
    /// Give up on logic after this long on one puzzle
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Techniques")]
    pub time_limit: Option<Duration>,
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
    pub no_guess: bool,
}

impl Restrictions {
    pub fn techniques(&self) -> TechniqueSet {
        let union = |sets: &[TechniqueSet]| sets.iter().copied().reduce(|a, b| a | b);
        let only = union(&self.only).unwrap_or(TechniqueSet::ALL);
        (only & self.upto.map_or(TechniqueSet::ALL, TechniqueSet::up_to))
            - union(&self.without).unwrap_or(TechniqueSet::EMPTY)
    }

    /// Whether the user has listed the techniques, rather than only left some out.
    pub fn has_list(&self) -> bool {
        !self.only.is_empty()
    }

    /// Restrictions never stop guessing, which surprises whoever leaves `guess` out by name.
    pub fn leaves_out_guess_in_vain(&self) -> bool {
        !self.no_guess && self.without.iter().any(|set| set.contains(Technique::Guess))
    }

    pub fn upto(&self) -> Option<Technique> {
        self.upto
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Marks {
    /// They are the candidates; a cell without any has all
    Candidates,
    /// They are notes, and mean nothing
    Ignore,
}

fn input_formats() -> impl TypedValueParser<Value = InputFormat> {
    PossibleValuesParser::new(InputFormat::ALL.iter().map(|format| format.id())).try_map(|id| id.parse())
}

pub(super) fn output_formats() -> impl TypedValueParser<Value = OutputFormat> {
    PossibleValuesParser::new(OutputFormat::ALL.iter().map(|format| format.id())).try_map(|id| id.parse())
}

/// A technique, or the last one of a family.
fn last_technique(id: &str) -> Result<Technique, String> {
    let named = id.parse::<TechniqueSet>().map_err(|error| error.to_string())?;
    named.iter().last().filter(|_| !id.contains(',')).ok_or_else(|| "give a single id".to_owned())
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, such as 0.5")
}

fn threads(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse().ok().filter(|count: &NonZero<usize>| count.get() <= 1024).ok_or("give a number from 1 to 1024")
}

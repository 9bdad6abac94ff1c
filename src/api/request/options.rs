//! The values that a request's fields take, and how every door spells them.

use std::fmt::Display;
use std::num::NonZero;
use std::str::FromStr;
use std::time::Duration;

use serde::de::value::{self, StrDeserializer};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::engine::grid::{NotationError, Puzzle};
use crate::engine::rating::Level;
use crate::formats::{InputFormat, ReadError, Reader, Size};
use crate::language::{Message, msg};
use crate::model::{Technique, TechniqueSet};

/// What a [`Request`](crate::Request) asks for. Each is the command of that name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Command {
    /// The whole solution, step by step.
    Explain,
    /// The next thing to see.
    Hint,
    /// The position after a hint's steps.
    Apply,
    /// Only the steps that one cell rests on.
    Why,
    /// Each technique's part in the puzzle.
    Compare,
    /// Every step that is available.
    Steps,
    /// The SE rating and the effort.
    Rate,
    /// The solution, by search.
    Solve,
    /// Whether the puzzle is proper, and the player right.
    Check,
    /// Whether a record's proofs hold.
    Verify,
    /// The position, as it was read.
    #[default]
    Convert,
    /// A cell's value, candidates, coordinates and houses.
    Cell,
    /// Practice puzzles.
    Generate,
    /// The catalogue, with its lessons.
    Techniques,
    /// The puzzles without their copies.
    Dedupe,
    /// Puzzles, hints and solutions to print.
    Book,
}

impl FromStr for Command {
    type Err = NotationError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        choice(name).map_err(|_| NotationError::new(name, msg!("a-command")))
    }
}

/// A puzzle, or its text in any format. For [`Command::Verify`], the text of a record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Input {
    /// Read already.
    Puzzle(Box<Puzzle>),
    /// Still to be read.
    Text(String),
}

impl Input {
    pub(super) fn read(&self, format: Option<InputFormat>, size: Size) -> Result<Puzzle, ReadError> {
        match self {
            Self::Puzzle(puzzle) => Ok(Puzzle::clone(puzzle)),
            Self::Text(text) => crate::formats::only(Reader::new(text.as_bytes()).with(format, size)),
        }
    }

    pub(super) fn read_all(&self, format: Option<InputFormat>, size: Size) -> Result<Vec<Puzzle>, ReadError> {
        match self {
            Self::Puzzle(puzzle) => Ok(vec![Puzzle::clone(puzzle)]),
            Self::Text(text) => Reader::new(text.as_bytes()).with(format, size).collect(),
        }
    }
}

impl From<Puzzle> for Input {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(Box::new(puzzle))
    }
}

impl From<&str> for Input {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// A string holds a puzzle in any format. Any other value is itself a puzzle in JSON.
impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Box::<RawValue>::deserialize(deserializer)?;
        Ok(Self::Text(serde_json::from_str(json.get()).unwrap_or_else(|_| json.get().to_owned())))
    }
}

/// What a puzzle's pencil marks mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MarksMeaning {
    /// They are the candidates; a cell without any has all.
    Candidates,
    /// A digit that is marked in a box has no other place in that box.
    Box,
    /// They are notes, and mean nothing.
    Ignore,
}

/// The order of a list of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sort {
    /// Cheapest first.
    Cost,
    /// First those after which the basics fill most cells.
    Progress,
}

/// The order of a book's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Order {
    /// As they come.
    Input,
    /// By level, and within it from the least work to the most.
    Effort,
}

/// The option `level`, which two commands have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelOption {
    /// How much a hint gives away, from 1 to 4.
    Hint(u8),
    /// How hard a generated puzzle is.
    Puzzle(Level),
}

impl FromStr for LevelOption {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<i64>() {
            Ok(level @ 1..=4) => Ok(Self::Hint(level as u8)),
            Ok(_) => Err(NotationError::new(text, msg!("a-hint-level"))),
            Err(_) => text.parse().map(Self::Puzzle),
        }
    }
}

/// The variant of an enum that has this name in JSON.
pub(crate) fn choice<T: DeserializeOwned>(name: &str) -> Result<T, value::Error> {
    T::deserialize(StrDeserializer::new(name))
}

/// A technique, or the last one of a family.
pub(crate) fn last_technique(id: &str) -> Result<Technique, Message> {
    let named = id.parse::<TechniqueSet>()?;
    named.iter().last().filter(|_| !id.contains(',')).ok_or_else(|| msg!("give-one-id"))
}

pub(crate) fn seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or(msg!("give-seconds"))
}

pub(crate) fn step_number(text: &str) -> Result<NonZero<usize>, Message> {
    text.parse().map_err(|_| msg!("give-step"))
}

/// Reads a field as its flag is read. A list stands for its items with commas between, and an empty one for nothing.
fn as_flag<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, D::Error> {
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let text = match Value::deserialize(deserializer)? {
        Value::Null => return Ok(None),
        Value::Array(items) if items.is_empty() => return Ok(None),
        Value::Array(items) => items.iter().map(word).collect::<Vec<_>>().join(","),
        value => word(&value),
    };
    parse(&text).map(Some).map_err(D::Error::custom)
}

pub(super) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(field: D) -> Result<Option<T>, D::Error> {
    as_flag(field, str::parse)
}

pub(super) fn parsed_upto<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Technique>, D::Error> {
    as_flag(field, last_technique)
}

pub(super) fn parsed_seconds<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Duration>, D::Error> {
    as_flag(field, seconds)
}

pub(super) fn parsed_step<'de, D: Deserializer<'de>>(field: D) -> Result<Option<NonZero<usize>>, D::Error> {
    as_flag(field, step_number)
}

//! Where a request's puzzles come from.

use super::error::RequestError;
use super::flags::{Flag, options};
use super::marks::MarksMeaning;
use crate::api::reading::Reader;
use crate::formats::{InputFormat, ReadError, Size, only};
use crate::language::Message;
use crate::model::Puzzle;

options! {
    /// What to read, and how.
    Source {
    /// The puzzle. Every command but `generate` and `techniques` needs one.
    input: Option<Input>,
    /// The player's grid, beside the givens in `input`.
    progress: Option<Input>,
    /// The format of `input`, instead of detecting it.
    from: Option<InputFormat>,
    /// What pencil marks mean. By default they are read in whichever way they fit.
    marks: Option<MarksMeaning>,
    }
}

impl Source {
    pub(crate) fn input(&self) -> Result<&Input, RequestError> {
        self.input.as_ref().ok_or_else(|| RequestError::missing("input"))
    }

    pub(crate) fn puzzles(&self, size: Size) -> Result<impl Iterator<Item = Result<Puzzle, ReadError>>, RequestError> {
        Ok(self.input()?.entries(self.from, size))
    }

    /// The one puzzle, with the player's progress.
    pub(super) fn puzzle(&self, size: Size) -> Result<Puzzle, RequestError> {
        let puzzle = only(self.puzzles(size)?)?;
        let progress = self.progress.as_ref().map(|progress| only(progress.entries(None, Size::Any))).transpose();
        let progress = progress.map_err(|error| RequestError::from(error).in_field("progress"))?;
        Ok(progress.iter().try_fold(puzzle, Puzzle::with_progress)?)
    }
}

/// A puzzle, or its text in any format. For `verify`, the text of a record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Input {
    /// Read already.
    Puzzle(Box<Puzzle>),
    /// Still to be read.
    Text(String),
}

impl Input {
    fn entries(
        &self,
        format: Option<InputFormat>,
        size: Size,
    ) -> Box<dyn Iterator<Item = Result<Puzzle, ReadError>> + '_> {
        match self {
            Self::Puzzle(puzzle) => Box::new(std::iter::once(Ok(Puzzle::clone(puzzle)))),
            Self::Text(text) => Box::new(Reader::new(text.as_bytes()).with(format, size)),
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

impl Flag for Input {
    fn parse(text: &str) -> Result<Self, Message> {
        Ok(text.into())
    }

    /// A string holds a puzzle in any format. Any other value is itself a puzzle in JSON.
    fn from_json(json: &str) -> Result<Self, Message> {
        Ok(Self::Text(serde_json::from_str(json).unwrap_or_else(|_| json.to_owned())))
    }
}

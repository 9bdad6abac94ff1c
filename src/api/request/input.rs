//! Where a request's puzzles come from.

use data_encoding::BASE64;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::error::RequestError;
use super::flags::{Flag, options};
use super::marks::MarksMeaning;
use super::published::FogChoice;
use crate::api::reading::{Reader, seen};
use crate::formats::picture::{self, Sight};
use crate::formats::{InputFormat, ReadError, Size, only};
use crate::language::{Message, msg};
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
    /// Whether `hint`, `why` and `steps` may use the clues that fog still hides. By default they keep the fog.
    fog: Option<FogChoice>,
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

/// A puzzle, or its text in any format, or its picture. For `verify`, the text of a record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Input {
    /// Read already.
    Puzzle(Box<Puzzle>),
    /// Still to be read.
    Text(String),
    /// A file that is still to be read, such as a photograph or a screenshot.
    Bytes(Vec<u8>),
}

impl Input {
    fn entries(
        &self,
        format: Option<InputFormat>,
        size: Size,
    ) -> Box<dyn Iterator<Item = Result<Puzzle, ReadError>> + '_> {
        match self {
            Self::Puzzle(puzzle) => Box::new(std::iter::once(Ok(Puzzle::clone(puzzle)))),
            Self::Bytes(bytes) => Box::new(Reader::new(&bytes[..]).with(format, size)),
            Self::Text(text) => Box::new(Reader::new(text.as_bytes()).with(format, size)),
        }
    }
}

impl From<Puzzle> for Input {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(Box::new(puzzle))
    }
}

impl From<Vec<u8>> for Input {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Bytes(bytes)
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

    /// A string holds a puzzle in any format. Any other value is a picture, or itself a puzzle in JSON.
    fn from_json(json: &str) -> Result<Self, Message> {
        let puzzle = match serde_json::from_str(json) {
            Ok(Picture { picture: Some(encoded), corners, .. }) => {
                let bytes = BASE64.decode(encoded.as_bytes()).map_err(|_| msg!("picture-not-base64"))?;
                let Some(corners) = corners else { return Ok(Self::Bytes(bytes)) };
                let corners = serde_json::from_str(corners.get()).map_err(|_| msg!("picture-bad-corners"))?;
                seen(&picture::look(&bytes[..], Some(corners))?)?
            }
            Ok(Picture { reading: Some(sight), .. }) => seen(&sight)?,
            _ => return Ok(Self::Text(serde_json::from_str(json).unwrap_or_else(|_| json.to_owned()))),
        };
        Ok(puzzle.into())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Picture<'a> {
    /// Its file, in base64.
    picture: Option<String>,
    /// Where the user says that the board is.
    #[serde(borrow)]
    corners: Option<&'a RawValue>,
    /// The static site has looked at it already.
    reading: Option<Sight>,
}

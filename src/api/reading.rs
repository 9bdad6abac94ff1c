//! Reading puzzles. The formats do that, and the engine refuses a clue that no digits can fill.

use std::io::{BufRead, Chain, Cursor, Read};
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::inference;
use crate::engines;
use crate::formats::picture::{self, Sight};
use crate::formats::{self, InputFormat, ReadError, Size, only};
use crate::model::Puzzle;

/// The puzzles of an input in any format, one by one and in constant memory. A PNG, JPEG or WebP picture holds one.
///
/// A bad entry gives one error in its place, and reading goes on. An input without any entry gives one error.
///
/// ```
/// use stepdoku::Reader;
///
/// let line = "000000906302060000800703005003906000600050000004801000700408002508090000000000701";
/// let text = format!("Weekly set\n{line}\n{}\n{{\"puzzle\": \"{line}\"}}\n", &line[..79]);
/// let entries: Vec<_> = Reader::new(text.as_bytes()).collect();
/// assert!(entries[0].is_ok() && entries[2].is_ok());
/// assert_eq!(entries[1].as_ref().unwrap_err().line(), Some(3));
/// ```
pub struct Reader<R> {
    /// Until the first entry is asked for.
    input: Option<R>,
    format: Option<InputFormat>,
    size: Size,
    text: Option<formats::Reader<Chain<Cursor<Vec<u8>>, R>>>,
}

impl<R: BufRead> Reader<R> {
    /// A reader that detects the format of each entry.
    pub fn new(input: R) -> Self {
        Self { input: Some(input), format: None, size: Size::Unstated, text: None }
    }

    /// Reads only this format, so that an entry in any other is an error. Call it before reading.
    #[must_use]
    pub fn format(self, format: InputFormat) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Takes a line of so many cells squared for a smaller board, and not for a line that was cut short.
    #[must_use]
    pub fn size(self, size: usize) -> Self {
        Self { size: Size::Stated(size), ..self }
    }

    pub(crate) fn with(self, format: Option<InputFormat>, size: Size) -> Self {
        Self { format, size, ..self }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(mut input) = self.input.take() {
            // Text may be typed, so only what begins as a picture does is waited for.
            let (mut start, might_be) = (Vec::new(), input.fill_buf().is_ok_and(picture::might_begin));
            let _ = (&mut input).take(if might_be { picture::SIGNATURE } else { 0 }).read_to_end(&mut start);
            let (is_picture, whole) =
                (self.format.is_none() && picture::is_picture(&start), Cursor::new(start).chain(input));
            if is_picture {
                return Some(picture::look(whole, None).and_then(|sight| seen(&sight)));
            }
            self.text = Some(formats::Reader::new(whole, self.format, self.size));
        }
        Some(self.text.as_mut()?.next()?.and_then(admitted))
    }
}

pub(super) fn seen(sight: &Sight) -> Result<Puzzle, ReadError> {
    picture::puzzle(sight, engines::count_briefly).and_then(admitted)
}

fn admitted(puzzle: Puzzle) -> Result<Puzzle, ReadError> {
    let puzzle = inference::settled(puzzle)?;
    engines::admit(&puzzle.rules).map_err(|fault| ReadError::new(fault).on_line(puzzle.line))?;
    Ok(puzzle)
}

/// Takes exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        only(Reader::new(text.as_bytes()))
    }
}

/// Reads an object as a [`Reader`](crate::Reader) does: the fields with which every record starts, or another
/// program's.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        formats::read_object(deserializer)?.and_then(admitted).map_err(serde::de::Error::custom)
    }
}

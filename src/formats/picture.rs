//! Photographs and screenshots. `stepdoku-scan` looks at one, and here a puzzle is made of what it sees.

use std::io::Read;

use stepdoku_scan::{Cage, Error, Reading};
pub(crate) use stepdoku_scan::{Corners, is_picture};

use super::puzzle::Content;
use super::{Entry, ReadError, limits};
use crate::language::msg;
use crate::model::{Cell, Clue, Description, Digit, Grid, Puzzle, Rules, Scanned};

pub(crate) type Sight = Result<Reading, Error>;

/// The bytes that tell a picture from text.
pub(crate) const SIGNATURE: u64 = 12;

/// Whether the first byte is that of a PNG, a JPEG or a WebP.
pub(crate) fn might_begin(bytes: &[u8]) -> bool {
    matches!(bytes, [0x89 | 0xff | b'R', ..])
}

pub(crate) fn look(file: impl Read, corners: Option<Corners>) -> Result<Sight, ReadError> {
    let mut bytes = Vec::new();
    let read = file.take(limits::PICTURE as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|cause| ReadError::new(msg!("cannot-read-on", cause = cause.to_string())))?;
    if bytes.len() > limits::PICTURE {
        return Err(ReadError::new(msg!("picture-too-long", most = limits::PICTURE >> 20)));
    }
    decode(&bytes, corners)
}

#[cfg(feature = "scan")]
fn decode(bytes: &[u8], corners: Option<Corners>) -> Result<Sight, ReadError> {
    Ok(stepdoku_scan::read(bytes, corners))
}

#[cfg(not(feature = "scan"))]
fn decode(_: &[u8], _: Option<Corners>) -> Result<Sight, ReadError> {
    Err(ReadError::new(msg!("picture-not-built-in")))
}

/// `solutions` counts those of some givens, up to two. It may settle an unclear given.
pub(crate) fn puzzle(sight: &Sight, solutions: impl Fn(&Grid, &Rules) -> usize) -> Entry {
    let count =
        |digits: &[u8], cages: &[Cage]| rules(cages).map_or(0, |rules| solutions(&Grid::from_values(digits), &rules));
    let board = stepdoku_scan::settle(sight.as_ref().map_err(refusal)?, count);
    let content = |index: usize| match [board.givens[index], board.cells[index]].map(Digit::new) {
        [Some(given), _] => Content::Given(given),
        [_, Some(entered)] => Content::Entered(entered),
        _ => Content::Open(board.marks[index].iter().copied().filter_map(Digit::new).collect()),
    };
    let puzzle = Puzzle::of((0..board.cells.len()).map(content).collect())?.under(rules(&board.cages)?)?;
    let doubts = board.doubts.iter().map(|&index| cell(index)).collect();
    Ok(Puzzle {
        scanned: Some(Scanned { doubts, corners: board.corners, told_apart: board.told_apart }.into()),
        ..puzzle
    })
}

fn cell(index: usize) -> Cell {
    Cell::at(index, Rules::CLASSIC.size())
}

fn rules(cages: &[Cage]) -> Result<Rules, ReadError> {
    let clue = |cage: &Cage| Clue::Cage(cage.cells.iter().map(|&index| cell(index)).collect(), Some(cage.sum.into()));
    Ok(Description { clues: cages.iter().map(clue).collect(), ..Description::plain(Rules::CLASSIC.size()) }
        .try_into()?)
}

fn refusal(error: &Error) -> ReadError {
    ReadError::new(match *error {
        Error::Damaged => msg!("picture-damaged"),
        Error::TooLarge { limit } => msg!("picture-too-large", most = (limit / 1_000_000) as usize),
        Error::NoBoard => msg!("picture-no-board"),
        Error::BadCorners => msg!("picture-bad-corners"),
        Error::OtherRules => msg!("picture-other-rules"),
    })
}

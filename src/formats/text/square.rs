//! What is written in the place of one cell, and the puzzle that 81 of those make.

use super::symbol::{self, cell_value};
use crate::formats::Entry;
use crate::formats::puzzle::Content;
use crate::model::{Digit, Digits, Puzzle};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Square {
    /// The character for it, or a space if nothing is written.
    Blank(u8),
    Given(Digit),
    Entered(Digit),
    /// Several digits, or one with a forum's decoration.
    Marks(Digits),
    /// Digits in braces, which are pencil marks even when there is one.
    Notes(Digits),
    /// A row's label, such as `C`, `r3` or `3:`, as its place from 1.
    Label(u8),
    Unknown,
}

impl Square {
    pub const EMPTY: Self = Self::Blank(b' ');

    /// Reads a simplified word or field.
    pub fn new(text: &str) -> Self {
        match cell_value(text) {
            Some(value) => {
                Digit::new(value).map_or(Self::Blank(text.trim().bytes().next().unwrap_or(b' ')), Self::Given)
            }
            None if text.starts_with('{') && text.ends_with('}') => marks(text).map_or(Self::Unknown, Self::Notes),
            None => marks(text).map_or(Self::Unknown, Self::Marks),
        }
    }

    /// Reads a word that can only be a row's label. Some grids go from H to J.
    pub fn label(text: &str) -> Option<Self> {
        let lower = text.to_ascii_lowercase();
        let bare = lower.trim_end_matches([':', ')', '.']);
        match bare.trim_start_matches("row").trim_start_matches('r').trim().as_bytes() {
            [letter @ b'a'..=b'j'] if bare.len() == 1 && !text.ends_with('.') => {
                Some(Self::Label(9.min(letter - b'a' + 1)))
            }
            [digit @ b'1'..=b'9'] if text.len() > 1 && !text.ends_with("..") => Some(Self::Label(digit - b'0')),
            _ => None,
        }
    }

    /// The number that this would be as a label.
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Blank(b'0') => Some(0),
            Self::Given(digit) => Some(digit.get()),
            Self::Label(place) => Some(place),
            _ => None,
        }
    }

    pub fn blank(self) -> Option<u8> {
        if let Self::Blank(symbol) = self { Some(symbol) } else { None }
    }
}

/// The digits of a word such as `137-8`, `*38` or `(1478)a`. `{}` is a cell with no candidate left.
fn marks(text: &str) -> Option<Digits> {
    let core = text.trim_matches(|symbol: char| !symbol.is_ascii_digit());
    let digits: Digits = core.chars().filter_map(Digit::from_char).collect();
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    let distinct = !digits.is_empty() && digits.len() == symbol::count_digits(core);
    (text == "{}" || distinct && !core.contains(char::is_lowercase) && letters <= 3 && !text.contains(['.', ' ']))
        .then_some(digits)
}

/// Outside braces, a lone pencil mark counts as a given, since nothing tells the two apart. Without a blank, the marks are complete.
pub(super) fn puzzle(squares: impl IntoIterator<Item = Square>) -> Entry {
    let squares: Vec<Square> = squares.into_iter().collect();
    let content = |square: &Square| match *square {
        Square::Given(digit) => Content::Given(digit),
        Square::Entered(digit) => Content::Entered(digit),
        Square::Marks(marks) => marks.only().map_or(Content::Open(marks), Content::Given),
        Square::Notes(marks) => Content::Open(marks),
        _ => Content::BLANK,
    };
    let puzzle = Puzzle::of(squares.iter().map(content).collect())?;
    let complete = puzzle.cells.filled().len() < squares.len() && squares.iter().all(|square| square.blank().is_none());
    Ok(Puzzle { marks: puzzle.marks.or_else(|| complete.then(Box::default)), complete, ..puzzle })
}

use std::fmt::Display;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::limits;
use crate::language::{Door, Language, Message, msg, printable};
use crate::model::{Puzzle, RulesError};

/// The width of a report.
const COLUMNS: usize = 80;

/// Why an entry could not be read, and where it is. It displays as the cause alone.
///
/// ```
/// let error = format!("{}O", ".".repeat(70) + "1234567891").parse::<stepdoku::Puzzle>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(1), Some(81)));
/// assert!(error.report("monday.txt").contains("--> monday.txt:1:81"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct ReadError {
    cause: Message,
    place: Option<Box<Place>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: Option<usize>,
    /// As much of the line as fits in a report.
    excerpt: String,
    /// How wide the excerpt is before the offending character.
    caret: usize,
}

impl ReadError {
    /// The line of the input, from 1.
    pub fn line(&self) -> Option<usize> {
        Some(self.place.as_ref()?.line)
    }

    /// The offending character's place in its line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref()?.column
    }

    /// The cause, the place and the offending text, on several lines and without a final newline.
    pub fn report(&self, source_name: &str) -> String {
        self.report_in(source_name, Language::english(), Door::Program)
    }

    /// The cause alone, in another language.
    pub fn describe(&self, language: &Language) -> String {
        language.worded(&self.cause, Door::Program)
    }

    pub(crate) fn report_in(&self, source_name: &str, language: &Language, door: Door) -> String {
        let heading = language.worded(&msg!("error", cause = self.cause.clone()), door);
        let mut report = format!("{heading}\n  --> {}", printable(source_name));
        let Some(Place { line, column, excerpt, caret }) = self.place.as_deref() else { return report };
        report += &column.map_or_else(|| format!(":{line}"), |column| format!(":{line}:{column}"));
        if !excerpt.is_empty() {
            let gutter = " ".repeat(line.to_string().len());
            report += &format!("\n {gutter} |\n {line} | {excerpt}");
            if column.is_some() {
                report += &format!("\n {gutter} | {}^", " ".repeat(*caret));
            }
        }
        report
    }

    pub(crate) fn new(cause: impl Into<Message>) -> Self {
        Self { cause: cause.into(), place: None }
    }

    /// Places the error on a line, with no text to show.
    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { place: Some(Box::new(Place { line, column: None, excerpt: String::new(), caret: 0 })), ..self }
    }

    /// Places the error at the character `index` of `text`, which starts `indent` characters into its line.
    pub(super) fn at(self, line: usize, indent: usize, text: &str, index: usize) -> Self {
        let room = COLUMNS - format!(" {line} | ").len();
        let (excerpt, caret) = excerpt(text, index, room);
        Self { place: Some(Box::new(Place { line, column: Some(indent + index + 1), excerpt, caret })), ..self }
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        error.cause
    }
}

impl From<RulesError> for ReadError {
    fn from(error: RulesError) -> Self {
        Self::new(error)
    }
}

/// The part of `text` around the character `index` that fits in `room` columns, and the columns before that character.
fn excerpt(text: &str, index: usize, room: usize) -> (String, usize) {
    let (before, after) = text.split_at(text.char_indices().nth(index).map_or(text.len(), |(offset, _)| offset));
    let before: String = before.chars().rev().take(2 * room).collect();
    let after: String = after.chars().take(2 * room).collect();
    let (before, after) = (printable(&before), printable(&after));
    let before = cut(&before, room - after.width().clamp(1, room / 3));
    let after = cut(after.trim_end(), room - before.width());
    (before.chars().rev().chain(after.chars()).collect::<String>().trim_end().to_owned(), before.width())
}

/// As much of the text as fits. The mark for the rest is not made of dots, which would look like blanks.
fn cut(text: &str, room: usize) -> String {
    if text.width() <= room {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |symbol: &char| {
        used += symbol.width().unwrap_or(0);
        used < room
    };
    text.chars().take_while(fits).chain(['~']).collect()
}

/// A piece of the input in quotes, short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    format!("`{}`", cut(&text.chars().take(40).collect::<String>(), 20))
}

pub(super) fn is_small(side: usize) -> bool {
    (4..9).contains(&side)
}

/// The cause for a large grid that was not read, if `side` is the side of a known kind of Sudoku.
pub(super) fn other_size(side: usize) -> Option<Message> {
    match side {
        12 | 16 => Some(msg!("large-unread", side)),
        25 => Some(msg!("size-unsupported", side)),
        _ => None,
    }
}

/// For a format whose other sizes are not known.
pub(super) fn only_nine(side: impl Display) -> Message {
    msg!("only-nine", side = side.to_string())
}

pub(super) fn too_large_unpacked() -> ReadError {
    ReadError::new(msg!("code-unpacks-too-large", most = limits::LINE >> 20))
}

/// The cause for a puzzle that does not have 81 cells.
pub(super) fn wrong_cell_count(count: usize) -> Message {
    let side = Some(count.isqrt()).filter(|side| side * side == count).unwrap_or(0);
    let cells = msg!("count-of-cells", count);
    let needs = msg!("cell-count", cells = cells.clone(), needed = 81_usize);
    match other_size(side) {
        Some(size) => msg!("cells-of-other-size", cells, size),
        None if is_small(side) => msg!("cells-of-small-board", needs, side),
        None => needs,
    }
}

/// The cause for a row, counted from 0, that does not have nine cells.
pub(super) fn wrong_row_length(row: usize, count: usize) -> Message {
    msg!("row-length", row = row + 1, cells = msg!("count-of-cells", count), size = 9_usize)
}

/// The cause for a grid that does not have nine rows.
pub(super) fn wrong_row_count(count: usize) -> Message {
    msg!("row-count", rows = msg!("count-of-rows", count), size = 9_usize)
}

/// The cause for something else in the place of a cell, counted from 0.
pub(super) fn not_a_cell(text: &str, cell: usize) -> Message {
    not_a_cell_of(9, text, cell)
}

pub(super) fn not_a_cell_of(size: usize, text: &str, cell: usize) -> Message {
    msg!("not-a-cell", text = quoted(text), cell = format!("r{}c{}", cell / size + 1, cell % size + 1), size)
}

pub(super) fn not_a_puzzle(text: &str) -> Message {
    msg!("not-a-puzzle", text = quoted(text))
}

/// One item of the input: a puzzle, or why it could not be read.
pub(super) type Entry = Result<Puzzle, ReadError>;

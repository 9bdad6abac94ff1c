use std::fmt::Display;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::escape::printable;
use super::limits;
use super::size::is_small;
use crate::grid::RulesError;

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
    cause: String,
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
        let mut report = format!("error: {}\n  --> {}", self.cause, printable(source_name));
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

    pub(crate) fn new(cause: impl AsRef<str>) -> Self {
        Self { cause: printable(cause.as_ref()), place: None }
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

impl From<RulesError> for ReadError {
    fn from(error: RulesError) -> Self {
        Self::new(error.to_string())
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

/// `1 cell`, `8 cells`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The cause for a grid that is too large, if `side` is the side of a known kind of Sudoku.
pub(super) fn other_size(side: usize) -> Option<String> {
    [12, 16, 25].contains(&side).then(|| format!("this is a {side}x{side} grid, and only sizes 4 to 9 are supported"))
}

/// For a format whose other sizes are not known.
pub(super) fn only_nine(side: impl Display) -> String {
    format!("the grid is {side}x{side}, and this format is read only at 9x9")
}

pub(super) fn too_large_unpacked() -> ReadError {
    ReadError::new(format!("the code unpacks to more than the limit of {} MB", limits::LINE >> 20))
}

/// The cause for a puzzle that does not have 81 cells.
pub(super) fn wrong_cell_count(count: usize) -> String {
    let side = Some(count.isqrt()).filter(|side| side * side == count).unwrap_or(0);
    let needs = format!("the puzzle has {}, and needs 81", counted(count, "cell"));
    match other_size(side) {
        Some(size) => format!("{}: {size}", counted(count, "cell")),
        None if is_small(side) => format!("{needs}; if it is a {side}x{side} board, state its size"),
        None => needs,
    }
}

/// The cause for a row, counted from 0, that does not have nine cells.
pub(super) fn wrong_row_length(row: usize, count: usize) -> String {
    format!("row {} has {}, and needs 9", row + 1, counted(count, "cell"))
}

/// The cause for a grid that does not have nine rows.
pub(super) fn wrong_row_count(count: usize) -> String {
    format!("the grid has {}, and needs 9", counted(count, "row"))
}

/// The cause for something else in the place of a cell, counted from 0.
pub(super) fn not_a_cell(text: &str, cell: usize) -> String {
    not_a_cell_of(9, text, cell)
}

pub(super) fn not_a_cell_of(size: usize, text: &str, cell: usize) -> String {
    format!("{} in r{}c{} is not a digit from 1 to {size} or a blank", quoted(text), cell / size + 1, cell % size + 1)
}

pub(super) fn not_a_puzzle(text: &str) -> String {
    format!("{} is not a puzzle", quoted(text))
}

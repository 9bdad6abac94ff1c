//! Words beside a grid that state rules which are not read. The grid alone would be another puzzle.

use super::line::Line;
use crate::formats::foreign::interactive;
use crate::formats::{ReadError, rules};

/// The error for a line with Interactive Sudoku Solver's constraints.
pub(super) fn constraints(line: &Line) -> Option<ReadError> {
    line.plain.contains(|symbol: char| symbol.is_ascii_uppercase()).then_some(())?;
    let mut words = line.span().words(|symbol| " \t\"".contains(symbol));
    words.find_map(|word| Some(line.error(word.start, interactive::refusal(word.text)?)))
}

/// The error for a line of cells that only names its rules, as `rate` writes it.
pub(super) fn tag(line: &Line) -> Option<ReadError> {
    let start = line.plain.find(rules::TAG).filter(|&start| line.plain[..start].ends_with("  "))?;
    let names = line.plain[start + rules::TAG.len()..].split(' ').next()?;
    Some(line.error(start, rules::unread(names)))
}

//! A line of 81 cells that an email broke into several.

use super::line::Line;
use super::one_line::{self, MORE_THAN_A_ROW};
use super::symbol::{count_digits, is_cells, is_digits_and_spaces};
use crate::model::Puzzle;

pub(super) enum Joined {
    Whole(Box<Puzzle>),
    Unfinished,
    /// The line does not go on from those before it.
    Apart,
}

/// Whether a line with too few cells ends in them. With 80 it is more likely a slip, and is answered at once.
pub(super) fn may_go_on(line: &Line) -> bool {
    let cells = run_length(words(line).rev());
    (MORE_THAN_A_ROW..80).contains(&cells) && count_digits(&line.plain) > 0 && !is_digits_and_spaces(&line.plain)
}

pub(super) fn join(before: &[Line], line: &Line) -> Joined {
    let cells = run_length(words(line));
    if !(1..=81 - MORE_THAN_A_ROW).contains(&cells) || one_line::read(line).is_some() {
        return Joined::Apart;
    }
    let text = |line: &Line| line.original(line.span().trim_any(" \t=").range());
    let parts: Vec<String> = before.iter().chain([line]).map(text).collect();
    // The break took the place of a space, or of nothing.
    let whole = ["", " "].into_iter().find_map(|gap| one_line::read(&Line::new(line.number, &parts.join(gap)))?.ok());
    let total = cells + before.iter().map(|line| run_length(words(line).rev())).sum::<usize>();
    match whole {
        Some(puzzle) => Joined::Whole(puzzle.into()),
        None if total < 81 && cells >= MORE_THAN_A_ROW && words(line).all(is_cells) => Joined::Unfinished,
        None => Joined::Apart,
    }
}

/// Quoted-printable mail ends a broken line with `=`.
fn words(line: &Line) -> impl DoubleEndedIterator<Item = &str> {
    line.plain.split([' ', '\t', ',', '|', '/', ':', '='])
}

fn run_length<'a>(words: impl Iterator<Item = &'a str>) -> usize {
    words.take_while(|word| is_cells(word)).map(str::len).sum()
}

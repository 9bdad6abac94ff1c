//! Simple Sudoku: the moves after the grid of a `.ss` file, and the two or three starred frames of its clipboard.

use std::collections::VecDeque;

use super::line::Line;
use crate::formats::Entry;
use crate::formats::error::quoted;
use crate::language::msg;
use crate::model::{Candidate, Digit, Digits, Grid, Marks, Puzzle};

/// How a grid is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Under `*-----------*`.
    Starred,
    /// `4..|.8.|..7`
    Barred,
    Other,
}

/// The grids that later lines may add to.
#[derive(Default)]
pub(super) enum Held {
    #[default]
    Nothing,
    /// A grid in another style, which was answered without waiting for moves.
    Answered,
    /// The givens, and perhaps the present digits.
    Frames(Vec<Puzzle>),
    Moves(Box<Entry>, Box<Marks>),
}

impl Style {
    pub fn of(first_row: &Line, under_stars: bool) -> Self {
        let row = first_row.plain.trim();
        if under_stars {
            Self::Starred
        } else if row.contains(['|', '!']) && !row.contains(' ') {
            Self::Barred
        } else {
            Self::Other
        }
    }
}

impl Held {
    pub fn release(&mut self, ready: &mut VecDeque<Entry>) {
        match std::mem::take(self) {
            Self::Nothing | Self::Answered => {}
            Self::Frames(frames) => ready.extend(frames.into_iter().map(Ok)),
            Self::Moves(entry, removed) => ready.push_back(entry.map(|puzzle| puzzle.with_removals(*removed))),
        }
    }

    pub fn push_grid(&mut self, grid: Puzzle, style: Style, ready: &mut VecDeque<Entry>) {
        if let Self::Frames(frames) = self
            && style == Style::Starred
            && frames
                .iter()
                .flat_map(|frame| frame.cells.entries())
                .all(|kept| grid.cells.get(kept.cell) == Some(kept.digit))
        {
            if grid.marks.is_some() {
                ready.push_back(clipboard(frames, grid));
                return *self = Self::Nothing;
            }
            ready.extend(frames.drain(..frames.len() - 1).map(Ok));
            return frames.push(grid);
        }
        self.release(ready);
        *self = match style {
            Style::Starred if grid.marks.is_none() => Self::Frames(vec![grid]),
            Style::Barred if grid.marks.is_none() => Self::Moves(Box::new(Ok(grid)), Box::new(Marks::EMPTY)),
            _ => {
                ready.push_back(Ok(grid));
                Self::Answered
            }
        };
    }

    /// Whether the line was taken as a move of the grid before it.
    pub fn push_move(&mut self, line: &Line, ready: &mut VecDeque<Entry>) -> bool {
        let (mut entry, mut removed) = match std::mem::take(self) {
            Self::Answered if parse(line).is_some() => {
                let cause = msg!("moves-without-grid");
                (Err(line.rejected(cause)), Marks::EMPTY)
            }
            Self::Nothing | Self::Answered => return false,
            Self::Frames(mut frames) => {
                let last = frames.pop().expect("a frame is held");
                ready.extend(frames.into_iter().map(Ok));
                (Ok(last), Marks::EMPTY)
            }
            Self::Moves(entry, removed) => (*entry, *removed),
        };
        entry = entry.and_then(|puzzle| play(puzzle, line, &mut removed));
        *self = Self::Moves(Box::new(entry), Box::new(removed));
        true
    }
}

/// With the present digits in a frame of their own, a lone digit that is only among the marks is a candidate.
fn clipboard(frames: &[Puzzle], last: Puzzle) -> Entry {
    let progress = match frames {
        [_, digits] => {
            let own = |cell| last.marks.as_ref().map_or(Digits::EMPTY, |marks| marks[cell]);
            let marks = Marks::new(last.rules.cells(), |cell| last.cells.get(cell).map_or(own(cell), Digits::of));
            Puzzle { complete: last.complete, ..digits.clone().with_marks(marks) }
        }
        _ => last,
    };
    frames[0].clone().with_progress(&progress)
}

/// Whether the line is meant as a move, such as `I208` or `E09005`.
pub(super) fn is_move(line: &Line) -> bool {
    let number = line.plain.trim().strip_prefix(['I', 'E']);
    number.is_some_and(|number| (2..=6).contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Whether the move enters its candidate, or else removes it.
fn parse(line: &Line) -> Option<(bool, Candidate)> {
    let text = line.plain.trim();
    let enters = text.starts_with('I');
    let (cell, digit) = (text.len() == if enters { 4 } else { 6 }).then(|| text[1..].split_at(2))?;
    let digit = Digit::new(digit.parse().ok().filter(|&value| value <= 9)?)?;
    Some((enters, Candidate::new(Grid::EMPTY.cells().nth(cell.parse().ok()?)?, digit)))
}

fn play(mut puzzle: Puzzle, line: &Line, removed: &mut Marks) -> Entry {
    let text = || quoted(line.plain.trim());
    match parse(line).ok_or_else(|| line.rejected(msg!("move-unreadable", text = text())))? {
        (false, candidate) => removed.insert(candidate),
        (true, Candidate { cell, digit }) if puzzle.givens.get(cell).is_some_and(|given| given != digit) => {
            return Err(line.rejected(msg!("move-on-given", text = text(), cell)));
        }
        (true, Candidate { cell, digit }) => std::sync::Arc::make_mut(&mut puzzle.cells).set(cell, Some(digit)),
    }
    Ok(puzzle)
}

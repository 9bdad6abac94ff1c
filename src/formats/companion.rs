//! A grid that comes with a puzzle, and is not one itself: its solution, or the map of its regions.

use std::sync::Arc;

use super::map::Map;
use crate::model::{Grid, Puzzle, Regions};

pub(super) enum Companion {
    /// The solution, or the map of the usual boxes.
    Needless,
    Regions(Regions),
}

/// What a grid beside or after these givens is to them, if anything.
pub(super) fn companion(givens: &Grid, grid: &Grid) -> Option<Companion> {
    // A map may count from 0. This test has no branches, since every line of a batch takes it.
    let (size, blanks) = (grid.size(), grid.values().iter().map(|&value| u16::from(value == 0)).sum::<u16>());
    let blanks = Some(usize::from(blanks)).filter(|&blanks| blanks <= size && size == givens.size())?;
    let agrees = givens != grid && givens.entries().all(|given| grid.get(given.cell) == Some(given.digit));
    let is_latin = || {
        grid.entries().all(|one| {
            grid.entries()
                .filter(|other| {
                    one.digit == other.digit
                        && (one.cell.row() == other.cell.row() || one.cell.col() == other.cell.col())
                })
                .count()
                == 1
        })
    };
    match Map::of(grid.values().iter().copied()) {
        Some(Map::Jigsaw(regions)) => Some(Companion::Regions(regions)),
        Some(Map::Boxes) => Some(Companion::Needless),
        None => (blanks == 0 && agrees && is_latin()).then_some(Companion::Needless),
    }
}

/// The givens that a companion could follow. Every full grid would agree with an empty one.
pub(super) fn leader(puzzle: &Puzzle) -> Option<Arc<Grid>> {
    (!puzzle.givens.is_blank() || puzzle.marks.is_some()).then(|| Arc::clone(&puzzle.givens))
}

/// Whether input that has come already looks more like a map than like the next puzzle.
pub(super) fn may_start(text: &[u8]) -> bool {
    let head = &text[..text.len().min(82)];
    let is_full = head.len() >= 16 && !head.contains(&b'.') && memchr::memchr_iter(b'0', head).count() <= 10;
    is_full && head.iter().any(u8::is_ascii_alphanumeric)
}

/// Whether input that has come already has enough digits to be a grid.
pub(super) fn may_repeat(text: &[u8]) -> bool {
    text.iter().take(4000).filter(|byte| byte.is_ascii_digit()).nth(16).is_some()
}

/// The one position of a post that shows a grid, and then its line or its pencil marks.
pub(super) fn shown_again(first: &Puzzle, next: &Puzzle, is_line: bool) -> Option<Puzzle> {
    let keeps_digits = first.cells.entries().all(|own| next.cells.get(own.cell) == Some(own.digit));
    (keeps_digits && first.marks.is_none() && first.rules == next.rules && !first.givens.is_blank()).then_some(())?;
    match next.marks {
        Some(_) => first.clone().with_progress(next).ok(),
        None => (is_line && first.cells == next.cells).then(|| first.clone()),
    }
}

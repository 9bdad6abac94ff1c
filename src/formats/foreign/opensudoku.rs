//! The `data` of a game that OpenSudoku exported: a version, then each cell's value, notes and whether it is editable.

use crate::formats::error::quoted;
use crate::formats::puzzle::Content;
use crate::formats::{Entry, ReadError};
use crate::language::msg;
use crate::model::{Cell, Digit, Digits, Grid, Puzzle};

/// `None` for data without a version, which is plain cells.
pub(in crate::formats) fn read(data: &str) -> Option<Entry> {
    let rest = data.trim_start().strip_prefix("version:")?.trim_start();
    let (version, records) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    Some(cells(version, records))
}

fn cells(version: &str, records: &str) -> Entry {
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        _ => return Err(ReadError::new(msg!("opensudoku-version", version = quoted(version)))),
    };
    let pieces: Vec<&str> = records.split('|').map(str::trim).filter(|piece| !piece.is_empty()).collect();
    if pieces.len() != 81 * width {
        return Err(ReadError::new(msg!("value-count", count = pieces.len(), needed = 81 * width)));
    }
    let read = |(cell, record): (Cell, &[&str])| {
        let cause = || msg!("not-their-cell", text = quoted(&record.join("|")), cell, program = "OpenSudoku");
        content(version, record).ok_or_else(|| ReadError::new(cause()))
    };
    Grid::EMPTY.cells().zip(pieces.chunks(width)).map(read).collect::<Result<_, _>>().and_then(Puzzle::of)
}

/// Version 4 has corner and centre notes. Players use them in several ways, so only their union is safe.
fn content(version: &str, record: &[&str]) -> Option<Content> {
    let [value, notes @ .., editable] = record else { return None };
    match (*value, *editable) {
        ("0", _) if version == "1" => {
            let digits = notes[0].chars().filter(|symbol| !"-,".contains(*symbol)).map(Digit::from_char);
            digits.collect::<Option<Digits>>().map(Content::Open)
        }
        ("0", _) => Content::masked(notes.iter().try_fold(0, |all, mask| Some(all | mask.parse::<u16>().ok()?))?),
        (_, "0") => value.parse().ok().map(Content::Given),
        (_, "1") => value.parse().ok().map(Content::Entered),
        _ => None,
    }
}

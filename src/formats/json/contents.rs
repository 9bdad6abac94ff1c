//! The puzzles of one JSON entry.

use std::vec;

use super::record;
use super::scan::{Piece, Place};
use super::search::{self, Found};
use super::value::Value;
use crate::formats::{Entry, ReadError, Size};

/// Gives at least one entry.
pub(super) enum Contents {
    Record(Option<Entry>),
    /// Each is read when it is asked for. `place` is that of the byte `offset`.
    Boards {
        text: String,
        found: vec::IntoIter<Found>,
        offset: usize,
        place: Place,
    },
}

impl Contents {
    pub fn of(piece: Piece, size: Size) -> Result<Self, ReadError> {
        let value = Value::new(piece);
        if !value.is_object() {
            return Ok(Self::Record(Some(record::read(value, size))));
        }
        let fields = value.members()?;
        let found = if record::is_record(&fields) { Vec::new() } else { search::boards(value, &fields)? };
        if found.is_empty() {
            return Ok(Self::Record(Some(record::object(value, &fields, size))));
        }
        Ok(Self::Boards { text: piece.text.to_owned(), found: found.into_iter(), offset: 0, place: piece.place })
    }
}

impl Iterator for Contents {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        match self {
            Self::Record(entry) => entry.take(),
            Self::Boards { text, found, offset, place } => {
                let Found { range, name } = found.next()?;
                (*place, *offset) = (place.after(&text[*offset..range.start]), range.start);
                let entry = record::read(Value::new(Piece { text: &text[range], place: *place }), Size::Unstated);
                Some(
                    entry.map(
                        |puzzle| if puzzle.name.is_some() { puzzle } else { puzzle.named(&name.unwrap_or_default()) },
                    ),
                )
            }
        }
    }
}

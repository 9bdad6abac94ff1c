//! JSON, and the Python and JavaScript literals that look like it.
//!
//! `detect` finds where it starts and `scan` where each entry ends. `literal` rewrites an entry that is not strict
//! JSON, and `record` reads its puzzle.

mod board;
mod deserialize;
mod detect;
mod literal;
mod record;
#[cfg(feature = "cli")]
pub(super) mod records;
mod scan;
mod value;

use std::io::BufRead;

use serde::de::IgnoredAny;

use super::source::Source;
use super::{Entry, limits};
pub(super) use detect::start;
use scan::{Lists, Piece, Scanner};
use value::Value;

/// The place in one top-level JSON value.
#[derive(Default)]
pub(super) struct Json(Scanner);

impl Json {
    /// The next puzzle, or `None` after the value.
    pub fn next(&mut self, source: &mut Source<impl BufRead>) -> Option<Entry> {
        self.0.next(source, Lists::MayBeBoards, read)
    }
}

fn read(piece: &Piece) -> Entry {
    // Only people write literals, and theirs are small.
    let is_literal = piece.text.len() <= limits::LINE && serde_json::from_str::<IgnoredAny>(piece.text).is_err();
    let json = is_literal.then(|| literal::to_json(piece.text));
    let mut piece = *piece;
    piece.text = json.as_deref().unwrap_or(piece.text);
    record::read(Value::new(piece))
}

//! JSON, and the Python and JavaScript literals that look like it.
//!
//! `detect` finds where it starts and `scan` where each entry ends. `literal` rewrites an entry that is not strict
//! JSON. `record` reads its puzzle, or those that `search` finds in it.

mod board;
mod contents;
pub(super) mod deserialize;
mod detect;
mod literal;
mod record;
#[cfg(feature = "cli")]
pub(super) mod records;
mod scan;
mod search;
mod value;

use std::io::BufRead;

use contents::Contents;
pub(super) use detect::start;
use scan::{Lists, Piece, Scanner};
use serde::de::IgnoredAny;

use super::size::Size;
use super::source::Source;
use super::{Entry, ReadError, limits};
use crate::language::Message;

/// The place in one top-level JSON value.
#[derive(Default)]
pub(super) struct Json {
    scanner: Scanner,
    /// What is left of the present entry.
    contents: Option<Contents>,
    in_object: bool,
    has_puzzle: bool,
    after_keyless: bool,
    size: Size,
}

impl Json {
    pub fn new(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// The next puzzle, or `None` after the value.
    pub fn next(&mut self, source: &mut Source<impl BufRead>) -> Option<Entry> {
        loop {
            let entry = self.next_entry(source)?;
            // A list of objects that are all no puzzles, such as the cells of a board, has one fault.
            let is_keyless = entry.as_ref().is_err_and(|error| Message::from(error.clone()).id == "no-board-key");
            self.has_puzzle |= entry.is_ok();
            if !(std::mem::replace(&mut self.after_keyless, is_keyless) && is_keyless && !self.has_puzzle) {
                return Some(entry);
            }
        }
    }

    fn next_entry(&mut self, source: &mut Source<impl BufRead>) -> Option<Entry> {
        if let Some(entry) = self.contents.as_mut().and_then(Iterator::next) {
            return Some(entry);
        }
        let contents = self.scanner.next(source, Lists::MayBeBoards, |piece| {
            self.in_object = piece.text.starts_with('{');
            read(piece, self.size)
        });
        match contents? {
            Ok(contents) => self.contents.insert(contents).next(),
            Err(error) => Some(Err(error)),
        }
    }

    /// Whether the last puzzle came in an object, and so was called one.
    pub fn in_object(&self) -> bool {
        self.in_object
    }
}

fn read(piece: &Piece, size: Size) -> Result<Contents, ReadError> {
    // Only people write literals, and theirs are small.
    let is_literal = piece.text.len() <= limits::LINE && serde_json::from_str::<IgnoredAny>(piece.text).is_err();
    let json = is_literal.then(|| literal::to_json(piece.text));
    let mut piece = *piece;
    piece.text = json.as_deref().unwrap_or(piece.text);
    Contents::of(piece, size)
}

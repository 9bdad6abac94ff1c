//! JSON, and the Python and JavaScript literals that look like it.
//!
//! `detect` finds where it starts and `scan` where each entry ends. `literal` rewrites an entry that is not strict
//! JSON, and `value` reads its puzzle.

mod detect;
mod literal;
#[cfg(feature = "cli")]
pub(super) mod records;
mod scan;
mod value;

use std::io::BufRead;

use super::Entry;
use super::source::Source;
pub(super) use detect::start;
use scan::{Lists, Scanner};

/// The place in one top-level JSON value.
#[derive(Default)]
pub(super) struct Json(Scanner);

impl Json {
    /// The next puzzle, or `None` after the value.
    pub fn next(&mut self, source: &mut Source<impl BufRead>) -> Option<Entry> {
        self.0.next(source, Lists::MayBeBoards, value::read)
    }
}

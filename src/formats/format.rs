//! What there is to know of a format: how it is recognised, read and written.

use serde_json::Value;

use super::address::Address;
use super::error::Entry;
use crate::language::Language;
use crate::model::{Puzzle, Rules};

/// Each reader gives `None` for what is not of its format.
pub(super) struct Format {
    pub link: fn(&Address) -> Option<Entry>,
    /// Reads a word that stands without its link.
    pub code: fn(&str) -> Option<Entry>,
    pub object: Option<Object>,
    pub writer: Writer,
}

impl Format {
    pub const NONE: Self = Self { link: |_| None, code: |_| None, object: None, writer: Writer::NONE };
}

/// The text of an object's field, by its key.
pub(super) type Field<'a> = dyn Fn(&str) -> Option<&'a str> + 'a;

/// The format as a JSON object.
pub(super) struct Object {
    pub is_own: fn(&Field) -> bool,
    /// Whether it refuses the keys that it does not read, so that none need be searched for a rule.
    pub knows_every_key: bool,
    pub read: fn(&Value) -> Entry,
}

pub(super) struct Writer {
    /// Appends one entry with its final newline. The language is that of any rules in words.
    pub write: fn(&Puzzle, &Language, &mut String),
    /// Whether a variant reads back with its rules.
    pub holds: fn(&Rules) -> bool,
    pub marks: MarksKept,
    pub keeps: &'static [Part],
}

impl Writer {
    pub const NONE: Self = Self { write: |_, _, _| {}, holds: |_| false, marks: MarksKept::No, keeps: &[] };
}

/// What becomes of the cells' pencil marks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MarksKept {
    No,
    /// Every open cell gets its candidates.
    AsCandidates,
    /// A cell may have none, but they cannot be box marks.
    ByCell,
    /// They stay, without a word of what they mean.
    AsWritten,
    Exactly,
}

/// What else a puzzle may have.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    /// The player's digits, apart from the givens.
    Entries,
    BoxMarks,
    Prose,
    Solution,
    Name,
}

impl Part {
    pub const ALL: &[Self] = &[Self::Entries, Self::BoxMarks, Self::Prose, Self::Solution, Self::Name];
}

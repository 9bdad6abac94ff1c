//! Text in and text out.
//!
//! `source` turns bytes into numbered lines, and `reader` looks at the start of each to hand it to `json`, `xml` or
//! `text`, which leave other programs' own formats to `foreign`. `write` goes the other way.

mod canonical;
mod companion;
mod decoding;
mod error;
mod escape;
mod foreign;
mod format;
mod json;
mod limits;
mod losses;
mod map;
mod page;
mod puzzle;
mod reader;
mod rules;
mod size;
mod source;
mod text;
mod write;
mod xml;

pub(crate) use canonical::canonical;
pub use error::ReadError;
pub(crate) use escape::csv_row;
pub use format::{InputFormat, OutputFormat};
#[cfg(feature = "cli")]
pub(crate) use json::records::json_records;
pub(crate) use puzzle::only;
pub use reader::Reader;
#[cfg(feature = "cli")]
pub(crate) use rules::rules_tag;
pub(crate) use size::Size;
#[cfg(feature = "cli")]
pub(crate) use text::is_link_or_code;
pub(crate) use write::write_marks;

use crate::engine::grid::Puzzle;

/// One item of the input: a puzzle, or why it could not be read.
type Entry = Result<Puzzle, ReadError>;

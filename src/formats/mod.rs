//! Text and pictures in, and text out.
//!
//! `source` turns bytes into numbered lines, and `reader` looks at the start of each to hand it to `json`, `xml` or
//! `text`, which look up other programs' own formats in `table`. `write` goes the other way.

mod address;
mod canonical;
mod companion;
mod decoding;
mod error;
mod escape;
mod foreign;
mod format;
mod json;
mod limits;
mod map;
mod page;
pub(crate) mod picture;
mod plain;
mod puzzle;
mod reader;
mod rules;
mod size;
mod source;
mod table;
mod text;
mod write;
mod xml;

use address::Address;
use error::Entry;
pub use error::ReadError;
#[cfg(feature = "cli")]
pub(crate) use escape::csv_row;
pub(crate) use json::deserialize::read_object;
#[cfg(feature = "cli")]
pub(crate) use json::records::json_records;
pub(crate) use plain::write_marks;
pub(crate) use puzzle::only;
pub(crate) use reader::{Reader, read_one};
#[cfg(feature = "cli")]
pub(crate) use rules::rules_tag;
pub(crate) use size::Size;
pub use table::{InputFormat, OutputFormat};
#[cfg(feature = "cli")]
pub(crate) use text::is_link_or_code;

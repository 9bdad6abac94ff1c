//! What people read and see, derived from the patterns.

#[cfg(feature = "cli")]
mod comparison;
mod highlight;
pub(crate) mod hints;
#[cfg(feature = "cli")]
pub(crate) mod html;
mod lessons;
mod markup;
pub(crate) mod phrases;
pub(crate) mod problems;
pub(crate) mod svg;
pub(crate) mod words;

pub use highlight::{Arrow, CellMark, Highlight, HouseMark, Mark, Role, Span};
pub use lessons::Lesson;
pub use words::Line;

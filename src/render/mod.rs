//! What people read and see, derived from the patterns.

pub(crate) mod forum;
pub(crate) mod glossary;
mod highlight;
pub(crate) mod hints;
pub(crate) mod html;
mod lessons;
mod markup;
pub(crate) mod phrases;
pub(crate) mod problems;
pub(crate) mod report;
pub(crate) mod rules;
pub(crate) mod svg;
pub(crate) mod why;
pub(crate) mod words;

pub use highlight::{Arrow, CellMark, Highlight, HouseMark, Mark, Role, Span};
pub use lessons::Lesson;
pub(crate) use lessons::LessonRecord;
pub use words::Line;

//! What people read and see, derived from the patterns.

pub(crate) mod forum;
pub(crate) mod glossary;
mod highlight;
pub(crate) mod html;
mod lessons;
mod markup;
pub(crate) mod problems;
pub(crate) mod report;
pub(crate) mod rules;
pub(crate) mod svg;

pub use highlight::{Arrow, CellMark, Highlight, HouseMark, Mark, Role, Span};
pub use lessons::Lesson;
pub(crate) use lessons::LessonRecord;

pub use crate::engine::words::Line;

//! Everything that people see: reports, grids in the terminal, SVG, HTML and books.

pub(crate) mod comparison_report;
pub(crate) mod forum;
pub(crate) mod glossary;
pub(crate) mod html;
mod lessons;
mod markup;
pub(crate) mod problems;
mod report;
pub(crate) mod rules;
mod summary;
pub(crate) mod svg;
#[cfg(feature = "cli")]
pub(crate) mod terminal;
pub(crate) mod walkthroughs;

pub use lessons::Lesson;
pub(crate) use lessons::LessonRecord;

//! Answers as text for a terminal.

pub(crate) mod answers;
mod board;
mod clues;
mod comparison;
mod frame;
mod lessons;
mod problems;
mod ratings;
mod report;
mod steps;
mod text;

pub(crate) use board::as_read;
pub(crate) use comparison::{Column, columns_that_fit, comparison, side_by_side};
pub(crate) use lessons::{lesson, lessons, markdown};
pub(crate) use problems::{offer_more, problem};
pub(crate) use ratings::{CSV_HEADER, error_row, rating_line, rating_row};
pub(crate) use steps::{Detail, position_after};
pub(crate) use text::Text;

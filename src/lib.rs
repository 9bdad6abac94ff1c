//! A Sudoku solver that reasons like a person and proves every step.

mod formats;
mod grid;
mod search;

pub use formats::*;
pub use grid::{Candidate, Cell, Digit, Grid, House, NotationError, View};

//! A Sudoku solver that reasons like a person and proves every step.

mod formats;
mod grid;
mod proof;
mod search;
mod techniques;

pub use formats::*;
pub use grid::{Candidate, Cell, Digit, Grid, House, NotationError, View};

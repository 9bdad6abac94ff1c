//! Text in and text out.

mod puzzle;

pub use puzzle::Puzzle;

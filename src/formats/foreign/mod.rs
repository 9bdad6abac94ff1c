//! Other programs' own formats, one to a file. Each takes text that was cut out for it, and its caller places errors.

mod cells;
pub(super) mod coach;
pub(super) mod exchange;
pub(super) mod fpuzzles;
pub(super) mod interactive;
pub(super) mod ipuz;
pub(super) mod killer;
pub(super) mod opensudoku;
pub(super) mod packed;
pub(super) mod puzz_link;
mod setter;
pub(super) mod solo;
pub(super) mod sudokupad;
pub(super) mod sudokuwiki;

//! The tests of the library and the program, as one program.

mod boards;
mod cli;
mod coach;
mod collections;
mod common;
mod formats;
mod hardest;
mod languages;
mod large;
mod marks;
mod pictures;
mod proofs;
mod rating;
mod scanning;
mod serve;
mod techniques;
mod variants;

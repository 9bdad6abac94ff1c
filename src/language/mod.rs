//! Words as messages: an id with typed arguments, which a language's Fluent catalogue turns into a whole sentence.
//!
//! `locales/README.md` says how a catalogue is written.

mod catalogue;
mod message;
#[cfg(test)]
mod tests;
mod variables;

pub(crate) use catalogue::Language;
pub(crate) use message::{Arg, Message, msg};

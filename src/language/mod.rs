//! Words as messages: an id with typed arguments, which a language's Fluent catalogue turns into a whole sentence.
//!
//! `locales/README.md` says how a catalogue is written.

mod arguments;
mod catalogue;
mod known;
mod message;
mod printable;
mod screening;
#[cfg(test)]
mod tests;
mod variables;
mod wording;

pub(crate) use arguments::arguments;
pub use catalogue::Language;
pub(crate) use catalogue::{DigitNames, KNOWN, LETTERS_AFTER_NINE};
pub use known::LanguageError;
pub(crate) use message::{Arg, Message, msg};
pub(crate) use printable::{is_invisible, printable, visible};
pub(crate) use wording::Door;

//! Other programs' own formats, one to a file. Each takes text that was cut out for it, and its caller places errors.

mod address;
mod cells;
pub(super) mod coach;
mod exchange;
pub(super) mod fpuzzles;
pub(super) mod interactive;
pub(super) mod ipuz;
pub(super) mod killer;
pub(super) mod opensudoku;
pub(super) mod solo;
pub(super) mod sudokuwiki;

pub(super) use address::Address;

use super::Entry;

/// The puzzle in a link, if that is packed in a way that we know.
pub(super) fn link(address: &Address) -> Option<Entry> {
    let readers = [fpuzzles::link, coach::link, solo::link, sudokuwiki::link, exchange::link, interactive::link];
    readers.into_iter().find_map(|read| read(address))
}

/// The puzzle in a word that stands without its link.
pub(super) fn code(word: &str) -> Option<Entry> {
    [fpuzzles::code, coach::code, solo::code, sudokuwiki::code].into_iter().find_map(|read| read(word))
}

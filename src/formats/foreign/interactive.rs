//! Interactive Sudoku Solver's constraints, such as `.AntiKnight.~R1C1_3`. They are not read, so they are refused.

use crate::formats::error::quoted;
use crate::formats::format::Format;
use crate::formats::{Address, Entry, ReadError};
use crate::language::msg;

pub(in crate::formats) const FORMAT: Format = Format { link, ..Format::NONE };

fn link(address: &Address) -> Option<Entry> {
    let constraints = address.parameter("q")?;
    let unnamed = || ReadError::new(msg!("constraints-unread", names = vec![quoted(constraints)]));
    refusal(constraints).or_else(|| address.mentions("interactive-sudoku-solver").then(unnamed)).map(Err)
}

/// The error for a word that is a string of constraints.
pub(in crate::formats) fn refusal(word: &str) -> Option<ReadError> {
    let is_name = |name: &str| {
        matches!(name.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', _, ..] | [b'X', b'S', ..])
            && name.bytes().all(|symbol| symbol.is_ascii_alphabetic())
    };
    let parts = word.strip_prefix('.')?.split('.').filter(|part| !part.is_empty()).take(1000);
    let name = |part| match str::split_once(part, '~') {
        Some(("", cell)) if cell.starts_with('R') => Some("Given"),
        Some((name @ ("X" | "V"), _)) => Some(name),
        Some((name, _)) => Some(name).filter(|name| is_name(name)),
        None => Some(part).filter(|name| is_name(name)),
    };
    let mut names: Vec<_> = parts.map(name).collect::<Option<_>>().filter(|_| !word.starts_with(".."))?;
    names.sort_unstable();
    names.dedup();
    let names: Vec<_> = names.into_iter().take(5).map(quoted).collect();
    (!names.is_empty()).then(|| ReadError::new(msg!("constraints-unread", names)))
}

/// Whether the first word of this text that has a letter or a digit is such a string.
pub(in crate::formats) fn comes_first(text: &[u8]) -> bool {
    let head = &text[..text.len().min(512)];
    let start = head.iter().position(u8::is_ascii_alphanumeric).filter(|&start| head[start].is_ascii_uppercase());
    start.is_some_and(|_| {
        let text = String::from_utf8_lossy(head);
        text.split_whitespace().find(|word| word.contains(char::is_alphanumeric)).and_then(refusal).is_some()
    })
}

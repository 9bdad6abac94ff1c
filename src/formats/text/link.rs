//! A link that carries its puzzle. Nothing is fetched.

use super::line::{Line, Span};
use super::run;
use super::symbol::{count_cells, count_digits, is_cells};
use crate::formats::Entry;

/// The first web address in the line.
pub(super) fn find(line: &Line) -> Option<Span<'_>> {
    let is_link = |text: &str| ["://", "www.", "?bd=", "?s="].iter().any(|sign| text.contains(sign));
    is_link(&line.plain)
        .then(|| line.span().words(|symbol| " \t\"<>()[]".contains(symbol)).find(|word| is_link(word.text)))?
}

/// The link's puzzle, or `None` for a link to some other page.
pub(super) fn read(line: &Line, link: Span) -> Option<Entry> {
    let parameter = |name: &str| {
        let pair = link.words(|symbol| "?&#".contains(symbol)).find(|pair| pair.text.starts_with(name))?;
        Some(pair.slice(name.len()..pair.len()))
    };
    let named = parameter("bd=").or(parameter("s=").filter(|_| link.text.contains("sudokuexchange")));
    let parts: Vec<Span> = match named {
        Some(value) => vec![value],
        None => link.words(|symbol| "/?&#=:,;+".contains(symbol)).collect(),
    };
    let mut runs: Vec<Span> = parts.iter().copied().filter(|part| part.len() == 81 && is_cells(part.text)).collect();
    if runs.is_empty() && named.is_none() {
        // As in `/puzzle-<81 digits>.html`.
        runs.extend(link.words(|symbol| !symbol.is_ascii_digit()).filter(|run| run.len() == 81));
    }
    if !runs.is_empty() {
        return Some(run::choose(line, &runs));
    }
    let longest = parts.into_iter().max_by_key(|part| part.len())?;
    if (60..100).contains(&longest.len()) && count_cells(longest.text) + 3 >= longest.len() {
        return Some(Err(run::fault(line, longest)));
    }
    let is_code = |word: &Span| word.len() >= 40 && count_digits(word.text) > 0;
    let packed = named.or_else(|| link.words(|symbol| !symbol.is_ascii_alphanumeric()).find(is_code))?;
    Some(Err(line.error(packed.start, "the link holds the puzzle in a packed form; export it as 81 cells")))
}

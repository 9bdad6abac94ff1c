//! A link that carries its puzzle, or another program's code without its link. Nothing is fetched.

use std::ops::Range;

use super::line::{Line, Span};
use super::run;
use super::symbol::{count_cells, count_digits, is_cells};
use crate::formats::foreign::{packed, sudokupad};
use crate::formats::{Address, Entry, ReadError, table};
use crate::language::msg;

pub(super) fn is_link(text: &str) -> bool {
    const SIGNS: [&str; 12] = [
        "://",
        "www.",
        "?bd=",
        "?s=",
        "?load=",
        "solo.html#",
        "f-puzzles.com/",
        "sudokupad.app/",
        "sudoku.coach/",
        "crackingthecryptic.com/",
        "svencodes.com/",
        "puzz.link/",
    ];
    // Most lines lack even a sign's first character, which is much quicker to see.
    SIGNS.iter().any(|sign| text.as_bytes().contains(&sign.as_bytes()[0]) && text.contains(sign))
}

fn links(line: &Line) -> impl Iterator<Item = Span<'_>> {
    let words = is_link(&line.plain).then(|| line.span().words(|symbol| " \t\"<>()[]".contains(symbol)));
    words.into_iter().flatten().filter(|word| is_link(word.text))
}

/// From the first web address in the line to the end of the last.
pub(super) fn find(line: &Line) -> Option<Range<usize>> {
    links(line).map(Span::range).reduce(|first, last| first.start..last.end)
}

/// The error for an input that has this line and no puzzle.
pub(super) fn not_fetched(line: &Line) -> Option<ReadError> {
    let cause = |link: Span| match sudokupad::id(&Address::new(link.text)) {
        Some(_) => msg!("link-short"),
        None => msg!("link-to-server"),
    };
    links(line).next().map(|link| line.error(link.start, cause(link)))
}

/// The puzzle in the line's links, or `None` if they lead to other pages.
pub(super) fn read(line: &Line) -> Option<Entry> {
    let read = |link: Span| {
        let address = Address::new(with_lost_pluses(line, link).text);
        let entry = match table::link(&address) {
            Some(entry) => entry,
            None if !link.text.contains('%') => return unpacked(line, link),
            None => {
                let decoded = Line::new(line.number, address.text());
                unpacked(&decoded, decoded.span())?
            }
        };
        Some(entry.map_err(|error| line.error(link.start, error)))
    };
    sole(line, links(line).filter_map(|link| Some((read(link)?, link.range())))).map(|(entry, _)| entry)
}

/// The puzzle in a code such as a Solo id, and where that stands.
pub(super) fn code(line: &Line) -> Option<(Entry, Range<usize>)> {
    let words =
        line.span().words(|symbol| matches!(symbol, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '(' | ')' | '<' | '>'));
    let read = |word: Span| {
        let word = with_lost_pluses(line, word.trim_any(".!?*[]"));
        let entry = table::code(word.text.strip_prefix("bd=").unwrap_or(word.text))?;
        Some((entry.map_err(|error| line.error(word.start, error)), word.range()))
    };
    sole(line, words.filter(|word| word.len() > 4).filter_map(read))
}

/// Markdown may give one link twice, as the text and as the target.
fn sole(line: &Line, mut found: impl Iterator<Item = (Entry, Range<usize>)>) -> Option<(Entry, Range<usize>)> {
    let (first, range) = found.next()?;
    let other = first.as_ref().ok().and_then(|_| found.find(|(other, _)| *other != first));
    Some(match other {
        Some((other, place)) => (other.and(Err(line.error(place.start, msg!("two-puzzles")))), place),
        None => (first, range),
    })
}

/// A packed code goes on past spaces, which were `+` before it was taken out of its link.
fn with_lost_pluses<'a>(line: &'a Line, word: Span<'a>) -> Span<'a> {
    if !packed::is_in(word.text) || word.text.ends_with('=') {
        return word;
    }
    let is_part = |part: &Span| {
        !packed::is_in(part.text)
            && part.text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/=%".contains(&byte))
    };
    let parts = line.span().slice(word.end()..line.plain.len()).split(|symbol| symbol == ' ');
    line.span().slice(word.start..parts.take_while(is_part).last().map_or(word.end(), Span::end))
}

/// The 81 cells in a link.
fn unpacked(line: &Line, link: Span) -> Option<Entry> {
    if link.text.contains("#{") {
        return Some(Err(line.error(link.start, msg!("own-link-alone"))));
    }
    let parameter = |name: &str| {
        let pair = link.words(|symbol| "?&#".contains(symbol)).find(|pair| pair.text.starts_with(name))?;
        Some(pair.slice(name.len()..pair.len()))
    };
    let named = parameter("bd=").or(parameter("s=").filter(|_| link.text.contains("sudokuexchange")));
    let parts: Vec<Span> = match named {
        Some(value) => vec![value],
        None => link.words(|symbol| " /?&#=:,;+".contains(symbol)).collect(),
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
    Some(Err(line.error(packed.start, msg!("link-unknown"))))
}

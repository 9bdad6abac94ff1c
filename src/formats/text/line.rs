//! A line of text in two forms: as written, for names and messages, and simplified, for reading.

use std::ops::Range;

use super::symbol::simplify;
use crate::formats::{ReadError, address};
use crate::language::{Message, visible};

/// What forums, Markdown and web pages put around a grid.
const MARKUP: [&str; 9] = ["[code]", "[/code]", "[quote]", "[/quote]", "<pre>", "</pre>", "<code>", "</code>", "<br>"];

pub(in crate::formats) struct Line {
    pub(super) number: usize,
    pub(super) written: String,
    /// One ASCII character for each of `written` from `margin` on.
    pub(super) plain: String,
    /// The characters that quote the line, as in `> `.
    margin: usize,
}

/// A part of a line's simplified form.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        let written =
            if text.is_ascii() { text.to_owned() } else { visible(text).collect::<String>().replace('…', "...") };
        let is_simple = written.bytes().fold(true, |simple, byte| simple & matches!(byte, b'\t' | b' '..=b'~'));
        let mut plain = if is_simple { written.clone() } else { written.chars().map(simplify).collect() };
        if memchr::memchr3(b'[', b'<', b'`', plain.as_bytes()).is_some() {
            plain = without_markup(&plain);
        }
        let prefix = &plain[..plain.len() - plain.trim_start_matches(['>', ' ']).len()];
        let margin = prefix.rfind('>').map_or(0, |last| prefix.len().min(last + 2));
        plain.drain(..margin);
        Self { number, written, plain, margin }
    }

    pub(super) fn span(&self) -> Span<'_> {
        Span { start: 0, text: &self.plain }
    }

    /// Its words, where commas, bars and the like part them too. A rule has none.
    pub fn fields(&self) -> Vec<String> {
        let words = self.span().words(|symbol| " \t,;|\"".contains(symbol)).map(|word| word.text.to_owned());
        if self.plain.contains("---") && !self.plain.contains(char::is_alphanumeric) {
            Vec::new()
        } else {
            words.collect()
        }
    }

    /// Where a link has `#` and a JSON object after it, and all that follows the `#`.
    pub fn record_in_link(&self) -> Option<(usize, String)> {
        memchr::memchr(b'#', self.plain.as_bytes())?;
        let hash = self.span().words(|symbol| symbol == ' ').find_map(|link| {
            let (address, fragment) = link.text.split_once('#')?;
            let is_object = ["%7B", "%7b", "{", address::PACKED].iter().any(|start| fragment.starts_with(start));
            (is_object && address.contains('/')).then_some(link.start + address.len())
        })?;
        Some((hash + 1, self.original(hash + 1..self.plain.len())))
    }

    /// How a part of the simplified form was written.
    pub(super) fn original(&self, range: Range<usize>) -> String {
        self.written.chars().skip(self.margin + range.start).take(range.len()).collect()
    }

    /// Where an offset in the simplified form is among the characters as written.
    pub(super) fn column(&self, offset: usize) -> usize {
        self.margin + offset
    }

    /// An error at an offset in the simplified form.
    pub fn error(&self, offset: usize, cause: impl Into<Message>) -> ReadError {
        ReadError::new(cause).at(self.number, 0, &self.written, self.column(offset))
    }

    /// An error at the start of the text.
    pub(super) fn rejected(&self, cause: impl Into<Message>) -> ReadError {
        self.error(self.span().trim().start, cause)
    }
}

fn without_markup(plain: &str) -> String {
    let (mut bare, lower) = (plain.replace('`', " "), plain.to_ascii_lowercase());
    for (start, tag) in MARKUP.into_iter().flat_map(|tag| lower.match_indices(tag)) {
        bare.replace_range(start..start + tag.len(), &" ".repeat(tag.len()));
    }
    bare
}

impl<'a> Span<'a> {
    pub fn len(self) -> usize {
        self.text.len()
    }

    pub fn end(self) -> usize {
        self.start + self.len()
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end()
    }

    /// A part of this span, by offsets into it.
    pub fn slice(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start, text: &self.text[range] }
    }

    pub fn trim(self) -> Self {
        self.trim_any(" \t")
    }

    pub fn trim_any(self, symbols: &str) -> Self {
        let rest = self.text.trim_start_matches(|symbol| symbols.contains(symbol));
        Self { start: self.end() - rest.len(), text: rest.trim_end_matches(|symbol| symbols.contains(symbol)) }
    }

    /// The parts between separators, empty ones included.
    pub fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        self.text.split(is_separator).scan(self.start, |next, text| {
            let start = std::mem::replace(next, *next + text.len() + 1);
            Some(Self { start, text })
        })
    }

    /// The parts between separators, without the empty ones.
    pub fn words(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        self.split(is_separator).filter(|word| word.len() > 0)
    }

    /// Each character as a span.
    pub fn symbols(self) -> impl Iterator<Item = Self> {
        (0..self.len()).map(move |offset| self.slice(offset..offset + 1))
    }
}

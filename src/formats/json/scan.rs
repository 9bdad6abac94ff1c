//! Cuts JSON into entries by its brackets and quotes alone, so that a list streams and a broken entry costs only
//! itself.

use std::io::BufRead;

use crate::formats::decoding::decode;
use crate::formats::source::Source;
use crate::formats::{ReadError, limits};
use crate::language::{Message, msg};

/// What a list at the top is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lists {
    /// Always a collection of entries.
    Collect,
    /// One entry, if it has the shape of a board.
    MayBeBoards,
}

/// A line of the input, and how many of its characters come before.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub line: usize,
    indent: usize,
}

impl Place {
    pub fn after(self, text: &str) -> Self {
        let (indent, rest) = text.rsplit_once('\n').map_or((self.indent, text), |(_, rest)| (0, rest));
        Self { line: self.line + text.matches('\n').count(), indent: indent + rest.chars().count() }
    }
}

/// The text of one entry, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub text: &'a str,
    pub place: Place,
}

impl<'a> Piece<'a> {
    /// Text that has no place in an input.
    pub fn new(text: &'a str) -> Self {
        Self { text, place: Place { line: 1, indent: 0 } }
    }

    /// An error at a byte of the text.
    pub fn error(&self, offset: usize, cause: impl Into<Message>) -> ReadError {
        let offset = (0..=offset.min(self.text.len())).rfind(|&offset| self.text.is_char_boundary(offset)).unwrap_or(0);
        let start = self.text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let text = self.text[start..].split('\n').next().unwrap_or_default();
        let Place { line, indent } = self.place.after(&self.text[..start]);
        ReadError::new(cause).at(line, indent, text, self.text[start..offset].chars().count())
    }
}

/// The place in one top-level value.
#[derive(Clone, Copy, Default)]
pub(super) enum Scanner {
    #[default]
    Start,
    /// Inside a collection that opened on this line.
    InList(usize),
    Finished,
}

impl Scanner {
    /// What `read` makes of the next entry, or `None` after the value.
    pub fn next<T>(
        &mut self,
        source: &mut Source<impl BufRead>,
        lists: Lists,
        read: impl FnOnce(&Piece) -> Result<T, ReadError>,
    ) -> Option<Result<T, ReadError>> {
        if matches!(self, Self::Start) && source.peek(0) == Some(b'[') && (lists == Lists::Collect || collects(source))
        {
            *self = Self::InList(source.line());
            source.consume(1);
        }
        // Lines indented further than this belong to the entry.
        let mut margin = 0;
        match *self {
            Self::Finished => return None,
            Self::Start => *self = Self::Finished,
            Self::InList(opened) => match skip_to_element(source) {
                Some(b']') => {
                    *self = Self::Finished;
                    source.consume(1);
                    return None;
                }
                None => {
                    *self = Self::Finished;
                    return Some(Err(ReadError::new(msg!("list-unclosed")).on_line(opened)));
                }
                Some(_) if source.line() == opened => {}
                Some(_) => margin = source.indent(),
            },
        }
        let (line, indent) = (source.line(), source.indent());
        Some(match entry_length(source, margin) {
            Ok(length) => {
                let entry = read(&Piece { text: &decode(&source.buffered()[..length]), place: Place { line, indent } });
                source.consume(length);
                entry
            }
            Err(cause) => {
                let error = source.error(cause);
                skip_broken_entry(source, margin);
                if matches!(*self, Self::InList(opened) if opened == line) || source.peek(0).is_none() {
                    *self = Self::Finished;
                }
                Err(source.take_failure().unwrap_or(error))
            }
        })
    }
}

fn skip_to_element(source: &mut Source<impl BufRead>) -> Option<u8> {
    loop {
        source.skip_while(|byte| byte.is_ascii_whitespace() || byte == b',' || !byte.is_ascii());
        match source.peek(0)? {
            b'#' | b'/' => source.skip_line(),
            byte => return Some(byte),
        }
    }
}

/// Whether the list that comes next holds something larger than a row, and so is not itself a board.
fn collects(source: &mut Source<impl BufRead>) -> bool {
    let (mut depth, mut commas, mut offset) = (0, 0, 0);
    while offset < limits::LINE {
        let Some(token) = Token::at(source, offset) else { break };
        match token.first {
            b'{' => return true,
            b'[' if depth == 2 => return true,
            b'[' => (depth, commas) = (depth + 1, 0),
            b']' if depth == 1 => break,
            b']' => depth -= 1,
            b',' => commas += 1,
            b'"' | b'\'' if token.length > if depth == 1 { 40 } else { 9 } => return true,
            _ => {}
        }
        if depth == 2 && commas > 40 {
            return true;
        }
        offset += token.length;
    }
    false
}

/// The length of the value that comes next, or why it has no end.
fn entry_length(source: &mut Source<impl BufRead>, margin: usize) -> Result<usize, Message> {
    let unclosed = || msg!("json-cut");
    let mut closers = Vec::new();
    let (mut offset, mut line_start, mut previous) = (0, None, b',');
    loop {
        let token = Token::at(source, offset).ok_or_else(unclosed)?;
        if offset + token.length > limits::ENTRY {
            return Err(msg!("json-too-large", most = limits::ENTRY >> 20));
        }
        match token.first {
            b'\n' => line_start = Some(offset + 1),
            b' ' | b'\t' | b'#' | b'/' => {}
            byte => {
                let at_margin = line_start.take().is_some_and(|start| offset - start <= margin);
                let starts_afresh = at_margin && !b",:[{".contains(&previous) && !b",]}".contains(&byte);
                match byte {
                    _ if starts_afresh || !token.closed => return Err(unclosed()),
                    b'[' | b'{' if closers.len() == limits::DEPTH => {
                        return Err(msg!("too-deep", format = "JSON", most = limits::DEPTH));
                    }
                    b'[' => closers.push(b']'),
                    b'{' => closers.push(b'}'),
                    b']' | b'}' if closers.pop() != Some(byte) => return Err(unclosed()),
                    _ => {}
                }
                previous = byte;
            }
        }
        offset += token.length;
        if closers.is_empty() {
            return Ok(offset);
        }
    }
}

/// Passes over the entry's first line, and those after it that are indented further or close it.
fn skip_broken_entry(source: &mut Source<impl BufRead>, margin: usize) {
    loop {
        source.skip_line();
        let head = source.peek_line(margin + 1);
        let indent = head.len() - head.trim_ascii_start().len();
        if indent <= margin && !matches!(head.get(margin), Some(b'}' | b']') if indent == margin) {
            return;
        }
    }
}

/// A string, a comment, a word or number, or any other single byte.
struct Token {
    first: u8,
    length: usize,
    /// False for a string that is still open at the end of its line.
    closed: bool,
}

impl Token {
    fn at(source: &mut Source<impl BufRead>, offset: usize) -> Option<Self> {
        let first = source.peek(offset)?;
        let in_word = |byte: u8| byte.is_ascii_alphanumeric() || b".+-_".contains(&byte);
        let (mut length, mut closed) = (1, true);
        let mut byte_at = |length: usize| {
            (offset + length <= limits::ENTRY).then(|| source.peek(offset + length))?.filter(|&byte| byte != b'\n')
        };
        match first {
            b'"' | b'\'' => {
                let mut escaped = false;
                closed = false;
                while !closed && let Some(byte) = byte_at(length) {
                    (closed, escaped) = (byte == first && !escaped, byte == b'\\' && !escaped);
                    length += 1;
                }
            }
            b'#' | b'/' => length += (1..).map_while(byte_at).count(),
            _ if in_word(first) => length += (1..).map_while(byte_at).take_while(|&byte| in_word(byte)).count(),
            _ => {}
        }
        Some(Self { first, length, closed })
    }
}

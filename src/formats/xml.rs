//! OpenSudoku XML: `<game data="..."/>`.
//!
//! Tags are cut out one by one before they are parsed, so that a broken one costs only its own entry.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};

use super::source::{Source, decode};
use super::{Entry, ReadError, limits, text};

/// The place in one XML document.
#[derive(Default)]
pub(super) struct Xml {
    depth: usize,
    finished: bool,
}

impl Xml {
    /// Whether XML starts on a line. Past the first line of the input, a stray tag is more likely to be prose.
    pub fn starts(head: &[u8], first_line: bool) -> bool {
        let Some(tag) = head.trim_ascii_start().strip_prefix(b"<") else { return false };
        let is_any = |names: &[&str]| names.iter().any(|name| tag.starts_with(name.as_bytes()));
        let is_element = tag.first().is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'!');
        is_any(&["?xml", "opensudoku", "game "]) || first_line && is_element && !is_any(&["pre>", "code>", "http"])
    }

    /// The next game, or `None` after the root element.
    pub fn next(&mut self, source: &mut Source<impl BufRead>) -> Option<Entry> {
        while !self.finished {
            source.skip_while(|byte| byte != b'<');
            if source.peek(0).is_none() {
                self.finished = true;
                return (self.depth > 0).then(|| Err(source.error("the XML ends before its elements are closed")));
            }
            let length = tag_length(source);
            let entry = match length {
                Ok(length) => self.tag(&decode(&source.buffered()[..length])),
                Err(limits::LINE) => Some(Err(ReadError::new(format!("a tag is over {} MB long", limits::LINE >> 20)))),
                Err(_) => Some(Err(ReadError::new("the tag is not closed"))),
            };
            let entry = entry.map(|entry| entry.map_err(|error| source.error(error.to_string())));
            let (Ok(length) | Err(length)) = length;
            source.consume(length);
            if self.depth > limits::DEPTH || length == limits::LINE {
                self.finished = true;
                source.stop();
            }
            if entry.is_some() {
                return entry;
            }
        }
        None
    }

    fn tag(&mut self, tag: &str) -> Option<Entry> {
        let mut parser = quick_xml::Reader::from_str(tag);
        parser.config_mut().allow_unmatched_ends = true;
        let element = match parser.read_event() {
            Ok(Event::Start(element)) => {
                self.depth += 1;
                Some(element)
            }
            Ok(Event::Empty(element)) => Some(element),
            Ok(Event::End(_)) => {
                self.depth = self.depth.saturating_sub(1);
                None
            }
            Ok(_) => return None,
            Err(error) => return Some(Err(malformed(error))),
        };
        self.finished = self.depth == 0;
        if self.depth > limits::DEPTH {
            return Some(Err(ReadError::new(format!("the XML is nested more than {} deep", limits::DEPTH))));
        }
        element.filter(|element| element.local_name().as_ref().eq_ignore_ascii_case(b"game")).as_ref().map(game)
    }
}

/// The length of the tag or comment that comes next; or, as an error, how far it goes without being closed.
fn tag_length(source: &mut Source<impl BufRead>) -> Result<usize, usize> {
    let raw_end: Option<&[u8]> = match source.peek_line(4) {
        b"<!--" => Some(b"-->"),
        b"<![C" => Some(b"]]>"),
        _ => None,
    };
    let mut quote = None;
    for offset in 1..limits::LINE {
        match (source.peek(offset).ok_or(offset)?, raw_end) {
            (_, Some(end)) if source.buffered()[..=offset].ends_with(end) => return Ok(offset + 1),
            (_, Some(_)) => {}
            (b'<', _) => return Err(offset),
            (b'>', _) if quote.is_none() => return Ok(offset + 1),
            (byte @ (b'"' | b'\''), _) if quote.is_none() => quote = Some(byte),
            (byte, _) => quote = quote.filter(|&quote| quote != byte),
        }
    }
    Err(limits::LINE)
}

fn game(element: &BytesStart) -> Entry {
    let attribute = |name: &str| match element.try_get_attribute(name).map_err(malformed)? {
        Some(attribute) => Ok(Some(attribute.unescape_value().map_err(malformed)?)),
        None => Ok::<_, ReadError>(None),
    };
    let data = attribute("data")?.ok_or_else(|| ReadError::new("the game has no `data` attribute"))?;
    let name = attribute("name")?.or(attribute("id")?);
    Ok(text::field(&data)?.named(&name.unwrap_or_default()))
}

fn malformed(error: impl std::error::Error) -> ReadError {
    ReadError::new(format!("malformed XML: {}", error.to_string().chars().take(100).collect::<String>()))
}

//! XML, in which each `<game data="..."/>` is an entry.

use std::io::{self, BufRead, Read};

use memchr::memchr;
use quick_xml::events::{BytesStart, Event};

use super::decoding::decode;
use super::foreign::opensudoku;
use super::size::Size;
use super::source::Source;
use super::{Entry, ReadError, limits, text};
use crate::language::msg;

/// The place in one XML document.
#[derive(Default)]
pub(super) struct Xml {
    depth: usize,
    finished: bool,
    /// Whether it is another program's, and has been refused.
    is_foreign: bool,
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
        let mut buffer = Vec::new();
        while !self.finished {
            source.skip_while(|byte| byte != b'<');
            if source.peek(0).is_none() {
                self.finished = true;
                return (self.depth > 0).then(|| Err(source.error(msg!("xml-cut"))));
            }
            // Each tag has a reader of its own, because a reader does not go on after an error.
            let mut reader = quick_xml::Reader::from_reader(Markup { source, length: 0 });
            reader.config_mut().allow_unmatched_ends = true;
            buffer.clear();
            let event = reader.read_event_into(&mut buffer);
            let length = reader.into_inner().length;
            let entry = match event {
                Ok(event) => self.follow(event),
                Err(_) if length == limits::LINE => {
                    Some(Err(ReadError::new(msg!("tag-too-long", most = limits::LINE >> 20))))
                }
                Err(error) => Some(Err(malformed(error))),
            };
            let entry = entry.map(|entry| entry.map_err(|error| source.error(error)));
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

    fn follow(&mut self, event: Event) -> Option<Entry> {
        let element = match event {
            Event::Start(element) => {
                self.depth += 1;
                Some(element)
            }
            Event::Empty(element) => Some(element),
            Event::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                None
            }
            _ => return None,
        };
        self.finished = self.depth == 0;
        if self.depth > limits::DEPTH {
            return Some(Err(ReadError::new(msg!("too-deep", format = "XML", most = limits::DEPTH))));
        }
        let element = element.filter(|_| !self.is_foreign)?;
        let is_named = |name: &str| element.local_name().as_ref().eq_ignore_ascii_case(name.as_bytes());
        self.is_foreign = is_named("ksudoku");
        if self.is_foreign {
            Some(Err(ReadError::new(msg!("ksudoku-file"))))
        } else {
            is_named("game").then(|| game(&element))
        }
    }
}

/// The input from a `<` on, left unconsumed so that an error can show it.
///
/// An element's tag cannot hold another `<`, so it ends there at the latest, and a broken one costs only itself.
struct Markup<'a, R> {
    source: &'a mut Source<R>,
    /// How much has been read.
    length: usize,
}

impl<R: BufRead> BufRead for Markup<'_, R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.source.peek(self.length);
        let arrived = self.source.buffered();
        let rest = &arrived[self.length..arrived.len().min(limits::LINE)];
        Ok(match arrived {
            _ if self.length == 0 => &rest[..1],
            [_, b'!' | b'?', ..] => rest,
            _ => &rest[..memchr(b'<', rest).unwrap_or(rest.len())],
        })
    }

    fn consume(&mut self, count: usize) {
        self.length += count;
    }
}

impl<R: BufRead> Read for Markup<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

fn game(element: &BytesStart) -> Entry {
    let element = BytesStart::from_content(decode(element), decode(element.name().as_ref()).len());
    let attribute = |name: &str| match element.try_get_attribute(name).map_err(malformed)? {
        Some(attribute) => Ok(Some(attribute.decode_and_unescape_value(element.decoder()).map_err(malformed)?)),
        None => Ok::<_, ReadError>(None),
    };
    let data = attribute("data")?.ok_or_else(|| ReadError::new(msg!("no-data")))?;
    let name = attribute("name")?.or(attribute("id")?);
    Ok(opensudoku::read(&data).unwrap_or_else(|| text::field(&data, Size::Unstated))?.named(&name.unwrap_or_default()))
}

fn malformed(error: impl std::error::Error) -> ReadError {
    ReadError::new(msg!("malformed", format = "XML", cause = error.to_string().chars().take(100).collect::<String>()))
}

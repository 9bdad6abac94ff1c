//! Finds out what each part of the input is, and hands it to the reader of that format.

use std::io::BufRead;
use std::sync::Arc;

use super::companion::{self, Companion, companion};
use super::decoding::decode;
use super::foreign::interactive;
use super::json::{self, Json};
use super::puzzle::only;
use super::size::{Size, require_map};
use super::source::Source;
use super::text::{self, Line, Text};
use super::xml::Xml;
use super::{Entry, InputFormat, ReadError, limits, page};
use crate::language::msg;
use crate::model::{Grid, Puzzle};

/// How much of a line shows whether JSON or XML starts on it.
const HEAD: usize = 256;

/// The puzzles of an input in any format, one by one and in constant memory.
pub(crate) struct Reader<R> {
    source: Source<R>,
    format: Option<InputFormat>,
    text: Text,
    /// The document that the next entry is in, unless that is text.
    document: Option<Document>,
    /// The error to give if the input turns out to have text and no entry.
    first_line: Option<ReadError>,
    any_entry: bool,
    /// The givens of the last entry, whose solution or map may come next.
    leader: Option<Arc<Grid>>,
    /// An entry that was read to see whether it is such a one, with whether it was bare.
    ahead: Option<(Entry, bool)>,
}

enum Document {
    Json(Box<Json>),
    Xml(Xml),
}

impl<R: BufRead> Reader<R> {
    /// Without a format, it detects that of each entry.
    pub fn new(input: R, format: Option<InputFormat>, size: Size) -> Self {
        Self {
            source: Source::new(input),
            format,
            text: Text::new(format, size),
            document: None,
            first_line: None,
            any_entry: false,
            leader: None,
            ahead: None,
        }
    }

    /// The common case: a line of just 81 digits and dots, with nothing waiting before it.
    fn plain_line(&mut self) -> Option<Puzzle> {
        let [cells @ .., b'\n'] = self.source.buffered().first_chunk::<82>()? else { return None };
        if self.document.is_some() || !self.text.is_idle() {
            return None;
        }
        let puzzle = Puzzle { line: self.source.line(), ..text::plain_grid(cells)?.into() };
        self.source.consume_line(82);
        Some(puzzle)
    }

    fn next_entry(&mut self) -> Option<Entry> {
        loop {
            if let Some(entry) = self.text.pop() {
                return Some(entry);
            }
            if let Some(document) = &mut self.document {
                let entry = match document {
                    Document::Json(json) => json.next(&mut self.source),
                    Document::Xml(xml) => xml.next(&mut self.source),
                };
                if entry.is_some() {
                    return entry;
                }
                self.document = None;
            } else if self.source.peek(0).is_none() {
                self.text.finish();
                return self.text.pop().or_else(|| self.last_error().map(Err));
            } else if let Err(error) = self.advance() {
                self.text.interrupt(error);
            }
        }
    }

    /// Reads one line of text, or enters the document that starts on it.
    fn advance(&mut self) -> Result<(), ReadError> {
        self.source.skip_byte_order_mark();
        if let Some(error) = self.source.binary(HEAD) {
            // After a puzzle, it is a damaged line and not a file of the wrong kind.
            if self.any_entry {
                self.source.skip_line()
            } else {
                self.source.stop()
            }
            return Err(error);
        }
        let (head, first) = (self.source.peek_line(HEAD), self.first_line.is_none());
        let (json, xml) = (json::start(head), Xml::starts(head, first));
        if first && !head.trim_ascii().is_empty() {
            let cause = match self.format {
                Some(format) => msg!("no-puzzle-in-format", format = format.id()),
                None => msg!("no-puzzle-at-all"),
            };
            self.first_line = Some(self.source.error(cause));
        }
        match (self.format, json) {
            (None | Some(InputFormat::Json | InputFormat::Leetcode), Some(offset)) => {
                self.source.consume(offset);
                self.document = Some(Document::Json(Box::new(Json::new(self.text.size))));
            }
            (None | Some(InputFormat::Xml), _) if xml => self.document = Some(Document::Xml(Xml::default())),
            _ => {
                let whole = |source: &mut _| text::wide::read(source).or_else(|| text::killer_map(source));
                let ahead = self.text.is_between_puzzles().then(|| whole(&mut self.source)).flatten();
                let (rest, line) =
                    (self.source.peek_line(ahead.as_ref().map_or(0, |read| read.1)).len() + 1, self.take_line()?);
                if let Some((entry, length)) = ahead {
                    self.source.consume(length.saturating_sub(rest));
                    self.text.push_read(&line, entry.map_err(|error| line.error(0, error)));
                    return Ok(());
                }
                match page::read(&line) {
                    Some(entry) => self.text.push_read(&line, entry),
                    None => self.text.push(line),
                }
                return Ok(());
            }
        }
        self.text.finish();
        Ok(())
    }

    fn take_line(&mut self) -> Result<Line, ReadError> {
        let mut length = self.source.peek_line(limits::LINE + 1).len();
        if length > limits::LINE {
            let error = self.source.error(msg!("line-too-long", most = limits::LINE >> 20));
            self.source.skip_line();
            return Err(self.source.take_failure().unwrap_or(error));
        }
        if let Some(table) = self.text.table() {
            length = table.record_length(&mut self.source, length);
        }
        let line = Line::new(self.source.line(), &decode(&self.source.buffered()[..length]));
        self.source.consume(length);
        self.source.skip_line();
        Ok(line)
    }

    /// Whether the last entry was only a grid, and not a record, a table's row or a game, which are always puzzles.
    fn is_bare(&self) -> bool {
        match &self.document {
            Some(Document::Json(json)) => !json.in_object(),
            Some(Document::Xml(_)) => false,
            None => self.text.table().is_none(),
        }
    }

    /// The next entry, with whether it is bare.
    fn pull(&mut self) -> Option<(Entry, bool)> {
        let mut entry = self.plain_line().map(Ok).or_else(|| self.next_entry());
        self.any_entry = true;
        if let Some(Ok(puzzle @ Puzzle { line: 0, .. })) = &mut entry {
            puzzle.line = self.source.last_line();
        }
        Some((entry?, self.is_bare()))
    }

    /// A puzzle never waits on a pipe for a map or for constraints that may not come.
    fn with_its_rules(&mut self, puzzle: Puzzle) -> Entry {
        if !self.text.has_more() && interactive::comes_first(self.source.buffered()) {
            self.ahead = self.pull();
            return self.ahead.take_if(|(next, _)| next.is_err()).map_or(Ok(puzzle), |(refusal, _)| refusal);
        }
        if self.leader.is_none() {
            return Ok(puzzle);
        }
        let was_line = self.text.is_in_batch() || self.document.is_some();
        let may_repeat = !was_line && companion::may_repeat(self.source.buffered());
        if !self.text.has_more() && !may_repeat && !companion::may_start(self.source.buffered()) {
            return Ok(puzzle);
        }
        self.ahead = self.pull();
        let Some((Ok(next), true)) = &self.ahead else { return Ok(puzzle) };
        let is_other_form = was_line != self.text.is_in_batch() && self.document.is_none();
        if let Some(whole) = companion::shown_again(&puzzle, next, is_other_form && !was_line) {
            self.ahead = None;
            return Ok(whole);
        }
        let Some(Companion::Regions(regions)) = companion(&puzzle.givens, &next.givens) else { return Ok(puzzle) };
        self.ahead = None;
        puzzle.in_regions(regions)
    }

    fn last_error(&mut self) -> Option<ReadError> {
        let nothing = || {
            self.text.take_unfetched().or(self.first_line.take()).unwrap_or_else(|| ReadError::new(msg!("empty-input")))
        };
        self.source.take_failure().or_else(|| (!self.any_entry).then(nothing))
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (leader, (entry, is_bare)) = (self.leader.take(), self.ahead.take().or_else(|| self.pull())?);
            let Ok(puzzle) = entry else { return Some(entry) };
            let line = puzzle.line;
            let entry = match leader.filter(|_| is_bare).and_then(|leader| companion(&leader, &puzzle.givens)) {
                Some(Companion::Needless) => continue,
                Some(Companion::Regions(_)) => Err(ReadError::new(msg!("map-too-late"))),
                None => {
                    self.leader = companion::leader(&puzzle);
                    let entry = if is_bare { self.with_its_rules(puzzle) } else { Ok(puzzle) };
                    let is_whole = |puzzle: &Puzzle| if is_bare { require_map(puzzle, self.text.size) } else { Ok(()) };
                    entry.and_then(|puzzle| is_whole(&puzzle).map(|()| puzzle))
                }
            };
            return Some(entry.map_err(|error| if error.line().is_some() { error } else { error.on_line(line) }));
        }
    }
}

pub(crate) fn read_one(text: &str) -> Entry {
    only(Reader::new(text.as_bytes(), None, Size::Unstated))
}

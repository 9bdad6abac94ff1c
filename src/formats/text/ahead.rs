//! Looking at the lines to come, without taking them.

use std::io::BufRead;

use super::line::Line;
use crate::formats::decoding::decode;
use crate::formats::source::Source;

/// No line that is of use here is longer, in bytes.
const LONGEST: usize = 1200;

pub(super) struct Lines<'a, R> {
    source: &'a mut Source<R>,
    /// Where the next line starts, among the bytes that are not consumed.
    pub end: usize,
}

impl<'a, R: BufRead> Lines<'a, R> {
    pub fn new(source: &'a mut Source<R>) -> Self {
        Self { source, end: 0 }
    }

    pub fn text(&mut self) -> Option<String> {
        let start = self.end;
        self.source.peek(start)?;
        let length = (0..LONGEST).find(|&length| self.source.peek(start + length).is_none_or(|byte| byte == b'\n'))?;
        self.end = (start + length + 1).min(self.source.buffered().len());
        Some(decode(&self.source.buffered()[start..start + length]).into())
    }

    /// The words of the next line that has any. The first line must, and it takes a few empty ones to end the search.
    pub fn words(&mut self) -> Option<Vec<String>> {
        let tries = if self.end == 0 { 1 } else { 4 };
        (0..tries).map_while(|_| self.text()).map(|text| Line::new(0, &text).fields()).find(|words| !words.is_empty())
    }
}

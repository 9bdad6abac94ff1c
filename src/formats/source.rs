//! The input as bytes to peek at, with UTF-16 turned into UTF-8 and every line end into `\n`.
//!
//! It never waits for a byte that was not asked for, so an entry is answered before the next one is sent.

use std::io::{self, BufRead, ErrorKind, Read};

use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::decoding::Decoding;
use super::{ReadError, limits};
use crate::language::{Message, msg};

/// The most that is taken from the input at once.
const CHUNK: usize = 1 << 16;

pub(super) struct Source<R> {
    input: R,
    /// `None` until the first bytes have shown the encoding.
    decoding: Option<Decoding>,
    buffer: Vec<u8>,
    /// Where the bytes not yet consumed start in `buffer`.
    start: usize,
    ended: bool,
    failure: Option<Message>,
    line: usize,
    indent: usize,
}

impl<R: BufRead> Source<R> {
    pub fn new(input: R) -> Self {
        Self { input, decoding: None, buffer: Vec::new(), start: 0, ended: false, failure: None, line: 1, indent: 0 }
    }

    /// The line of the next byte, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The line of the last byte that was consumed.
    pub fn last_line(&self) -> usize {
        self.line - usize::from(self.indent == 0)
    }

    /// The characters consumed of the present line.
    pub fn indent(&self) -> usize {
        self.indent
    }

    /// The bytes that have arrived and are not consumed.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    pub fn peek(&mut self, offset: usize) -> Option<u8> {
        loop {
            match self.buffer.get(self.start + offset) {
                Some(&byte) => return Some(byte),
                None if self.ended => return None,
                None => self.refill(),
            }
        }
    }

    /// Up to `most` bytes of the present line, without its end.
    pub fn peek_line(&mut self, most: usize) -> &[u8] {
        let mut length = 0;
        while length < most && self.peek(length).is_some_and(|byte| byte != b'\n') {
            let unseen = &self.buffered()[length..self.buffered().len().min(most)];
            length += memchr(b'\n', unseen).unwrap_or(unseen.len());
        }
        &self.buffered()[..length]
    }

    /// Passes over bytes that were peeked at.
    pub fn consume(&mut self, count: usize) {
        let mut bytes = &self.buffer[self.start..self.start + count];
        if let Some(last) = memrchr(b'\n', bytes) {
            self.line += memchr_iter(b'\n', bytes).count();
            self.indent = 0;
            bytes = &bytes[last + 1..];
        }
        self.indent += bytes.iter().filter(|&byte| byte & 0xc0 != 0x80).count();
        self.start += count;
    }

    /// A faster [`Self::consume`] for bytes known to be one line with its end.
    pub fn consume_line(&mut self, count: usize) {
        self.start += count;
        self.line += 1;
        self.indent = 0;
    }

    pub fn skip_while(&mut self, skip: impl Fn(u8) -> bool) {
        while self.peek(0).is_some_and(&skip) {
            self.consume(self.buffered().iter().take_while(|&&byte| skip(byte)).count());
        }
    }

    /// Byte-order marks also turn up inside files that were joined.
    pub fn skip_byte_order_mark(&mut self) {
        if self.peek_line(3) == "\u{feff}".as_bytes() {
            self.start += 3;
        }
    }

    /// Passes over the rest of the line. A line that seems endless ends the input, with an error.
    pub fn skip_line(&mut self) {
        let mut skipped = 0;
        while self.peek(0).is_some() {
            if let Some(end) = memchr(b'\n', self.buffered()) {
                return self.consume_line(end + 1);
            }
            skipped += self.buffered().len();
            self.start = self.buffer.len();
            if skipped > limits::ENTRY {
                self.stop();
                self.failure = Some(msg!("endless-line", most = limits::ENTRY >> 20));
            }
        }
    }

    /// Gives up on the rest of the input.
    pub fn stop(&mut self) {
        self.start = self.buffer.len();
        self.ended = true;
    }

    /// Why the input ended early, if it did.
    pub fn take_failure(&mut self) -> Option<ReadError> {
        let failure = self.failure.take()?;
        Some(ReadError::new(failure).on_line(self.line))
    }

    /// An error at the next byte.
    pub fn error(&mut self, cause: impl Into<Message>) -> ReadError {
        let (line, indent) = (self.line, self.indent);
        ReadError::new(cause).at(line, indent, &String::from_utf8_lossy(self.peek_line(400)), 0)
    }

    /// The error for the present line, if its first `most` bytes are not text.
    pub fn binary(&mut self, most: usize) -> Option<ReadError> {
        const ZIP: &[u8] = b"PK\x03\x04";
        const SIGNATURES: [&[u8]; 5] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF-", ZIP];
        let line = self.peek_line(most);
        if memchr(0, line).is_none() && !SIGNATURES.iter().any(|signature| line.starts_with(signature)) {
            return None;
        }
        // The name of a zip's first entry is at byte 30, or sooner if bytes before it were taken for line ends.
        let is_hodoku = line.starts_with(ZIP)
            && self.peek(39).is_some()
            && memmem::find(&self.buffered()[..40], b"SudokuData").is_some();
        let cause = if is_hodoku { msg!("hodoku-file") } else { msg!("binary-input") };
        Some(ReadError::new(cause).on_line(self.line))
    }

    #[cold]
    fn refill(&mut self) {
        if self.start >= self.buffer.len() / 2 {
            self.buffer.drain(..self.start);
            self.start = 0;
        }
        match self.read_chunk() {
            Ok(count) => self.ended = count == 0,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => (self.ended, self.failure) = (true, Some(msg!("cannot-read-on", cause = error.to_string()))),
        }
    }

    fn read_chunk(&mut self) -> io::Result<usize> {
        let Some(decoding) = &mut self.decoding else {
            let mut first = Vec::new();
            self.input.by_ref().take(2).read_to_end(&mut first)?;
            self.decoding.insert(Decoding::for_start(&first)).append(&first, &mut self.buffer);
            return Ok(first.len());
        };
        let available = self.input.fill_buf()?;
        let count = available.len().min(CHUNK);
        decoding.append(&available[..count], &mut self.buffer);
        self.input.consume(count);
        Ok(count)
    }
}

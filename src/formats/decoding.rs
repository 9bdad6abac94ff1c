//! Bytes to UTF-8, with every line end as `\n`.

use std::borrow::Cow;

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::memchr;

/// Turns bytes of another encoding into UTF-8. It is a value, so that a program that reads only `str` does not link
/// the tables of every encoding: they would be a tenth of the site.
#[derive(Clone, Copy)]
pub(super) struct Transcoder(fn(&mut Decoder, &[u8]) -> String);

impl Transcoder {
    pub const BYTES: Self = Self(|decoder, bytes| {
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let _ = decoder.decode_to_string(bytes, &mut text, false);
        text
    });
    pub const TEXT: Self = Self(|_, bytes| String::from_utf8_lossy(bytes).into_owned());

    /// The bytes as UTF-8 if they are that, and else as Latin-1 the way Windows extends it.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        let from_windows = |_| self.0(&mut WINDOWS_1252.new_decoder_without_bom_handling(), bytes).into();
        str::from_utf8(bytes).map_or_else(from_windows, Cow::Borrowed)
    }
}

pub(super) struct Decoding {
    utf16: Option<Decoder>,
    after_return: bool,
}

impl Decoding {
    pub fn for_start(first: &[u8]) -> Self {
        let encoding = match first {
            [0xff, 0xfe] | [b' '..=b'~', 0] => Some(UTF_16LE),
            [0xfe, 0xff] | [0, b' '..=b'~'] => Some(UTF_16BE),
            _ => None,
        };
        Self { utf16: encoding.map(|encoding| encoding.new_decoder_with_bom_removal()), after_return: false }
    }

    pub fn append(&mut self, chunk: &[u8], transcoder: Transcoder, buffer: &mut Vec<u8>) {
        let decoded = self.utf16.as_mut().map(|decoder| transcoder.0(decoder, chunk));
        let mut bytes = decoded.as_ref().map_or(chunk, String::as_bytes);
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_return) && bytes[0] == b'\n' {
                bytes = &bytes[1..];
            }
            let Some(end) = memchr(b'\r', bytes) else { return buffer.extend_from_slice(bytes) };
            buffer.extend_from_slice(&bytes[..end]);
            buffer.push(b'\n');
            self.after_return = true;
            bytes = &bytes[end + 1..];
        }
    }
}

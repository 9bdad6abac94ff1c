//! Bytes to UTF-8, with every line end as `\n`.

use std::borrow::Cow;

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::memchr;

/// The bytes as UTF-8 if they are that, and else as Latin-1 the way Windows extends it.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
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

    pub fn append(&mut self, chunk: &[u8], buffer: &mut Vec<u8>) {
        let decoded = self.utf16.as_mut().map(|decoder| {
            let mut text = String::with_capacity(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
            let _ = decoder.decode_to_string(chunk, &mut text, false);
            text
        });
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

//! Whole JSON records as text, for `verify`, which needs more of them than their puzzles.

use std::io::BufRead;

use super::scan::{self, Lists, Scanner};
use crate::formats::ReadError;
use crate::formats::source::Source;
use crate::language::msg;

/// The text of one JSON object, and the line on which it starts.
#[derive(Debug)]
pub(crate) struct JsonRecord {
    pub line: usize,
    pub text: String,
}

/// Each object at the top of the input or in a list there. Anything else is an error, and so is an empty input.
pub(crate) fn json_records<R: BufRead>(input: R) -> impl Iterator<Item = Result<JsonRecord, ReadError>> {
    let mut source = Source::new(input);
    let mut scanner = None::<Scanner>;
    let mut any_record = false;
    std::iter::from_fn(move || {
        let first = !std::mem::replace(&mut any_record, true);
        loop {
            if let Some(record) = scanner.as_mut().and_then(|scanner| scanner.next(&mut source, Lists::Collect, record))
            {
                return Some(record);
            }
            scanner = None;
            source.skip_while(|byte| byte.is_ascii_whitespace() || byte == b',');
            source.skip_byte_order_mark();
            match source.peek(0) {
                Some(b'{' | b'[') => scanner = Some(Scanner::default()),
                Some(byte) if byte.is_ascii_whitespace() => {}
                Some(_) => return Some(Err(skip_other_line(&mut source, first))),
                None => return source.take_failure().or(first.then(|| ReadError::new(msg!("empty-input")))).map(Err),
            }
        }
    })
}

fn record(piece: &scan::Piece) -> Result<JsonRecord, ReadError> {
    if !piece.text.starts_with('{') {
        return Err(piece.error(0, msg!("not-an-object")));
    }
    Ok(JsonRecord { line: piece.place.line, text: piece.text.to_owned() })
}

fn skip_other_line(source: &mut Source<impl BufRead>, first: bool) -> ReadError {
    let binary = source.binary(256);
    if first && binary.is_some() {
        source.stop();
    }
    let error = binary.unwrap_or_else(|| source.error(msg!("not-an-object")));
    source.skip_line();
    source.take_failure().unwrap_or(error)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn records(text: &str) -> Vec<Result<(usize, String), Option<usize>>> {
        let summary = |record: Result<JsonRecord, ReadError>| record.map(|r| (r.line, r.text)).map_err(|e| e.line());
        json_records(text.as_bytes()).map(summary).collect()
    }

    #[test]
    fn records_come_from_lines_lists_and_pretty_printing() {
        let found = records("\u{feff}{\"a\":\"}\"}\r\n[{\"b\":[1]},\n {}]\n{\n  \"c\": {}\n}");
        let expected = [(1, "{\"a\":\"}\"}"), (2, "{\"b\":[1]}"), (3, "{}"), (4, "{\n  \"c\": {}\n}")];
        assert_eq!(found, expected.map(|(line, text)| Ok((line, text.to_owned()))));
    }

    #[test]
    fn records_resume_after_a_broken_line() {
        for broken in ["{\"a\":\"x", "{\"a\":[{},", "{\"a\":1", "{\"a\":[}", "hello", "[1]", &"[".repeat(999)] {
            let good = |line| Ok((line, "{}".to_owned()));
            assert_eq!(records(&format!("{{}}\n{broken}\n{{}}\n{{}}\n")), [good(1), Err(Some(2)), good(3), good(4)]);
        }
    }

    #[test]
    fn an_input_without_records_is_one_error() {
        for text in ["", " \n", "[]", "\0\0\n\0\n"] {
            assert!(matches!(records(text)[..], [Err(_)]), "{text:?}");
        }
    }
}

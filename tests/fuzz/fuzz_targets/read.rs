//! Any bytes give at least one entry, the same however they arrive, and reports that are safe to print.
#![no_main]

use std::io::BufReader;

use stepdoku::{InputFormat, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let entries: Vec<_> = Reader::new(bytes).collect();
    assert!(!entries.is_empty());
    let trickled: Vec<_> = Reader::new(BufReader::with_capacity(1 + bytes.len() % 7, bytes)).collect();
    assert_eq!(entries, trickled);

    let format = InputFormat::ALL[bytes.len() % InputFormat::ALL.len()];
    for entry in entries.into_iter().chain(Reader::new(bytes).format(format)) {
        let text = entry.map_or_else(|error| error.report("input"), |puzzle| puzzle.name().unwrap_or_default().into());
        assert!(text.chars().all(|symbol| symbol == '\n' || !symbol.is_control()), "{text:?}");
    }
});

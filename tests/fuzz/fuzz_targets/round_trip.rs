//! Whatever is read can be written in every format, and reads back but for what the format says it drops.
#![no_main]

use stepdoku::{OutputFormat, Puzzle, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut puzzles: Vec<Puzzle> = Reader::new(bytes).flatten().take(2).collect();
    // A bare grid after a puzzle may be taken for its solution, or for a map.
    if puzzles.get(1).is_some_and(|second| second.cells().to_string().matches('.').count() <= 9) {
        puzzles.pop();
    }
    if puzzles.is_empty() {
        return;
    }
    for &format in OutputFormat::ALL {
        let mut text = format.header().unwrap_or_default().to_owned();
        puzzles.iter().for_each(|puzzle| format.write(puzzle, &mut text));
        let entries: Vec<_> = Reader::new(text.as_bytes()).collect();
        assert_eq!(entries.len(), puzzles.len(), "{text}");
        for (puzzle, entry) in puzzles.iter().zip(entries) {
            let back = entry.unwrap_or_else(|error| panic!("{text}{error}"));
            if format.drops(puzzle).is_empty() {
                assert_eq!(
                    (back.givens(), back.cells(), back.name()),
                    (puzzle.givens(), puzzle.cells(), puzzle.name())
                );
            }
            assert!(format != OutputFormat::Json || back == *puzzle);
        }
    }
});

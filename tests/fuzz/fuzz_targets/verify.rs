//! `verify` never panics, and never accepts a step that contradicts the solution.

#![no_main]

use libfuzzer_sys::fuzz_target;
use serde_json::Value;
use stepdoku::{Candidate, Puzzle, Verdict};

fuzz_target!(|text: &str| {
    let Ok(Verdict::Verified { guesses: 0, .. }) = stepdoku::verify(text) else { return };
    let (Ok(record), Ok(puzzle)) = (serde_json::from_str::<Value>(text), serde_json::from_str::<Puzzle>(text)) else {
        return;
    };
    let Ok(solution) = stepdoku::solve(&puzzle) else { return };
    for step in ["steps", "available"].iter().filter_map(|list| record[list].as_array()).flatten() {
        for (field, holds) in [("placements", true), ("eliminations", false)] {
            for claim in serde_json::from_value::<Vec<Candidate>>(step[field].clone()).unwrap_or_default() {
                assert_eq!(solution.get(claim.cell) == Some(claim.digit), holds, "accepted {field} of {claim}");
            }
        }
    }
});

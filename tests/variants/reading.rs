//! Variants in other programs' formats, and rules that make no sense.

use serde_json::{Value, json};
use stepdoku::Puzzle;

use super::draw::KINDS;
use crate::common::program::*;
use crate::common::*;

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

#[test]
fn solo_ids_read_as_their_records() {
    for line in include_str!("../data/solo.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let solved = stepdoku::solve(&puzzle(row["solo"].as_str().unwrap())).unwrap();
        assert_eq!(solved.to_string(), row["solution"].as_str().unwrap());
    }
}

#[test]
fn a_one_line_killer_has_its_cages() {
    let killer = json!(puzzle(include_str!("../../puzzles/killer.json")));
    let mut fields = [0; 81];
    for (cage, number) in killer["rules"]["clues"].as_array().unwrap().iter().zip(0..) {
        for name in cage["cells"].as_array().unwrap().iter().map(|name| name.as_str().unwrap().as_bytes()) {
            fields[usize::from(name[1] - b'1') * 9 + usize::from(name[3] - b'1')] =
                cage["sum"].as_u64().unwrap() * 256 + number;
        }
    }
    let line = format!("3x3::k:{}:", fields.map(|field| field.to_string()).join(":"));
    assert_eq!(json!(puzzle(&line))["rules"], killer["rules"]);
}

#[test]
fn every_kind_of_clue_comes_back_from_a_link() {
    let (mut rng, solved) = (fastrand::Rng::with_seed(3), super::solutions(6, 1).remove(0));
    let mut refused = Vec::new();
    // A link has no sign for `greater`, and writes the same rule as a thermometer.
    for kind in KINDS.into_iter().filter(|&kind| kind != "greater") {
        let clues: Vec<_> = solved.true_clue(kind, &mut rng).into_iter().collect();
        let original = solved.puzzle(&clues, &mut rng);
        let link = piped("convert --to fpuzzles", &json!(original).to_string());
        match link.status {
            0 => assert_eq!(json!(puzzle(&link.out)), json!(original), "{kind}: {}", link.err),
            _ => refused.push(kind),
        }
    }
    crate::snapshot!("not_in_f_puzzles", refused.join("\n"));
}

#[test]
fn a_format_that_cannot_hold_the_rules_refuses() {
    for format in ["line", "grid", "csv", "hodoku", "leetcode"] {
        let refused = run(&format!("convert puzzles/killer.json --to {format}"));
        assert!(refused.status == 2 && !refused.out.contains('.') && refused.err.contains("rules"), "{format}");
    }
}

#[test]
fn a_line_that_was_cut_short_is_no_small_board() {
    for length in [36, 64] {
        assert!(refusal(&STUCK_ON_SINGLES[..length]).contains(&length.to_string()));
    }
}

#[test]
fn rules_that_make_no_sense_are_refused_with_their_place() {
    let clue = |clue| json!({ "size": 4, "clues": [{ "kind": "diagonals" }, clue] });
    let rules = [
        json!({ "size": 25 }),
        json!({ "size": 4, "regions": "1112112233443344" }),
        json!({ "size": 4, "colour": "red" }),
        clue(json!({ "kind": "fog" })),
        clue(json!({ "kind": "thermo", "cells": ["r1c1", "r1c5"] })),
        clue(json!({ "kind": "cage", "cells": ["r1c1", "r1c1"], "sum": 3 })),
        clue(json!({ "kind": "white-dot", "cells": ["r1c1"] })),
        clue(json!({ "kind": "sandwich", "cells": ["r1c1", "r1c2"], "sum": 3 })),
        json!({ "size": 4, "clues": vec![json!({ "kind": "odd", "cells": ["r1c1"] }); 401] }),
    ];
    let errors = rules.map(|rules| refusal(&json!({ "puzzle": ".".repeat(16), "rules": rules }).to_string()));
    crate::snapshot!("senseless_rules", errors.join("\n"));
}

//! What a setter is told of a draft, and the variants that are made for them.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use super::{KINDS, generated, small_grids};
use crate::common::program::*;
use crate::common::*;

fn draft(input: &Value) -> Value {
    stepdoku::answer_json("draft", &json!({ "input": input }).to_string(), |_| false).unwrap().parse().unwrap()
}

#[test]
fn a_draft_is_told_what_all_the_grids_that_obey_it_show() {
    let (mut rng, grids, mut statuses) = (Rng::with_seed(1), small_grids(), BTreeSet::new());
    for round in 0..60 {
        let sources = [(); 2].map(|()| rng.choice(&grids).unwrap());
        let clue = |index: usize| {
            sources[usize::from(index > 2 && round % 2 == 0)].true_clue(rng.choice(KINDS).unwrap(), &mut rng)
        };
        let clues: Vec<_> = (0..round % 7 + 1).filter_map(clue).collect();
        let fitting = |kept: &dyn Fn(usize) -> bool| {
            Vec::from_iter(
                grids.iter().filter(|grid| (1..).zip(&clues).all(|(place, clue)| !kept(place) || grid.obeys(clue))),
            )
        };
        let (told, all) =
            (draft(&json!({"puzzle": ".".repeat(16), "rules": {"size": 4, "clues": clues}})), fitting(&|_| true));
        statuses.insert(told["status"].to_string());
        if all.is_empty() {
            let clash: Vec<usize> = serde_json::from_value(told["conflict"]["clues"].clone()).unwrap();
            assert!(fitting(&|place| clash.contains(&place)).is_empty());
            assert!(clash.iter().all(|&spare| !fitting(&|place| place != spare && clash.contains(&place)).is_empty()));
            continue;
        }
        let held =
            |cell: usize| String::from_iter(BTreeSet::from_iter(all.iter().map(|grid| grid.digits[cell].to_string())));
        assert_eq!(told["true_candidates"], Value::from_iter((0..16).map(held)), "{clues:?}");
        if all.len() == 1 {
            let spare = (1..=clues.len()).filter(|&spare| fitting(&|place| place != spare).len() == 1);
            assert_eq!(told["redundant_clues"], Value::from_iter(spare), "{clues:?}");
        }
    }
    assert_eq!(statuses.len(), 3, "{statuses:?}");
}

#[test]
fn a_draft_reads_as_a_setter_would_say_it() {
    let thermo = json!({"kind": "thermo", "cells": ["r1c1", "r1c2", "r1c3"]});
    let cage = |cells: &[&str], sum| json!({"kind": "cage", "cells": cells, "sum": sum});
    let drafts = [
        vec![thermo.clone(), cage(&["r2c1", "r2c2"], 5)],
        vec![thermo, cage(&["r4c1", "r4c2"], 5), cage(&["r1c3", "r2c3"], 3)],
        vec![cage(&["r1c1", "r1c2"], 3), cage(&["r1c3", "r1c4"], 6)],
    ];
    let told =
        drafts.map(|clues| json!({"puzzle": "..............1.", "rules": {"size": 4, "clues": clues}}).to_string());
    let all = piped("solve --all --limit 2", &told[0]);
    crate::snapshot!("drafts", told.map(|text| piped("draft", &text).out).join("\n") + &all.out + &all.err);
}

#[test]
fn lines_and_dots_are_made_by_level_with_few_givens_and_no_tangle() {
    for kinds in ["thermo", "arrow", "whisper", "renban", "white-dot,black-dot", "x,v", "kropki"] {
        let made = json!(generated(&format!("--rules {kinds} --level medium --seed 1"))[0]);
        let rated = records(&piped("rate --json", &made.to_string())).remove(0);
        assert!(rated["level"] == "medium" && rated["effort"].is_number(), "{rated}");
        assert!(made["puzzle"].as_str().unwrap().replace('.', "").len() <= 20);
        let clues = made["rules"]["clues"].as_array().unwrap();
        let cells: Vec<_> =
            clues.iter().filter_map(|clue| clue["cells"].as_array()).flatten().map(Value::to_string).collect();
        assert!(kinds.contains([',', 'k']) || BTreeSet::from_iter(&cells).len() == cells.len(), "{kinds}");
    }
}

#[test]
fn a_symmetric_killer_has_the_turned_twin_of_each_cage() {
    let made = json!(generated("--rules killer --symmetry rotational --level easy --seed 1")[0]);
    let cages = |place: fn(u8) -> u8| {
        let cell = |name: &Value| [1, 3].map(|at| place(name.as_str().unwrap().as_bytes()[at] - b'0'));
        let cage = |clue: &Value| BTreeSet::from_iter(clue["cells"].as_array().unwrap().iter().map(cell));
        BTreeSet::from_iter(made["rules"]["clues"].as_array().unwrap().iter().map(cage))
    };
    assert_eq!(cages(|place| place), cages(|place| 10 - place));
    assert!(puzzle(&made.to_string()).givens().to_string().chars().all(|cell| cell == '.'));
}

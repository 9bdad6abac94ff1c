//! The checker and `verify`, on made-up proofs and on damaged ones.

use fastrand::Rng;
use serde_json::{Value, json};
use stepdoku::{Problem, Record, Request, Solver, Technique, TechniqueSet, Verdict, VerifyError, jobs};

use crate::common::*;

/// A step that removes 1 from r1c1, which may be 1, 3, 5 or 6.
fn removal(lines: Value) -> Value {
    let step = json!({"technique": "x-wing", "eliminations": [{"row": 1, "col": 1, "digit": 1}], "proof": {"version": 1, "lines": lines}});
    json!({"puzzle": STUCK_ON_SINGLES, "steps": [step]})
}

#[test]
fn a_faulty_line_is_named() {
    let suppose = json!({"rule": "suppose", "candidate": "r1c1:1", "holds": true});
    let end = json!({"rule": "end"});
    let swap = |cells: &[&str]| json!({"rule": "swap", "pairs": cells.iter().map(|cell| json!({"cell": cell, "digits": [1, 3]})).collect::<Vec<_>>()});
    for (lines, reason) in [
        (json!([]), "does not show that r1c1 is not 1"),
        (json!([suppose]), "leaves a supposition open"),
        (json!([end]), "line 1 of the proof ends a scope that was never opened"),
        (json!([suppose, end]), "line 2 of the proof ends a scope that met no contradiction"),
        (json!([{"rule": "last", "set": "r2c2", "candidate": "r1c1:5"}]), "not in its set"),
        (json!([{"rule": "last", "set": "r1c1", "candidate": "r1c1:5"}]), "needs r1c1:1 to be ruled out"),
        (json!([{"rule": "gone", "candidates": ["r1c1:3"]}]), "needs r1c1:3 to be ruled out"),
        (json!([{"rule": "count", "bases": [], "covers": ["r1c1"]}]), "more covers than bases"),
        // A filled cell still has its digit.
        (json!([suppose, {"rule": "count", "bases": ["r1c3"], "covers": []}, end]), "needs r1c3:9 to be ruled out"),
        // One base listed twice cannot use up two covers.
        (json!([{"rule": "count", "bases": ["r1c3", "r1c3"], "covers": ["r1c3", "r1c1"]}]), "needs r1c3:9"),
        (json!([suppose, swap(&[]), end]), "none or two"),
        (json!([suppose, swap(&["r1c1", "r1c2"]), end]), "none or two"),
        (json!([suppose, swap(&["r1c1", "r1c1"]), end]), "each of its cells once"),
        (json!(vec![&suppose; 100]), "nested too deeply"),
    ] {
        let told = rejection(&removal(lines.clone())).unwrap_or_default();
        assert!(told.contains(reason), "{lines}: {told:?}");
    }
}

#[test]
fn a_proof_of_another_version_or_of_a_million_lines_is_refused() {
    let mut record = removal(json!([{"rule": "new"}]));
    record["steps"][0]["proof"]["version"] = json!(4);
    assert!(rejection(&record).unwrap().contains("version 4"));
    let long =
        removal(json!(["LINES"])).to_string().replace("\"LINES\"", &vec![r#"{"rule":"end"}"#; 1_000_001].join(","));
    assert!(
        matches!(stepdoku::verify(&long), Ok(Verdict::Rejected { reason, .. }) if reason.contains("more than 1000000"))
    );
}

#[test]
fn cells_are_unfillable_only_in_version_2_and_only_if_every_filling_fails() {
    let told = |version: u32, cells: &[(&str, &[u8])]| {
        let cells: Vec<_> = cells.iter().map(|(cell, digits)| json!({"cell": cell, "digits": digits})).collect();
        let suppose = json!({"rule": "suppose", "candidate": "r1c1:1", "holds": true});
        let mut record = removal(json!([suppose, {"rule": "unfillable", "cells": cells}, {"rule": "end"}]));
        record["steps"][0]["proof"]["version"] = json!(version);
        rejection(&record).unwrap()
    };
    let crowded: [(_, &[u8]); 3] = [("r1c1", &[1, 3]), ("r1c2", &[1, 3]), ("r1c7", &[1, 3])];
    assert!(told(1, &crowded).contains("a rule of version 2"));
    assert!(told(2, &crowded).contains("to be ruled out"));
    assert!(told(2, &crowded[..2]).contains("can be filled"));
    assert!(told(2, &[]).contains("can be filled"));
    assert!(told(2, &[crowded[0], crowded[1], ("r2c7", &[1, 3])]).contains("can be filled"));
    assert!(told(2, &[("r1c1", &[1]), ("r1c1", &[1])]).contains("each of its cells once"));
    assert!(told(2, &[("r1c1", &[0])]).contains("from 1 to 9"));
    let row: Vec<_> = (1..=9).map(|col| format!("r1c{col}")).collect();
    let pigeons: Vec<(_, &[u8])> = row.iter().map(|cell| (cell.as_str(), &[1, 2, 3, 4, 5, 6, 7, 8][..])).collect();
    assert!(told(2, &pigeons).contains("too many fillings"));
}

#[test]
fn stored_traces_of_every_version_still_verify() {
    for line in [
        include_str!("data/traces-v1.jsonl"),
        include_str!("data/traces-v2.jsonl"),
        include_str!("data/traces-v3.jsonl"),
    ]
    .concat()
    .lines()
    {
        assert!(matches!(stepdoku::verify(line), Ok(Verdict::Verified { checked: 1.., .. })));
        assert!(line.parse::<stepdoku::Puzzle>().is_ok());
    }
}

#[test]
fn guesses_are_counted_and_totals_must_agree() {
    let start = puzzle(STUCK_ON_SINGLES);
    let explanation = Solver::new().techniques(TechniqueSet::up_to(Technique::NakedSingle)).explain(&start);
    let honest = serde_json::to_value(Record::new(start, explanation.clone())).unwrap();
    assert!(matches!(verdict(&honest), Verdict::Verified { guesses: 1.., assumed: 0, .. }));
    let forged = |change: &dyn Fn(&mut Value)| {
        let mut record = honest.clone();
        change(&mut record);
        rejection(&record).unwrap_or_default()
    };
    let guess = explanation.unwrap().steps.iter().position(|step| step.technique() == Technique::Guess).unwrap();
    assert!(forged(&|record| record["guesses"] = json!(0)).contains("counts 0 guesses"));
    assert!(forged(&|record| record["solution"] = json!("1".repeat(81))).contains("solution"));
    assert!(forged(&|record| record["steps"][guess]["technique"] = json!("x-wing")).contains("no proof"));
    assert!(forged(&|record| record["steps"][guess]["placements"] = json!([])).contains("one digit"));
    assert!(forged(&|record| record["steps"][1] = record["steps"][0].clone()).contains("no candidate"));
}

#[test]
fn what_a_position_assumes_is_counted_and_must_be_true() {
    let with = |first: &str| json!({"puzzle": STUCK_ON_SINGLES, "cells": format!("{first}{}", &STUCK_ON_SINGLES[1..]), "steps": []});
    assert!(matches!(verdict(&with("5")), Verdict::Verified { assumed: 1, .. }));
    assert!(matches!(stepdoku::verify(&with("1").to_string()), Err(VerifyError::Position(Problem::Mistake { .. }))));
    assert!(matches!(stepdoku::verify(&json!({"puzzle": EASY}).to_string()), Err(VerifyError::Unreadable { .. })));
}

#[test]
fn a_proof_with_one_digit_changed_never_shows_something_false() {
    let (mut rng, mut rejected) = (Rng::with_seed(4), 0);
    for position in stuck_positions(12, 5) {
        let solution = stepdoku::solve(&position).unwrap();
        let steps = Solver::new().techniques("fish,uniqueness,aic,als-xz".parse().unwrap()).steps(&position).unwrap();
        for step in steps.iter().filter(|step| step.placement().is_none()).take(25) {
            // The victim becomes the true digit of its cell, in the proof too, and one more character changes.
            let victim = step.eliminations()[0];
            let truth = stepdoku::Candidate::new(victim.cell, solution.get(victim.cell).unwrap());
            let mut forged = record(&position, "steps", std::slice::from_ref(step));
            forged["steps"][0]["eliminations"] = json!([truth]);
            let mut proof = forged["steps"][0]["proof"]["lines"]
                .to_string()
                .replace(&victim.to_string(), &truth.to_string())
                .into_bytes();
            let digits: Vec<_> = (0..proof.len()).filter(|&index| proof[index].is_ascii_digit()).collect();
            proof[rng.choice(digits).unwrap()] = rng.u8(b'1'..=b'9');
            forged["steps"][0]["proof"]["lines"] = serde_json::from_slice(&proof).unwrap();
            assert!(rejection(&forged).is_some(), "{forged}");
            rejected += 1;
        }
    }
    assert!(rejected > 100);
}

#[test]
fn nothing_is_proved_after_a_guess_that_leaves_no_solution() {
    let wrong = puzzle(&format!("1{}", &STUCK_ON_SINGLES[1..]));
    let step = Solver::new().next_step(&wrong).unwrap().unwrap();
    let guess = json!({"technique": "guess", "placements": [{"row": 1, "col": 1, "digit": 1}]});
    assert!(rejection(&json!({"puzzle": STUCK_ON_SINGLES, "steps": [guess, step]})).unwrap().contains("no solution"));
}

#[test]
fn the_library_writes_the_records_of_steps_and_solve() {
    let mut steps = Request::new(jobs::Steps::default());
    (steps.source.input, steps.techniques.only) = (Some(STUCK_ON_SINGLES.into()), "basics".parse().ok());
    assert!(matches!(verdict(&json!(steps.answer(|_| false).unwrap())), Verdict::Verified { checked: 1.., .. }));
    let mut solve = Request::new(jobs::Solve::default());
    solve.source = steps.source;
    assert_eq!(json!(solve.answer(|_| false).unwrap())["status"], "unique");
}

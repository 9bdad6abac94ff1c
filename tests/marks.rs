//! Pencil marks as people keep them, through the request that every door answers.

use serde_json::{Value, json};
use stepdoku::{Candidate, Cell, Digit, Puzzle};

use crate::common::*;

fn ask(command: &str, request: Value) -> Value {
    serde_json::from_str(&stepdoku::answer_json(command, &request.to_string(), |_| false).unwrap()).unwrap()
}

fn with_marks(position: &Puzzle, is_marked: impl Fn(Candidate) -> bool) -> Value {
    let marks = |cell| {
        let marked = position.candidates(cell).into_iter().filter(|&digit| is_marked(Candidate::new(cell, digit)));
        marked.map(|digit| digit.to_string()).collect::<String>()
    };
    json!({"puzzle": position.givens(), "cells": position.cells(), "candidates": cells().map(marks).to_vec()})
}

fn places_in_box(position: &Puzzle, Candidate { cell, digit, .. }: Candidate) -> Vec<Cell> {
    let block = |cell: Cell| ((cell.row() - 1) / 3, (cell.col() - 1) / 3);
    cells()
        .into_iter()
        .filter(|&other| block(other) == block(cell))
        .filter(|&cell| position.candidates(cell).contains(&digit))
        .collect()
}

#[test]
fn right_box_marks_are_never_a_mistake() {
    for start in rated_within(2.6..7.2).into_iter().step_by(10) {
        for position in plain(&start).iter().step_by(3).map(|step| step.before().without_marks()) {
            let input = with_marks(&position, |marked| places_in_box(&position, marked).len() == 2);
            for marks in [Value::Null, json!("box")] {
                let record = ask("check", json!({"input": input, "marks": marks}));
                assert_eq!((&record["status"], &record["warning"]), (&json!("unique"), &Value::Null), "{input}");
            }
            assert_eq!(rejection(&ask("hint", json!({"input": input}))), None);
        }
    }
}

#[test]
fn a_wrong_pair_is_a_mistake_if_it_is_said_to_be_one_and_otherwise_a_warning() {
    // The 5 of box 1 is in r1c1.
    let input =
        with_marks(&puzzle(STUCK_ON_SINGLES), |marked| ["r2c2:5", "r3c1:5"].contains(&marked.to_string().as_str()));
    let mistakes = json!([{"row": 1, "col": 1, "digit": 5, "kind": "missing-candidate", "by_box": true}]);
    assert_eq!(ask("check", json!({"input": input, "marks": "box"}))["mistakes"], mistakes);
    let hint = ask("hint", json!({"input": input}));
    assert_eq!((&hint["status"], &hint["warning"]["mistakes"]), (&json!("hint"), &mistakes));
    let names_the_cell = [0, 1, 2, 3].map(|level| hint["warning"]["levels"][level].as_str().unwrap().contains("r1c1"));
    assert_eq!(names_the_cell, [false, false, false, true]);
}

#[test]
fn a_crossed_out_truth_does_not_hide_behind_an_unmarked_cell() {
    let is_marked = |marked: Candidate| marked.to_string() != "r1c1:5" && marked.cell.to_string() != "r9c9";
    let record = ask("check", json!({"input": with_marks(&puzzle(STUCK_ON_SINGLES), is_marked)}));
    assert_eq!((&record["status"], &record["mistakes"][0]["digit"]), (&json!("mistake"), &json!(5)));
}

/// The page always names its box marks, and sends the marks that a digit hides.
fn as_the_page_sends(mut record: Value) -> Value {
    record["box_marks"] = json!(vec![""; 81]);
    record
}

#[test]
fn no_number_of_crossed_out_truths_is_excused() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (start, count) in rated_within(2.6..7.2).into_iter().step_by(4).zip((1..=8).cycle()) {
        let (solution, path) = (stepdoku::solve(&start).unwrap(), plain(&start));
        let position = path[rng.usize(..path.len() / 3)].before();
        let mut cells: Vec<_> = cells().into_iter().filter(|&cell| position.candidates(cell).len() > 1).collect();
        rng.shuffle(&mut cells);
        let is_crossed =
            |mark: Candidate| cells[1..=count].contains(&mark.cell) && solution.get(mark.cell) == Some(mark.digit);
        let input = with_marks(&position, |mark| mark.cell != cells[0] && !is_crossed(mark));
        for input in [input.clone(), as_the_page_sends(input)] {
            let record = ask("check", json!({"input": input}));
            assert_eq!(record["mistakes"].as_array().unwrap().len(), count, "{input}");
            assert!(record["mistakes"].as_array().unwrap().iter().all(|mistake| mistake["by_box"].is_null()));
            assert_eq!(record["fits_box_marks"], false);
        }
    }
}

#[test]
fn a_record_with_box_marks_is_not_guessed_at() {
    let start = puzzle(STUCK_ON_SINGLES);
    let pairs = as_the_page_sends(with_marks(&start, |marked| places_in_box(&start, marked).len() == 2));
    let record = ask("check", json!({"input": pairs, "html": true}));
    assert_eq!((&record["status"], &record["fits_box_marks"]), (&json!("mistake"), &json!(true)));
    assert!(record["html"].as_str().unwrap().contains("right as box marks"));
    assert!(stepdoku::check(&puzzle(&pairs.to_string()), 2).problem.is_some(), "the library agrees");
    assert_eq!(ask("check", json!({"input": pairs, "marks": "box"}))["status"], "unique");
}

#[test]
fn marks_that_a_digit_hides_are_no_mistake() {
    // r2c1 is a given 7.
    let mut record = as_the_page_sends(with_marks(&puzzle(STUCK_ON_SINGLES), |_| false));
    for layer in ["candidates", "box_marks"] {
        record[layer][9 + 3] = json!("7");
        for command in ["check", "hint", "steps"] {
            let answer = ask(command, json!({"input": record, "marks": (command == "steps").then_some("candidates")}));
            assert!(answer["status"] != "mistake" && answer["warning"].is_null(), "{answer}");
        }
    }
}

#[test]
fn a_player_without_marks_who_writes_down_what_a_hint_says_moves_on() {
    let mut followed = 0;
    for position in stuck_positions(40, 5).into_iter().map(Puzzle::without_marks) {
        let hint = ask("hint", json!({"input": position, "positions": true}));
        let Some((_, advice)) = hint["step_levels"][0][3].as_str().unwrap().split_once("write down") else { continue };
        let after: Puzzle = serde_json::from_value(hint["steps"][0]["after"].clone()).unwrap();
        let noted = with_marks(&after, |marked| advice.contains(&marked.cell.to_string()));
        let next = ask("hint", json!({"input": noted}));
        assert_ne!(next["steps"][0]["eliminations"], hint["steps"][0]["eliminations"], "{noted}");
        followed += 1;
    }
    assert!(followed > 20);
}

#[test]
fn marks_that_are_the_clues_are_solved_within() {
    for start in rated_within(4.5..7.0).into_iter().step_by(25) {
        let marks = |cell| start.givens().get(cell).map_or_else(|| start.candidates(cell), |given| vec![given]);
        let written = cells().map(|cell| marks(cell).iter().map(Digit::to_string).collect::<String>());
        let request = json!({"input": {"puzzle": ".".repeat(81), "candidates": written.to_vec()}});
        let (solution, explained) = (json!(stepdoku::solve(&start).unwrap()), ask("explain", request.clone()));
        assert_eq!((&explained["solution"], &ask("solve", request.clone())["solution"]), (&solution, &solution));
        assert!(rejection(&explained).is_none() && !explained.to_string().contains("\"swap\""));
        assert_eq!(ask("check", request)["solutions"], 1);
    }
}

#[test]
fn an_emptied_cell_stays_a_contradiction_in_its_record() {
    let record = ask("convert", json!({"input": format!("{STUCK_ON_SINGLES}:111 311 511 611")}));
    assert_eq!(ask("check", json!({"input": record}))["status"], "mistake");
}

#[test]
fn steps_warns_after_a_mistake_and_names_each_effect_once() {
    let wrong = ask("steps", json!({"input": STUCK_ON_SINGLES, "progress": format!("1{}", ".".repeat(80))}));
    assert_eq!(wrong["warning"]["mistakes"][0]["kind"], "wrong-digit");
    let listed =
        ask("steps", json!({"input": include_str!("../puzzles/stuck.txt"), "fields": "placements,eliminations"}));
    let effects: std::collections::HashSet<_> =
        listed["available"].as_array().unwrap().iter().map(Value::to_string).collect();
    assert_eq!((effects.len(), &listed["warning"]), (listed["available"].as_array().unwrap().len(), &Value::Null));
}

#[test]
fn verify_reads_a_record_as_every_other_command_does() {
    let mut record = ask("hint", json!({"input": EASY}));
    record["board"] = record.as_object_mut().unwrap().remove("puzzle").unwrap();
    let twice = record["steps"][0]["placements"][0].clone();
    record["steps"][0]["placements"].as_array_mut().unwrap().push(twice);
    assert_eq!(ask("verify", json!({"input": record}))["status"], "verified");
}

#[test]
fn box_marks_with_a_few_cells_written_out_are_no_mistake_and_are_used() {
    let mut tried = 0;
    for start in rated_within(2.6..5.0).into_iter().step_by(5) {
        let path = plain(&start);
        let Some(step) = path.iter().find(|step| step.placement().is_none()) else { continue };
        let (before, victim) = (step.before(), step.eliminations()[0]);
        let is_marked = |marked: Candidate| match marked.cell == victim.cell {
            true => marked != victim,
            false => places_in_box(&before, marked).len() == 2,
        };
        let hint = ask("hint", json!({"input": with_marks(&before, is_marked)}));
        if hint["notes"][0].as_str().is_some_and(|note| note.contains("logic confirms")) {
            let left =
                hint["candidates"][usize::from(victim.cell.row() * 9 + victim.cell.col() - 10)].as_str().unwrap();
            assert!(!left.contains(&victim.digit.to_string()), "{hint}");
            assert_eq!(rejection(&hint), None);
            tried += 1;
        }
    }
    assert!(tried >= 5, "{tried}");
}

#[test]
fn a_lone_digit_in_braces_is_a_pencil_mark() {
    let cell =
        |(index, symbol)| ["{5}", "{13}"].get(index).map_or(format!("{symbol}"), |marks: &&str| (*marks).to_owned());
    let cells: Vec<String> = STUCK_ON_SINGLES.chars().enumerate().map(cell).collect();
    let record =
        ask("convert", json!({"input": cells.chunks(9).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")}));
    assert_eq!(record["puzzle"], json!(puzzle(STUCK_ON_SINGLES).givens()));
    assert_eq!(record["candidates"].as_array().unwrap()[..3], [json!("5"), json!("13"), json!("")]);
}

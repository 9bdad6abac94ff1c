//! Boards of 12x12 and 16x16.
#![cfg(feature = "wide")]

use serde_json::{Value, json};
use stepdoku::{Puzzle, Solver};

use crate::common::program::*;
use crate::common::*;

fn rows() -> Vec<Value> {
    include_str!("data/large.jsonl").lines().map(|line| line.parse().unwrap()).collect()
}

fn from_solo(row: &Value) -> Puzzle {
    puzzle(row["solo"].as_str().unwrap())
}

fn sixteen() -> Puzzle {
    from_solo(rows().iter().find(|row| row["group"] == "16x16").unwrap())
}

/// Its cells, with a name for each digit.
fn spelled(large: &Puzzle, name: fn(u8) -> String) -> Vec<String> {
    large.givens().cells().map(|cell| large.givens().get(cell).map_or(".".into(), |digit| name(digit.get()))).collect()
}

fn hex(value: u8) -> String {
    format!("{:X}", value - 1)
}

#[test]
fn every_step_is_proved_and_true() {
    for row in rows() {
        let large = from_solo(&row);
        assert_eq!(
            (json!(large.givens()), json!(stepdoku::solve(&large).unwrap())),
            (row["puzzle"].clone(), row["solution"].clone())
        );
        assert_replays(&large, &Solver::new().guess(false).explain(&large).map(|path| path.steps).unwrap());
        assert_replays(&large, &Solver::new().hint(&large).unwrap().steps);
    }
}

#[test]
fn each_kind_of_symbols_is_read_in_each_form_and_written_back() {
    let large = sixteen();
    let names: [fn(u8) -> String; 3] = [hex, |value| value.to_string(), |value| char::from(b'@' + value).into()];
    for cells in names.map(|name| spelled(&large, name)) {
        let joined = |gap: &str| Vec::from_iter(cells.chunks(16).map(|row| row.join(gap)));
        let heading = Vec::from_iter((1..=16).map(|number| number.to_string())).join(" ");
        let forms = [
            cells.join(" "),
            format!("{heading}\n{}", joined(" ").join("\n")),
            joined(",").join("\r\n").replace('.', ""),
            json!(Vec::from_iter(cells.chunks(16))).to_string(),
        ];
        for form in forms {
            assert_eq!(puzzle(&form).givens(), large.givens(), "{form}");
            for format in ["line", "grid", "json", "leetcode"] {
                assert_eq!(
                    puzzle(&piped(&format!("convert --to {format}"), &form).out),
                    puzzle(&form),
                    "{format}: {form}"
                );
            }
        }
    }
}

#[test]
fn a_large_board_reads_in_eighty_columns_and_in_its_own_symbols() {
    let large = sixteen();
    let [in_hex, in_numbers] = [spelled(&large, hex).concat(), spelled(&large, |value| value.to_string()).join(" ")];
    let asked = [
        ("hint -l 4", in_hex.clone()),
        ("why --cell r1c2 --digit 0", in_hex.clone()),
        ("steps --only hidden-pair --limit 1 --draw all", in_numbers),
        ("why --cell r1c2 --digit 12", in_hex.clone()),
        ("convert", in_hex.replace('0', ".")),
        ("convert", in_hex.replacen('.', "G", 1)),
        (
            "convert",
            json!({"puzzle": large.givens(), "rules": {"size": 16, "clues": [{"kind": "odd", "cells": ["r1c2"]}]}})
                .to_string(),
        ),
    ];
    let told = asked.map(|(command, input)| piped(command, &input)).map(|run| run.out + &run.err);
    crate::snapshot!("large", told.join("\n"));
    assert_eq!(told[..3].iter().flat_map(|text| text.lines()).find(|line| line.chars().count() > 80), None);
}

#[test]
fn large_puzzles_are_made_by_level_and_bound_in_a_book() {
    let made = run("generate --size 12 --level hard --rules diagonals --count 2 --seed 1").out;
    assert!(
        records(&piped("rate --json", &made)).iter().map(|rated| &rated["level"]).eq(&[json!("hard"), json!("hard")])
    );
    let request = json!({"input": made}).to_string();
    let book: Value = stepdoku::answer_json("book", &request, |_| false).unwrap().parse().unwrap();
    assert_eq!(book["book"].as_str().unwrap().matches("<svg").count(), 4);
    assert!(run("generate --size 12 --rules killer").err.contains("above 9x9"));
}

#[test]
fn a_position_that_is_printed_reads_back_whatever_its_name() {
    let mut record = json!(sixteen());
    record["name"] = "16x16".into();
    let after = piped("hint --apply 1", &record.to_string());
    assert_eq!(records(&piped("convert --json", &after.out))[0]["name"], "16x16", "{}", after.out);
}

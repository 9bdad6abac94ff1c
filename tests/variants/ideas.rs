//! The ways in that people use, on boards that have only what each needs, and how a killer is told.

use fastrand::Rng;
use serde_json::{Value, json};
use stepdoku::{Puzzle, Solver, Step, Technique};

use super::generated;
use crate::common::program::*;
use crate::common::*;

/// Givens as `r7c9=3`, and clues as `cage 5 r1c1 r1c2`.
fn board(givens: &str, clues: &[&str]) -> Puzzle {
    let clue = |text: &&str| {
        let (cells, rest): (Vec<_>, Vec<_>) =
            text.split(' ').partition(|word| word.len() == 4 && word.starts_with('r'));
        json!({"kind": rest[0], "cells": cells, "sum": rest.get(1).map(|sum| sum.parse::<u32>().unwrap())})
    };
    let mut grid = stepdoku::Grid::EMPTY;
    for (cell, digit) in givens.split_whitespace().filter_map(|given| given.split_once('=')) {
        grid.set(cell.parse().unwrap(), digit.parse().ok());
    }
    puzzle(&json!({"puzzle": grid, "rules": {"clues": Vec::from_iter(clues.iter().map(clue))}}).to_string())
}

/// All that a technique removes once the first marks are made, each with a proof that holds.
fn removed_by(technique: Technique, mut position: Puzzle) -> Vec<String> {
    let first = Solver::new().techniques("first-marks,clue-pairs".parse().unwrap());
    while let Some(step) = first.steps(&position).unwrap().first() {
        position.apply(step).unwrap();
    }
    let steps = Solver::new().techniques(technique.into()).steps(&position).unwrap();
    assert_eq!(rejection(&record(&position, "available", &steps)), None);
    steps.iter().flat_map(Step::eliminations).map(|victim| victim.to_string()).collect()
}

#[test]
fn each_idea_finds_what_a_person_does_and_spares_the_rest() {
    use Technique::*;
    let dots = ["white-dot r1c1 r1c2", "white-dot r1c3 r1c4", "white-dot r1c5 r1c6", "white-dot r1c7 r1c8"];
    let arrows = ["arrow r1c4 r1c3 r1c2", "arrow r2c4 r2c3 r2c2", "arrow r3c4 r3c3 r3c2"];
    let whispers = ["whisper r7c1 r7c2", "whisper r7c7 r7c8", "whisper r7c4 r6c5 r7c6"];
    let cases: [(_, _, &[&str], _, _); 8] = [
        (DigitCount, "", &["cage 5 r1c1 r1c2", "cage 6 r1c4 r1c5"], "r1c9:1 r1c9:2", "r1c9:3"),
        (Parity, "", &dots, "r1c9:2 r1c9:8", "r1c9:5"),
        (Polarity, "r7c9=3", &whispers, "r7c4:1 r6c5:9", "r7c4:9"),
        (LinkedClues, "", &["black-dot r4c6 r5c6", "black-dot r5c6 r6c6"], "r5c6:3 r5c6:8 r9c6:2 r9c6:4", "r9c6:1"),
        (CombinedCages, "", &["cage 5 r1c1 r1c2", "cage 7 r1c4 r1c5"], "r1c4:3 r1c9:1", "r1c9:3"),
        (JointBounds, "", &arrows, "r1c4:3 r3c4:3", "r1c4:4"),
        (EqualCells, "r1c4=2 r1c6=3 r2c4=4 r2c6=5", &["palindrome r5c5 r4c4 r3c3"], "r5c5:1 r3c3:1", "r4c4:1"),
        (HouseSums, "", &["cage 36 r1c1 r1c2 r1c3 r2c1 r2c2 r2c3", "arrow r3c4 r3c3 r3c2"], "r3c1:9 r3c4:9", "r3c4:8"),
    ];
    for (technique, givens, clues, gone, spared) in cases {
        let removed = removed_by(technique, board(givens, clues));
        let gone = gone.split(' ').filter(|victim| !removed.iter().any(|own| own == victim));
        assert_eq!(Vec::from_iter(gone), [""; 0], "{technique}: {removed:?}");
        assert!(!removed.iter().any(|own| own == spared), "{technique}");
    }
}

#[test]
fn a_balance_with_any_number_changed_never_removes_a_true_digit() {
    let mut rng = Rng::with_seed(1);
    for technique in [Technique::DigitCount, Technique::JointBounds, Technique::HouseSums, Technique::SetEquivalence] {
        let position = puzzle(technique.lesson().example);
        let step = Solver::new().techniques(technique.into()).next_step(&position).unwrap().unwrap();
        let (victim, solution) = (step.eliminations()[0], stepdoku::solve(&position).unwrap());
        let truth = stepdoku::Candidate::new(victim.cell, solution.get(victim.cell).unwrap());
        let honest = record(&position, "steps", &[step]);
        for _ in 0..200 {
            let mut proof =
                honest["steps"][0]["proof"].to_string().replace(&victim.to_string(), &truth.to_string()).into_bytes();
            let digits = Vec::from_iter((0..proof.len()).filter(|&index| proof[index].is_ascii_digit()));
            proof[rng.choice(digits).unwrap()] = rng.u8(b'1'..=b'9');
            let mut forged = honest.clone();
            forged["steps"][0]["eliminations"] = json!([truth]);
            forged["steps"][0]["proof"] = serde_json::from_slice::<Value>(&proof).unwrap();
            assert!(rejection(&forged).is_some(), "{forged}");
        }
        let mut older = honest;
        older["steps"][0]["proof"]["version"] = json!(2);
        assert!(rejection(&older).unwrap().contains("a rule of version 3"));
    }
}

#[test]
fn a_killer_opens_once_goes_for_its_first_digit_and_works_out_each_sum_once() {
    let mut recalled = 0;
    for killer in generated("--rules killer --count 12 --seed 3") {
        let (steps, hint) = (Solver::new().explain(&killer).unwrap().steps, Solver::new().hint(&killer).unwrap());
        assert!(steps.iter().filter(|step| step.technique() == Technique::FirstMarks).count() <= 1);
        assert!(hint.more() || steps.iter().position(|step| step.placement().is_some()).unwrap() <= hint.steps.len());
        let openings = steps.iter().map(|step| step.text().split(". ").next().unwrap().to_owned());
        let mut sums: Vec<_> = openings.inspect(|text| recalled += usize::from(text.starts_with("As found"))).collect();
        sums.retain(|text| text.starts_with("The cages "));
        assert_eq!(sums.len(), std::collections::BTreeSet::from_iter(&sums).len(), "{sums:#?}");
        let costliest = steps.iter().max_by(|a, b| a.cost().total_cmp(&b.cost())).unwrap();
        assert_ne!(costliest.technique(), Technique::NakedSingle);
    }
    assert!(recalled > 0);
}

#[test]
fn a_long_hint_gives_its_start_and_says_so() {
    let run = run("hint tests/data/long-hint.json --json");
    let hint = &records(&run)[0];
    assert_eq!((run.status, &hint["more"], rejection(hint)), (0, &json!(true), None));
    assert!(hint["steps"].as_array().unwrap().len() <= 25 && hint["levels"][1].as_str().unwrap().contains("is long"));
}

#[test]
fn two_clues_from_one_cell_have_two_names() {
    let position = board("", &["arrow r1c4 r1c3 r1c2", "arrow r1c4 r2c3 r2c2", "arrow r1c4 r3c3 r3c2"]);
    let text = Solver::new().techniques(Technique::JointBounds.into()).steps(&position).unwrap()[0].text();
    assert!(text.contains("from r1c4 through r1c2") && text.contains("from r1c4 through r2c2"), "{text}");
}

#[test]
fn regions_keep_the_numbers_that_the_user_gave_them() {
    let mut jigsaw = json!(puzzle(include_str!("../../puzzles/jigsaw.json")));
    let explained = |jigsaw: &Value| records(&piped("explain --json", &jigsaw.to_string())).remove(0);
    let mut stored = explained(&jigsaw);
    let turned = |label: char| char::from(b'1' + b'6' - label as u8);
    let map: String = jigsaw["rules"]["regions"].as_str().unwrap().chars().map(turned).collect();
    jigsaw["rules"]["regions"] = json!(map);
    let record = explained(&jigsaw);
    assert_eq!((&record["rules"]["regions"], rejection(&record)), (&json!(map), None));
    let houses =
        record["steps"].as_array().unwrap().iter().flat_map(|step| step["highlight"]["houses"].as_array().unwrap());
    let regions: Vec<_> = houses.filter(|house| house["kind"] == "region").collect();
    let label = |cell: stepdoku::Cell| map.as_bytes()[usize::from(6 * (cell.row() - 1) + cell.col() - 1)] - b'0';
    assert!(!regions.is_empty());
    assert!(regions.iter().all(|house| house["number"] == label(house["cells"][0].as_str().unwrap().parse().unwrap())));
    // Version 2 counts regions by their first cells, whatever the map calls them.
    stored["rules"]["regions"] = json!(map);
    assert_eq!(rejection(&stored), None);
}

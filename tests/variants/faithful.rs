//! No rule is lost on the way in or out, so that no answer is for another puzzle.

use serde_json::{Value, json};
use stepdoku::{Problem, Puzzle, Reader, Solver};

use super::generated;
use crate::common::program::*;
use crate::common::*;

fn refusal(text: &str) -> String {
    let entries: Vec<_> = Reader::new(text.as_bytes()).collect();
    assert!(entries.iter().all(Result::is_err), "a puzzle was read in {text}");
    entries[0].as_ref().unwrap_err().to_string()
}

fn converted(puzzle: &str, options: &str) -> String {
    let done = piped(&format!("convert {options}"), puzzle);
    assert_eq!(done.status, 0, "{}", done.err);
    done.out
}

fn unpacked(link: &str) -> Value {
    let units = lz_str::decompress_from_base64(link.trim().split_once("load=").unwrap().1).unwrap();
    String::from_utf16_lossy(&units).parse().unwrap()
}

/// An f-puzzles file with `EASY` and these fields.
fn fpuzzles(fields: Value) -> String {
    let mut file = unpacked(&converted(EASY, "--to fpuzzles"));
    file.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    file.to_string()
}

#[test]
fn a_rule_beside_the_puzzle_is_refused_by_its_key() {
    let rules = [
        ("clues", json!([{"kind": "anti-knight"}])),
        ("thermos", json!([["r1c1", "r1c2"]])),
        ("Arrows", json!([["r1c1", "r1c2"]])),
        ("anti_knight", json!(true)),
        ("isDiagonal", json!(1)),
        ("killerCages", json!([{"sum": 3}])),
    ];
    for (key, value) in rules {
        assert!(refusal(&json!({"puzzle": EASY, key: value}).to_string()).contains(key), "{key}");
    }
    assert!(refusal(&json!({"puzzle": EASY, "metadata": {"antiking": true}}).to_string()).contains("antiking"));
    assert!(refusal(&format!("puzzle,anti-knight\n{EASY},yes")).contains("antiknight"));
    let harmless = json!({"puzzle": EASY, "clues": 25, "thermos": [], "antiknight": false, "ranking": 3});
    assert_eq!(puzzle(&harmless.to_string()), puzzle(EASY));
}

#[test]
fn the_metadata_of_f_puzzles_has_rules_and_prose() {
    let read = json!(puzzle(&fpuzzles(json!({"metadata": {"antiknight": true, "rules": "No ones on the rim."}}))));
    assert_eq!(
        (&read["rules"]["clues"], &read["prose"]),
        (&json!([{"kind": "anti-knight"}]), &json!("No ones on the rim."))
    );
    assert!(refusal(&fpuzzles(json!({"metadata": {"norowcol": true}}))).contains("norowcol"));
}

#[test]
fn constraints_take_their_puzzle_with_them() {
    let rows = converted(EASY, "--to grid");
    let texts = [
        format!("{EASY}\n\n.AntiKnight\n"),
        format!("{rows}\n.AntiKnight\n.Thermo~R1C1~R1C2\n"),
        format!(".AntiKnight\n{EASY}\n"),
        format!(".AntiKnight\n{rows}"),
        format!("{EASY} .AntiKnight"),
        ".AntiKnight.~R1C1_3".to_owned(),
        include_str!("../data/faults/map-in-link.txt").to_owned(),
    ];
    texts.iter().for_each(|text| assert!(refusal(text).contains("Interactive Sudoku Solver"), "{text}"));
    assert_eq!(puzzle(&format!("Made with .NET ...Enjoy.\n{EASY}")).givens(), puzzle(EASY).givens());
}

#[test]
fn a_jigsaw_that_is_drawn_with_lines_has_its_regions() {
    let drawn = include_str!("../data/faults/drawn-jigsaw.txt");
    assert!(stepdoku::solve(&puzzle(drawn)).unwrap().to_string().starts_with("712546398693182457"));
    assert!(refusal(&drawn.replacen(" | .   .   .   .   . |", "   .   .   .   .   . |", 1)).contains("walls"));
    for jigsaw in (5..=9).flat_map(|size| generated(&format!("--size {size} --rules jigsaw --count 6 --seed 1"))) {
        let shown = piped("explain --only full-house --no-guess", &json!(jigsaw).to_string()).out;
        let frame = shown.lines().skip(1).take(2 * jigsaw.rules().size() + 1).map(|line| &line[6..]);
        let frame = frame.collect::<Vec<_>>().join("\n");
        assert_eq!(frame.parse::<Puzzle>().as_ref(), Ok(&jigsaw), "\n{frame}");
    }
}

#[test]
fn a_table_of_ratings_reads_back_and_a_line_is_refused() {
    let killer = include_str!("../../puzzles/killer.json");
    assert_eq!(puzzle(&piped("rate --csv", killer).out), puzzle(killer));
    assert!(refusal(&piped("rate", killer).out).contains("cage"));
}

#[test]
fn puzzles_whose_prose_or_drawings_differ_are_no_copies() {
    let circle = |cell| json!({"circle": [{"cells": [cell]}]});
    let fields = [json!({"ruleset": "One"}), json!({"ruleset": "Two"}), circle("R1C1"), circle("R1C2"), json!({})];
    let all = fields.map(fpuzzles).join("\n");
    let kept = piped("dedupe", &format!("{all}\n{all}")).out;
    assert_eq!((kept.lines().count(), piped("dedupe", &kept).out), (5, kept.clone()));
    assert!(kept.contains("Two"));
}

#[test]
fn a_closed_region_sum_line_counts_each_cell_once_and_joins_its_ends() {
    let line = |cells: &str| json!({"kind": "region-sum", "cells": cells.split(' ').collect::<Vec<_>>()});
    let record = json!({"puzzle": EASY, "rules": {"clues": [line("r1c3 r1c4 r2c4 r2c3 r2c2 r1c3")]}});
    assert_eq!(json!(puzzle(&record.to_string()))["rules"]["clues"], json!([line("r2c3 r2c2 r1c3 r1c4 r2c4")]));
    let link = json!(puzzle(include_str!("../data/faults/closed-region-sum.txt")));
    assert_eq!(link["rules"]["clues"], json!([line("r3c3 r3c4 r4c4 r4c3")]));
}

#[test]
fn a_board_whose_regions_are_its_rows_survives_f_puzzles() {
    let record =
        json!({"puzzle": format!("{:.<25}", 12), "rules": {"size": 5, "regions": "1111122222333334444455555"}});
    assert_eq!(json!(puzzle(&converted(&record.to_string(), "--to fpuzzles"))), json!(puzzle(&record.to_string())));
}

#[test]
fn a_puzzle_must_have_the_solution_that_it_came_with() {
    let (right, other) = (stepdoku::solve(&puzzle(EASY)).unwrap(), stepdoku::solve(&puzzle(STUCK_ON_SINGLES)).unwrap());
    let part = format!("{:.<81}", &right.to_string()[1..2]);
    let misread = [
        include_str!("../data/faults/another-solution.json").to_owned(),
        json!({"puzzle": EASY, "solution": other}).to_string(),
        format!("quizzes,solutions\n{EASY},{other}"),
        fpuzzles(json!({"metadata": {"solution": part}})),
    ];
    for text in misread {
        assert!(matches!(Solver::new().hint(&puzzle(&text)), Err(Problem::Misread { .. })), "{text}");
        for command in ["solve", "steps", "rate", "check"] {
            let done = piped(&format!("{command} --json"), &converted(&text, "--json"));
            assert_eq!((done.status, &records(&done)[0]["status"]), (1, &json!("misread")), "{command}");
        }
        assert_eq!(records(&piped("solve --json", &piped("rate --csv", &text).out))[0]["status"], "misread");
    }
    assert!(piped("convert --to line", &format!("quizzes,solutions\n{EASY},{other}")).err.contains("stated solution"));
    assert_eq!(piped("solve", &format!("quizzes,solutions\n{EASY},{right}")).status, 0);
}

#[test]
fn a_link_draws_its_lines_and_states_its_rules() {
    let clues =
        ["whisper", "renban", "region-sum"].map(|kind| json!({"kind": kind, "cells": ["r1c3", "r1c4", "r1c5"]}));
    let record = json!({"puzzle": EASY, "rules": {"clues": clues}, "prose": "Good luck."}).to_string();
    let file = unpacked(&converted(&record, "--to fpuzzles"));
    let drawn: Vec<_> = file["line"].as_array().unwrap().iter().map(|line| &line["outlineC"]).collect();
    assert_eq!(drawn, ["#67F067", "#F067F0", "#2ECBFF"]);
    crate::snapshot!("ruleset", file["ruleset"].as_str().unwrap());
    for language in ["en", "ja"] {
        let read = puzzle(&converted(&record, &format!("--to fpuzzles --lang {language}")));
        assert_eq!((read.prose(), &json!(read)["drawings"]), (Some("Good luck."), &Value::Null));
    }
}

#[test]
fn a_setters_pencil_marks_stay_the_setters() {
    let link = include_str!("../data/faults/given-pencil-marks.txt");
    let rewritten = unpacked(&converted(&converted(link, "--json"), "--to fpuzzles"));
    assert_eq!(rewritten["grid"][1][1], json!({"givenPencilMarks": [2, 3]}));
    assert!(!rewritten.to_string().contains("centerPencilMarks"));
    let count = |options| records(&piped(options, link))[0]["solutions"].clone();
    assert_eq!(count("check --json --marks ignore"), count("check --json"));
    assert_eq!(piped("convert --to grid", link).status, 2);
}

#[test]
fn a_position_is_not_written_without_its_candidates() {
    let done = run("generate --needs x-wing --at-step --to line --seed 1");
    assert!(done.status == 2 && done.out.is_empty() && done.err.contains("candidates"), "{}", done.err);
}

#[test]
fn a_book_letters_the_pieces_of_a_cage() {
    let solution = stepdoku::solve(&puzzle(EASY)).unwrap();
    let sum: u8 = ["r1c1", "r1c5"].map(|cell| solution.get(cell.parse().unwrap()).unwrap().get()).iter().sum();
    let record = json!({"puzzle": EASY, "rules": {"clues": [{"kind": "cage", "cells": ["r1c1", "r1c5"], "sum": sum}]}});
    let book = stepdoku::answer_json("book", &json!({"input": record, "svg": true}).to_string(), |_| false).unwrap();
    let book: Value = book.parse().unwrap();
    assert_eq!(book["pictures"][0][0].as_str().unwrap().matches(">a</text>").count(), 2);
    assert!(book["book"].as_str().unwrap().contains("same small letter"));
}

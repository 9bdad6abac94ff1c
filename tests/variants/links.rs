//! SudokuPad's links, whose rules are drawings and words, and rules that are known in part.

use fastrand::Rng;
use serde_json::{Value, json};
use stepdoku::Reader;

use super::{KINDS, generated, solutions};
use crate::common::program::*;
use crate::common::*;

const FOG: &str = include_str!("../data/links/fog.txt");
const LINE_OF_NO_KIND: &str = include_str!("../data/links/line-of-no-kind.txt");

fn answer(command: &str, input: &str) -> Value {
    records(&piped(&format!("{command} --json"), input)).remove(0)
}

fn unpacked(link: &str) -> Value {
    let code = percent_encoding::percent_decode_str(link.trim().split_once("/scl").unwrap().1).decode_utf8_lossy();
    String::from_utf16_lossy(&lz_str::decompress_from_base64(&code).unwrap()).parse().unwrap()
}

fn packed(puzzle: &impl ToString) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&puzzle.to_string()))
}

/// What SudokuPad's own tools would keep of our link: the drawings and the words.
fn drawn(record: &Value) -> Value {
    let mut file = unpacked(answer("convert --to sudokupad", &record.to_string())["text"].as_str().unwrap());
    file["metadata"].as_object_mut().unwrap().remove("stepdoku").unwrap();
    file
}

fn made(wishes: &str) -> Value {
    json!(generated(&format!("{wishes} --level easy --seed 1"))[0])
}

#[test]
fn every_kind_comes_back_from_our_link_and_is_solved_from_its_drawing() {
    let (mut rng, solved) = (Rng::with_seed(1), solutions(6, 1).remove(0));
    for kind in KINDS {
        let clue = solved.true_clue(kind, &mut rng).unwrap();
        let record = json!(solved.puzzle(&[clue], &mut rng));
        let link = answer("convert --to sudokupad", &record.to_string());
        assert_eq!(json!(puzzle(link["text"].as_str().unwrap()).rules()), record["rules"], "{kind}");
        let read = answer("solve", &packed(&drawn(&record)));
        assert_eq!(read["solution"], answer("solve", &record.to_string())["solution"], "{kind}");
    }
}

#[test]
fn a_link_is_read_on_every_host_and_with_its_slashes_collapsed() {
    let record = made("--rules thermo");
    let titled = |number: usize| {
        let mut file = drawn(&record);
        file["metadata"]["title"] = json!((0..number).map(|count| count.to_string()).collect::<String>());
        packed(&file)
    };
    let link = (1..).map(titled).find(|link| link.matches("//").count() > 1).unwrap();
    let code = link.split_once("/scl").unwrap().1;
    for start in ["sudokupad.app/scl", "app.crackingthecryptic.com/sudoku/ctc", "sudokupad.app/?puzzleid=scl"] {
        let read = puzzle(&format!("https://{start}{}", code.replace("//", "/")));
        assert_eq!(stepdoku::solve(&read), stepdoku::solve(&puzzle(&record.to_string())), "{start}");
    }
}

#[test]
fn a_clue_that_the_solution_breaks_refuses_the_link() {
    let mut file = drawn(&made("--rules killer"));
    file["cages"][0]["value"] =
        json!((file["cages"][0]["value"].to_string().trim_matches('"').parse::<u32>().unwrap() + 1).to_string());
    let refused = piped("hint", &packed(&file));
    assert!(refused.status == 2 && refused.out.is_empty(), "{}", refused.out);
}

#[test]
fn a_sentence_may_forbid_repeats_on_its_line_too() {
    let line = ["r3c3", "r3c4", "r4c5", "r5c5"];
    let record = json!({"puzzle": ".".repeat(81), "rules": {"clues": [{"kind": "whisper", "cells": line}]}});
    for (rest, cages) in [("", 0), (" and digits do not repeat", 1), (", and cannot repeat", 1)] {
        let mut file = drawn(&record);
        file["metadata"] = json!({"rules": format!("On the green line, neighbours differ by at least 5{rest}.")});
        let read = answer("convert", &packed(&file));
        let kinds =
            |kind| read["rules"]["clues"].as_array().unwrap().iter().filter(|clue| clue["kind"] == kind).count();
        assert_eq!((kinds("whisper"), kinds("cage")), (1, cages), "{rest}");
    }
}

#[test]
fn rules_known_in_part_find_mistakes_and_give_true_steps() {
    let read = answer("convert", LINE_OF_NO_KIND);
    assert_eq!((&read["in_part"], read["unread_lines"].as_array().unwrap().len()), (&json!(true), 1));
    let mut wrong = read.clone();
    let (givens, solution) = (read["puzzle"].as_str().unwrap(), read["stated_solution"].as_str().unwrap());
    let open = givens.find('.').unwrap();
    wrong["cells"] = json!(givens.replacen('.', if &solution[open..=open] == "1" { "2" } else { "1" }, 1));
    assert_eq!(answer("check", &wrong.to_string())["status"], "mistake");
    let hint = answer("hint", LINE_OF_NO_KIND);
    assert_eq!((&hint["status"], rejection(&hint)), (&json!("hint"), None));
    crate::snapshot!(
        "in_part",
        transcript(&["check tests/data/links/line-of-no-kind.txt", "hint tests/data/links/fog.txt"])
    );
}

#[test]
fn a_hint_uses_what_the_fog_hides_only_when_told_to() {
    assert_eq!(answer("hint", FOG)["status"], "stuck");
    assert_eq!(answer("hint --fog lift", FOG)["status"], "hint");
    assert_eq!(answer("hint --reveal", FOG)["steps"][0]["technique"], "guess");
    let mut wider = answer("convert", FOG);
    wider["fog"]["lit"] = json!(cells()[..72]);
    let hint = answer("hint", &wider.to_string());
    assert_eq!((&hint["status"], rejection(&hint)), (&json!("hint"), None));
}

#[test]
fn cages_and_regions_as_text_are_one_puzzle_each() {
    let killer = "491278356625391487873465192936157248782943561154826739548719623367582914219634875";
    let classic = "342651879751849236698327154813274695264593718975186342139468527426735981587912463";
    let files = [
        ("sums-then-map.txt", killer),
        ("map-then-sums.txt", killer),
        ("map-and-sums.csv", killer),
        ("typed-by-hand.json", killer),
        ("size-header.txt", classic),
        ("puzz-link.txt", classic),
        ("scf.txt", classic),
    ];
    for (name, solution) in files {
        let solved = run(&format!("solve tests/data/faults/{name}"));
        assert_eq!((solved.status, solved.out.trim()), (0, solution), "{name}");
    }
}

#[test]
fn a_payload_too_deep_or_too_large_is_refused_and_a_damaged_one_never_panics() {
    for hostile in ["[".repeat(5000), format!(r#"{{"id":"{}"}}"#, "a".repeat(3 << 20))] {
        assert!(packed(&hostile).parse::<stepdoku::Puzzle>().is_err());
    }
    let mut rng = Rng::with_seed(1);
    let files =
        ["--size 6 --rules arrow,x,v", "--size 6 --rules killer,jigsaw"].map(|wish| drawn(&made(wish)).to_string());
    let pieces = ["", "-1", "0", "99", "1e308", "[", "]", "[]", "{}", "null", "\"\"", ",", ".5", "'"];
    for _ in 0..300 {
        let mut text = files[rng.usize(..files.len())].clone();
        let numbers: Vec<_> = text.match_indices(|symbol: char| symbol.is_ascii_digit()).map(|(at, _)| at).collect();
        let at = numbers[rng.usize(..numbers.len())];
        text.replace_range(at..=at, pieces[rng.usize(..pieces.len())]);
        assert_eq!(Reader::new(packed(&text).as_bytes()).count(), 1, "{text}");
    }
}

//! Making, sifting and printing many puzzles.

use std::collections::BTreeSet;
use std::fs;

use fastrand::Rng;
use serde_json::Value;

use crate::common::program::*;
use crate::common::*;

fn made(wishes: &str) -> String {
    let made = run(&format!("generate {wishes}"));
    assert_eq!(made.status, 0, "{}", made.err);
    made.out
}

fn field(command: &str, puzzles: &str, name: &str) -> Vec<Value> {
    records(&piped(&format!("{command} --json"), puzzles)).into_iter().map(|mut record| record[name].take()).collect()
}

#[test]
fn one_seed_draws_other_grids_for_other_wishes() {
    let puzzles = ["easy", "medium", "hard"].map(|level| made(&format!("--level {level} --count 4 --seed 1"))).concat();
    assert_eq!(field("solve", &puzzles, "solution").iter().map(Value::to_string).collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn ranges_and_restrictions_are_kept() {
    let puzzles = made("--se 4.2..6.6 --clues 24..27 --without uniqueness --count 4 --seed 1");
    for line in puzzles.lines() {
        assert!((24..=27).contains(&line.matches(|symbol| ('1'..='9').contains(&symbol)).count()), "{line}");
    }
    let ratings = field("rate --scale se", &puzzles, "se");
    assert!(
        ratings.len() == 4 && ratings.iter().all(|se| (4.2..=6.6).contains(&se["er"].as_f64().unwrap())),
        "{ratings:?}"
    );
}

#[test]
fn hard_puzzles_spread_over_their_level() {
    let hardest = field("rate", &made("--level hard --count 12 --seed 1"), "hardest");
    assert!(hardest.iter().map(Value::to_string).collect::<BTreeSet<_>>().len() >= 4, "{hardest:?}");
}

#[test]
fn copies_share_a_canonical_form_and_no_other_puzzles_do() {
    let (mut rng, puzzles) = (Rng::with_seed(1), rated_within(0.0..12.0));
    let lines = |rng: &mut Rng| {
        puzzles.iter().map(|puzzle| format!("{}\n", shuffled(puzzle, rng).givens())).collect::<String>()
    };
    let [first, second] = [(); 2].map(|()| piped("convert --to canonical", &lines(&mut rng)).out);
    assert_eq!(first, second);
    assert_eq!(first.lines().collect::<BTreeSet<_>>().len(), puzzles.len());
}

#[test]
fn dedupe_says_which_line_copies_which() {
    let copy = shuffled(&puzzle(EASY), &mut Rng::with_seed(1));
    let sifted = piped("dedupe", &format!("{EASY}\n{STUCK_ON_SINGLES}\n{}\n", copy.givens()));
    crate::snapshot!("dedupe", sifted.out + &sifted.err);
}

#[test]
fn a_book_has_each_puzzle_with_its_hint_and_its_solution() {
    let folder = tempfile::tempdir().unwrap();
    let (file, pictures) = (folder.path().join("book.html"), folder.path().join("grids"));
    let inputs = "puzzles/expert.txt puzzles/killer.json puzzles/easy.txt --order effort --title <b>Mine";
    assert_eq!(run(&format!("book {inputs} --html {} --svg {}", file.display(), pictures.display())).status, 0);
    let book = fs::read_to_string(&file).unwrap();
    assert!(book.contains("&lt;b&gt;Mine") && !book.contains("<b>Mine"));
    assert!(book.find("easy").unwrap() < book.find("expert").unwrap());
    assert_eq!((book.matches("<svg").count(), fs::read_dir(pictures).unwrap().count()), (6, 6));

    let stuck = run(&format!("book puzzles/expert.txt --upto naked-single --html {}", file.display()));
    assert_eq!(stuck.status, 1, "a hint would have to point to a guess");
}

#[test]
fn a_week_rises_from_level_to_level() {
    let spans = ["easy", "medium", "hard", "expert"].map(|level| {
        let efforts = field("rate --scale effort", &made(&format!("--level {level} --count 6 --seed 1")), "effort");
        let minutes = || efforts.iter().map(|effort| effort.as_f64().unwrap());
        [minutes().fold(f64::MAX, f64::min), minutes().fold(0.0, f64::max)]
    });
    assert!(spans.as_flattened().is_sorted() && spans.iter().all(|[least, most]| *most < 2.0 * least), "{spans:?}");
}

/// For one week, since each is like the next.
#[test]
#[cfg(unix)]
fn the_script_in_the_docs_makes_a_supplement() {
    let docs = include_str!("../docs/collections.md").split_once("## A month's supplement").unwrap().1;
    let script = docs.split("```").nth(1).unwrap().strip_prefix("sh").unwrap().replace("days=28", "days=7");
    let (folder, program) = (tempfile::tempdir().unwrap(), std::path::Path::new(env!("CARGO_BIN_EXE_stepdoku")));
    let path = format!("{}:{}", program.parent().unwrap().display(), env!("PATH"));
    assert_cmd::Command::new("sh")
        .args(["-c", &script])
        .env("PATH", path)
        .env("LANGUAGE", "en")
        .current_dir(&folder)
        .assert()
        .success();
    let book = fs::read_to_string(folder.path().join("supplement.html")).unwrap();
    assert_eq!(book.matches("<svg").count(), 2 * 3 * 7);
    for words in ["Classic", "Killer", "Jigsaw", "How to play", "Sun 7 February", "Combinations"] {
        assert!(book.contains(words), "{words}");
    }
}

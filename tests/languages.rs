//! Other languages, and catalogues that an app brings.

#![cfg(feature = "translations")]

mod common;

use common::program::*;
use common::*;
use serde_json::{Value, json};
use stepdoku::{Family, Language, Solver, Technique};

const TAGS: [&str; 3] = ["de", "ja", "zh"];

#[test]
fn each_language_tells_a_hint_in_its_own_words() {
    for tag in TAGS {
        let commands = ["stuck.txt", "killer.json"].map(|file| format!("hint puzzles/{file} -l 4 --lang {tag}"));
        snapshot!(format!("hint_{tag}"), transcript(&commands.each_ref().map(String::as_str)));
    }
}

#[test]
fn only_the_words_of_a_step_change() {
    let is_told =
        |technique: &&Technique| !technique.id().starts_with("direct") && technique.family() != Family::Search;
    for &technique in Technique::ALL.iter().filter(is_told) {
        let (position, solver) = (puzzle(technique.lesson().example), Solver::new().techniques(technique.into()));
        let step = |tag: &str| json!(solver.clone().language(tag.parse().unwrap()).next_step(&position).unwrap());
        let english = step("en");
        for other in TAGS.map(step) {
            let text = other["text"].as_str().unwrap();
            assert!(!["{", " the ", " and ", " is "].iter().any(|word| text.contains(word)), "{text}");
            let kept = |step: &Value| {
                ["technique", "placements", "eliminations", "proof", "notation"].map(|field| step[field].clone())
            };
            assert_eq!(kept(&other), kept(&english));
        }
    }
}

#[test]
fn the_locale_chooses_the_words_but_not_those_in_json() {
    let hint = |arguments: &[&str]| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_stepdoku"));
        String::from_utf8(
            command.env("LANGUAGE", "de_DE").arg("hint").arg(EASY).args(arguments).output().unwrap().stdout,
        )
        .unwrap()
    };
    assert!(hint(&["--json"]).contains("Look at"));
    // Other systems keep the locale elsewhere.
    assert!(hint(&[]).contains("Block") || !cfg!(target_os = "linux"));
}

#[test]
fn wide_scripts_wrap_by_their_width() {
    let width = |line: &str| line.chars().map(|symbol| if symbol >= '\u{2e80}' { 2 } else { 1 }).sum::<usize>();
    for tag in ["ja", "zh"] {
        let widest = run(&format!("explain puzzles/expert.txt --lang {tag}")).out.lines().map(width).max().unwrap();
        assert!((70..=80).contains(&widest), "{widest}");
    }
}

#[test]
fn faults_name_the_languages_or_the_message() {
    assert!("fr".parse::<Language>().unwrap_err().to_string().ends_with("en, de, ja, zh"));
    for broken in ["look-at = { $houses", "look-at = { $nothing }"] {
        assert!(Language::from_catalogue("fr", broken).unwrap_err().to_string().contains("look-at"));
    }
}

#[test]
fn a_catalogue_falls_back_to_english() {
    let french = Language::from_catalogue("fr", "look-at = Regardez bien.").unwrap();
    let [own, english] = [french, Language::default()]
        .map(|language| Solver::new().language(language).hint(&puzzle(EASY)).unwrap().levels);
    assert_eq!((own[0].as_str(), &own[3]), ("Regardez bien.", &english[3]));
}

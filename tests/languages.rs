//! Other languages, and catalogues that an app brings.

#![cfg(feature = "translations")]

use serde_json::{Value, json};
use stepdoku::{Family, Language, Solver, Technique};

use crate::common::program::*;
use crate::common::*;

const TAGS: [&str; 3] = ["de", "ja", "zh"];

#[test]
fn each_language_tells_a_hint_in_its_own_words() {
    for tag in TAGS {
        let commands = ["stuck.txt", "killer.json"].map(|file| format!("hint puzzles/{file} -l 4 --lang {tag}"));
        crate::snapshot!(format!("hint_{tag}"), transcript(&commands.each_ref().map(String::as_str)));
    }
}

#[test]
fn errors_and_help_are_in_the_language_too() {
    for tag in TAGS {
        let commands =
            ["solve no-such-file.txt", "hint --level 9", "rate --cvs", "cell r0c0 puzzles/easy.txt", "solve -h"];
        let commands = commands.map(|command| format!("{command} --lang {tag}"));
        crate::snapshot!(format!("errors_{tag}"), transcript(&commands.each_ref().map(String::as_str)));
    }
}

#[test]
fn an_error_names_what_its_reader_can_change() {
    let input = json!({"puzzle": EASY, "thermos": [["r1c1", "r1c2"]]}).to_string();
    let refusal =
        |request: Value| stepdoku::answer_json("solve", &request.to_string(), |_| false).unwrap_err().to_string();
    assert!(refusal(json!({"input": input})).contains("inside `rules`"));
    assert!(refusal(json!({"input": input, "door": "page"})).contains("paste its link"));
    assert!(!refusal(json!({"input": input, "lang": "de"})).contains("the puzzle"));
}

#[test]
fn a_record_with_notes_is_the_same_at_every_door() {
    let input = format!("{:.<81}", "11");
    let answer = stepdoku::answer_json("check", &json!({"input": input}).to_string(), |_| false).unwrap();
    assert!(answer.contains("--rules"));
    assert_eq!(piped("check --json", &input).out.trim(), answer);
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

#[cfg(all(unix, not(target_vendor = "apple")))]
#[test]
fn the_locale_is_read_as_gettext_reads_it() {
    let is_german = |variables: &[(&str, &str)]| {
        let mut program = assert_cmd::Command::new(env!("CARGO_BIN_EXE_stepdoku"));
        let output = program.args(["hint", "puzzles/easy.txt"]).env_clear().envs(variables.iter().copied()).output();
        String::from_utf8(output.unwrap().stdout).unwrap().contains("Block")
    };
    assert!(is_german(&[("LANGUAGE", "fr:de:en"), ("LANG", "fr_FR.UTF-8")]));
    assert!(is_german(&[("LANGUAGE", "fr"), ("LANG", "de_DE.UTF-8")]));
    assert!(!is_german(&[("LANGUAGE", "de"), ("LANG", "de_DE.UTF-8"), ("LC_ALL", "C")]));
    assert!(!is_german(&[("LANG", "de_DE.UTF-8"), ("LC_ALL", "fr_FR.UTF-8")]));
}

#[test]
fn a_catalogue_can_neither_exhaust_the_stack_nor_drive_a_terminal() {
    let refusal = |text: &str| stepdoku::Language::from_catalogue("en", text).unwrap_err().to_string();
    for level in ["{", "{ \"}\" ->\n *[a] ", "{ \"\\\"}\" ->\n *[a] ", "{ F(", "{ F(\")\", F(F("] {
        assert!(refusal(&format!("look-at = {}", level.repeat(20_000))).contains("nesting"), "{level}");
    }
    assert!(refusal(&format!("look-at = {{ {}", "F(".repeat(20_000))).contains("nesting"));
    assert!(refusal("number = { $count-word }").contains("that very message"));
    for escape in ["\u{1b}[2J", "\u{9b}", "a\rb", r#"{ "\u001b" }"#, r#"{ "\U00001B" }"#] {
        assert!(refusal(&format!("look-at = {escape}")).contains("control character"), "{escape}");
    }
}

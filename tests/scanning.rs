//! From a picture to an answer. The reader has tests of its own, which drew these two.

use serde_json::{Value, json};
use stepdoku::{Problem, Reader, Solver};

use crate::common::program::*;
use crate::common::*;

pub const PHOTO: &[u8] = include_bytes!("../scan/tests/pictures/photo.jpg");
const SCREENSHOT: &[u8] = include_bytes!("../scan/tests/pictures/screenshot.png");

fn convert(input: Value, lang: &str) -> Result<Value, String> {
    let answer = stepdoku::answer_json("convert", &json!({"input": input, "lang": lang}).to_string(), |_| false);
    answer.map(|record| record.parse().unwrap()).map_err(|error| error.to_string())
}

fn encoded(file: &[u8]) -> String {
    data_encoding::BASE64.encode(file)
}

#[test]
fn the_terminal_shows_what_was_read_before_it_answers() {
    let commands = ["check scan/tests/pictures/screenshot.png", "hint scan/tests/pictures/photo.jpg -l 1 --draw none"];
    crate::snapshot!("scanning", transcript(&commands));
}

#[test]
fn a_screenshot_has_the_players_marks_and_mistake_and_its_record_reads_back() {
    let position = Reader::new(SCREENSHOT).next().unwrap().unwrap();
    assert!(matches!(Solver::new().hint(&position), Err(Problem::Mistake { mistakes, .. }) if mistakes.len() == 1));
    assert!(cells().into_iter().any(|cell| !position.marks(cell).unwrap().is_empty()));
    assert_eq!(position.doubts(), Some(Vec::new()));
    let again = puzzle(&json!(position).to_string());
    assert_eq!((again.givens(), again.cells()), (position.givens(), position.cells()));
}

#[test]
fn standard_input_and_a_request_take_the_bytes() {
    let mut program = assert_cmd::Command::new(env!("CARGO_BIN_EXE_stepdoku"));
    let piped: Value =
        serde_json::from_slice(&program.args(["convert", "--json"]).write_stdin(PHOTO).unwrap().stdout).unwrap();
    assert_eq!(convert(json!({"picture": encoded(PHOTO)}), "en").as_ref(), Ok(&piped));
    let framed = convert(json!({"picture": encoded(PHOTO), "corners": piped["corners"]}), "en").unwrap();
    assert_eq!(framed["puzzle"], piped["puzzle"]);
}

#[test]
fn a_bad_picture_is_told_its_fault_in_the_users_language() {
    let refusal = |input, lang| convert(input, lang).unwrap_err();
    assert!(refusal(json!({"picture": encoded(&PHOTO[..PHOTO.len() / 2])}), "en").contains("cut short"));
    assert!(refusal(json!({"picture": encoded(&SCREENSHOT[..99])}), "de").contains("beschädigt"));
    assert!(refusal(json!({"picture": "#"}), "en").contains("base64"));
    assert!(refusal(json!({"picture": encoded(PHOTO), "corners": [1, 2]}), "en").contains("four corners"));
    assert!(refusal(json!({"reading": {"Err": {"kind": "no-board"}}}), "ja").contains("盤面"));
}

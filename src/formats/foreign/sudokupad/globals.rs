//! The rules of a link that have no drawing.

use serde_json::Value;

use super::prose::{Prose, Sentence};
use super::scene::Scene;
use super::topics::{
    ALL_MARKS, ANTI_KING, ANTI_KNIGHT, BLACK_DOT, DISJOINT, NO_XV, NON_CONSECUTIVE, Topic, WHITE_DOT, XV,
};
use crate::formats::foreign::setter;
use crate::language::msg;
use crate::model::{Choice, Clue, Which};

pub(super) fn choices(file: &Value, scene: &Scene, prose: &Prose) -> Vec<Choice> {
    let is_set = |key: &str| {
        let in_global = file["global"].as_array().is_some_and(|names| names.iter().any(|name| name == key));
        in_global
            || file[key] == true
            || file["metadata"][key] == true
            || setter::texts(&Value::Null, file, "cages", key) == ["true"]
    };
    let says = |topic| {
        prose.about(topic).iter().any(|sentence| sentence.is_about(Topic("not$|cannot|no$|never|differ|anti|non")))
    };
    let rules = [
        (is_set("antiknight") | says(ANTI_KNIGHT), vec![Clue::AntiKnight]),
        (is_set("antiking") | says(ANTI_KING), vec![Clue::AntiKing]),
        (is_set("disjoint") | prose.names(DISJOINT), vec![Clue::DisjointGroups]),
        (
            is_set("nonconsecutive") | says(NON_CONSECUTIVE),
            vec![Clue::NonConsecutive, Clue::AllDots(Some(Which::White))],
        ),
        (is_set("antiratio"), vec![Clue::AllDots(Some(Which::Black))]),
        (is_set("antixv") | prose.names(NO_XV), vec![Clue::AllXv(None)]),
        (is_set("windoku"), vec![Clue::Windows]),
        (is_set("diagonal-"), vec![Clue::Diagonals(Some(Which::Main))]),
        (is_set("diagonal+"), vec![Clue::Diagonals(Some(Which::Anti))]),
    ];
    let negatives = prose.about(ALL_MARKS).into_iter().flat_map(|sentence| negatives(sentence, prose));
    let choice = |clues: Vec<Clue>| Choice {
        what: msg!("unread-rule", rule = clues[0].name(scene.size)),
        readings: clues.into_iter().map(|clue| vec![clue]).collect(),
        is_firm: false,
        lines: Vec::new(),
    };
    rules.into_iter().filter_map(|(holds, clues)| holds.then_some(clues)).chain(negatives).map(choice).collect()
}

/// What a sentence such as "all dots are given" may mean: for dots and for letters, the readings of each.
fn negatives(sentence: &Sentence, prose: &Prose) -> Vec<Vec<Clue>> {
    let has = |words| sentence.is_about(Topic(words));
    let readings =
        |both: [Which; 2], named: [bool; 2], known: [bool; 2], kind: fn(Option<Which>) -> Clue| match if named
            == [false; 2]
        {
            known
        } else {
            named
        } {
            [true, true] if named == [true; 2] => vec![kind(None)],
            [true, true] => vec![kind(None), kind(Some(both[0])), kind(Some(both[1]))],
            [false, false] => Vec::new(),
            [is_first, _] => vec![kind(Some(both[usize::from(!is_first)]))],
        };
    let (is_of_dots, letters) = (has("dot|kropki"), [has("x$|xs$|xv"), has("v$|vs$|xv")]);
    let is_of_all = !is_of_dots && letters == [false; 2] && has("negative|such|clues|pairs");
    let in_prose = |words| prose.about(XV).iter().any(|sentence| sentence.is_about(Topic(words)));
    let mut all = Vec::new();
    if is_of_dots || is_of_all {
        let known = [(WHITE_DOT, "white|consecutive"), (BLACK_DOT, "black|ratio")]
            .map(|(topic, words)| prose.about(topic).iter().any(|own| own.is_about(Topic(words))));
        all.push(readings([Which::White, Which::Black], [has("white"), has("black")], known, Clue::AllDots));
    }
    if letters != [false; 2] || is_of_all {
        all.push(readings([Which::X, Which::V], letters, [in_prose("x$|xs$"), in_prose("v$|vs$")], Clue::AllXv));
    }
    all.retain(|readings| !readings.is_empty());
    all
}

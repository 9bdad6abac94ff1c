//! What f-puzzles and SudokuPad both say beside the clues: the title, the author and the rules in words.

use serde_json::Value;

use crate::language::{Language, Message, msg};
use crate::model::{Cells, Clue, Description, windows};

/// The texts of a `name` in `metadata`, and in the values of drawn cages. `own` is any further place for it.
pub(super) fn texts(own: &Value, file: &Value, cages: &str, name: &str) -> Vec<String> {
    let stated = [own, &file["metadata"][name]].into_iter();
    let stated = stated.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    let stated =
        stated.filter_map(|value| value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string)));
    let cages = file[cages].as_array().into_iter().flatten();
    let caged =
        cages.filter_map(|cage| cage["value"].as_str()?.strip_prefix(name)?.strip_prefix(':').map(str::to_owned));
    let mut texts: Vec<_> =
        stated.chain(caged).map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()).collect();
    texts.dedup();
    texts
}

/// The houses, and then what each kind of clue demands.
pub(super) fn ruleset(rules: &Description) -> impl Iterator<Item = Message> {
    [msg!("rules-houses", size = rules.size, jigsaw = rules.regions.is_some())].into_iter().chain(rules.about())
}

/// The prose without our own words for the rules, which say nothing new.
pub(super) fn beyond(prose: &str, own_words: impl Fn(&Language) -> String) -> &str {
    let mut languages = Language::all().take_while(|_| !prose.is_empty());
    languages.find_map(|language| prose.strip_prefix(&own_words(language))).unwrap_or(prose)
}

/// Windoku has no field, and comes as four extra regions.
pub(super) fn with_windows(mut clues: Vec<Clue>) -> Vec<Clue> {
    let is_window = |clue: &Clue, window: &Cells| matches!(clue, Clue::Cage(_, None)) && clue.area() == *window;
    let shown = &windows()[..4];
    if shown.iter().all(|window| clues.iter().any(|clue| is_window(clue, window))) {
        clues.retain(|clue| !shown.iter().any(|window| is_window(clue, window)));
        clues.insert(0, Clue::Windows);
    }
    clues
}

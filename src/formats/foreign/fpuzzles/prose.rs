//! What an f-puzzles file says beside its fields of rules: the title, the rules in words, the solution and drawings.

use serde_json::Value;

use super::fields::DRAWINGS;
use crate::formats::rules::is_set;
use crate::language::{Language, msg};
use crate::model::{Clue, Description};

pub(super) struct Setter {
    pub title: String,
    pub prose: String,
    pub solution: String,
    /// A checksum of those that are not the picture of a field.
    pub drawings: Option<u32>,
}

impl Setter {
    pub fn of(file: &Value) -> Self {
        let drawn = DRAWINGS.iter().filter_map(|key| file[key].as_array()).flatten();
        let is_marked = |drawing: &&Value| {
            ["fromConstraint", "isNewConstraint", "fromRangskSolver"].iter().any(|key| is_set(&drawing[key]))
        };
        let unread: String = drawn.filter(|drawing| !is_marked(drawing)).map(Value::to_string).collect();
        Self {
            title: texts(file, "title", "title").into_iter().next().unwrap_or_default(),
            prose: texts(file, "ruleset", "rules").join("\n"),
            solution: match &file["solution"] {
                cells @ Value::Array(_) if is_set(cells) => cells.to_string(),
                _ => texts(file, "solution", "solution").into_iter().next().unwrap_or_default(),
            },
            drawings: (!unread.is_empty()).then(|| miniz_oxide::mz_adler32_oxide(1, unread.as_bytes())),
        }
    }
}

/// A text may stand under its own `key`, or by SudokuPad's `name` in `metadata` or in a drawn cage's value.
fn texts(file: &Value, key: &str, name: &str) -> Vec<String> {
    let stated = [&file[key], &file["metadata"][name]].into_iter();
    let stated = stated.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    let cages = file["cage"].as_array().into_iter().flatten();
    let caged = cages.filter_map(|cage| cage["value"].as_str()?.strip_prefix(name)?.strip_prefix(':'));
    let all = stated.filter_map(Value::as_str).chain(caged).map(str::trim);
    let mut texts: Vec<_> = all.filter(|text| !text.is_empty()).map(str::to_owned).collect();
    texts.dedup();
    texts
}

/// A variant's rules in words, as they are drawn there.
pub(super) fn ruleset(stated: &Description, language: &Language) -> String {
    let as_drawn = |clue: &Clue| match *clue {
        Clue::Greater([high, low]) => Clue::Thermo(vec![low, high]),
        _ => clue.clone(),
    };
    let drawn = Description { clues: stated.clues.iter().map(as_drawn).collect(), ..stated.clone() };
    let houses = msg!("rules-houses", size = drawn.size, jigsaw = drawn.regions.is_some());
    language.paragraph([houses].into_iter().chain(drawn.about()))
}

/// The prose without our own words for these rules, which say nothing new.
pub(super) fn beyond<'a>(rules: &Description, prose: &'a str) -> &'a str {
    let mut languages = Language::all().take_while(|_| !prose.is_empty());
    languages.find_map(|language| prose.strip_prefix(&ruleset(rules, language))).unwrap_or(prose)
}

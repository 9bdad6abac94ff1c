//! What an f-puzzles file says beside its fields of rules: the title, the rules in words, the solution and drawings.

use serde_json::Value;

use super::fields::DRAWINGS;
use crate::formats::foreign::setter;
use crate::formats::rules::is_set;
use crate::language::Language;
use crate::model::{Clue, Description};

pub(super) struct Setter {
    pub title: String,
    pub author: String,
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
        let texts = |key: &str, name| setter::texts(&file[key], file, "cage", name);
        Self {
            author: texts("author", "author").join(", "),
            title: texts("title", "title").into_iter().next().unwrap_or_default(),
            prose: texts("ruleset", "rules").join("\n"),
            solution: match &file["solution"] {
                cells @ Value::Array(_) if is_set(cells) => cells.to_string(),
                _ => texts("solution", "solution").into_iter().next().unwrap_or_default(),
            },
            drawings: (!unread.is_empty()).then(|| miniz_oxide::mz_adler32_oxide(1, unread.as_bytes())),
        }
    }
}

/// A variant's rules in words, as they are drawn there.
pub(super) fn ruleset(stated: &Description, language: &Language) -> String {
    let as_drawn = |clue: &Clue| match *clue {
        Clue::Greater([high, low]) => Clue::Thermo(vec![low, high]),
        _ => clue.clone(),
    };
    let drawn = Description { clues: stated.clues.iter().map(as_drawn).collect(), ..stated.clone() };
    language.paragraph(setter::ruleset(&drawn))
}

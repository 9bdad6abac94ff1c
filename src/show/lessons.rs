//! A short lesson on each technique. The words are in the repertoire, and the examples in `puzzles/lessons.txt`.

use std::sync::LazyLock;

use serde::{Serialize, Serializer};

use crate::language::Language;
use crate::model::{Assumption, Technique};

/// How to use a technique, in English. It serialises as the record that `stepdoku techniques` prints.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Lesson {
    record: &'static LessonRecord,
    /// What follows the words "Look for".
    pub look_for: &'static str,
    /// Why it works.
    pub why: &'static str,
    /// Other names for it, if any.
    pub also_called: &'static str,
    /// A position in which it applies, to parse as a [`Puzzle`](crate::Puzzle).
    pub example: &'static str,
}

/// A technique and its lesson.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Lesson"))]
pub struct LessonRecord {
    pub id: Technique,
    pub name: String,
    pub family: &'static str,
    /// How much a player must know: a `level` of a comparison's `reach`.
    pub tier: &'static str,
    pub(crate) assumes: &'static [Assumption],
    /// What its simplest steps cost.
    pub cost: f64,
    /// What follows the words "Look for".
    pub look_for: String,
    /// Why it works.
    pub why: String,
    /// Its other names, as they are shown.
    pub also_called: String,
    /// Its other names, which work wherever an id does.
    pub aliases: Vec<String>,
    /// A position in which it applies.
    pub example: &'static str,
}

impl LessonRecord {
    pub(crate) fn new(id: Technique, language: &Language) -> Self {
        let part = |name| language.attribute(&id.message(), name);
        Self {
            id,
            name: language.text(&id.message()),
            family: id.family().id(),
            tier: id.tier().id(),
            assumes: id.assumes(),
            cost: id.cost(),
            look_for: part("look-for"),
            why: part("why"),
            also_called: part("also-called"),
            aliases: id.aliases(language),
            example: id.example(),
        }
    }
}

impl Technique {
    /// What to look for, and why it works.
    pub fn lesson(self) -> Lesson {
        static RECORDS: LazyLock<Vec<LessonRecord>> =
            LazyLock::new(|| Technique::ALL.iter().map(|&id| LessonRecord::new(id, Language::english())).collect());
        let record @ LessonRecord { look_for, why, also_called, example, .. } = &RECORDS[self.place()];
        Lesson { record, look_for, why, also_called, example }
    }
}

impl Serialize for Lesson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record.serialize(serializer)
    }
}

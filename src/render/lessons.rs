//! A short lesson on each technique. The text and the examples are in `lessons.txt`.

use serde::Serialize;

use crate::techniques::Technique;

/// How to use a technique. It serialises as the record that `stepdoku techniques` prints.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    id: Technique,
    name: &'static str,
    family: &'static str,
    cost: f64,
    /// What follows the words "Look for".
    pub look_for: &'static str,
    /// Why it works.
    pub why: &'static str,
    /// Other names for it, if any.
    pub also_called: &'static str,
    /// A position in which it applies, to parse as a [`Puzzle`](crate::Puzzle).
    pub example: &'static str,
}

impl Technique {
    /// What to look for, and why it works.
    pub fn lesson(self) -> Lesson {
        let is_it = |entry: &&str| entry.lines().next() == Some(self.id());
        let entry = include_str!("lessons.txt").split("# ").find(is_it).unwrap_or_default();
        let field = |label: &str| entry.lines().find_map(|line| line.strip_prefix(label)).unwrap_or_default();
        Lesson {
            id: self,
            name: self.name(),
            family: self.family().id(),
            cost: self.cost(),
            look_for: field("look: "),
            why: field("why: "),
            also_called: field("also: "),
            example: field("example: "),
        }
    }
}

//! A short lesson on each technique. The text and the examples are in `lessons.txt`.

use serde::Serialize;

use crate::techniques::Technique;

/// It serialises as the record that `techniques` prints.
#[derive(Serialize)]
pub(crate) struct Lesson {
    id: Technique,
    name: &'static str,
    family: &'static str,
    cost: f64,
    /// Follows the words "Look for".
    pub look_for: &'static str,
    pub why: &'static str,
    pub also_called: &'static str,
    /// A position in which the technique applies, as a HoDoKu line.
    pub example: &'static str,
}

pub(crate) fn lesson(id: Technique) -> Lesson {
    let is_it = |entry: &&str| entry.lines().next() == Some(id.id());
    let entry = include_str!("lessons.txt").split("# ").find(is_it).unwrap_or_default();
    let field = |label: &str| entry.lines().find_map(|line| line.strip_prefix(label)).unwrap_or_default();
    Lesson {
        id,
        name: id.name(),
        family: id.family().id(),
        cost: id.cost(),
        look_for: field("look: "),
        why: field("why: "),
        also_called: field("also: "),
        example: field("example: "),
    }
}

//! A short lesson on each technique. The text and the examples are in `lessons.txt`.

use crate::techniques::Technique;

#[derive(Clone, Copy)]
pub(crate) struct Lesson {
    pub look_for: &'static str,
    pub why: &'static str,
    pub also_called: &'static str,
    /// A position in which the technique applies, as a HoDoKu line.
    pub example: &'static str,
}

pub(crate) fn lesson(technique: Technique) -> Lesson {
    let is_it = |entry: &&str| entry.lines().next() == Some(technique.id());
    let entry = include_str!("lessons.txt").split("# ").find(is_it).unwrap_or_default();
    let field = |label: &str| entry.lines().find_map(|line| line.strip_prefix(label)).unwrap_or_default();
    Lesson { look_for: field("look: "), why: field("why: "), also_called: field("also: "), example: field("example: ") }
}

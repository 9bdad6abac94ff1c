//! Positions in which each technique applies, as text.

use super::Assumption;
use super::repertoire::Technique;

impl Technique {
    /// The position of its lesson.
    pub(crate) fn example(self) -> &'static str {
        self.among(include_str!("../../../puzzles/lessons.txt")).next().unwrap_or_default()
    }

    /// The positions of its drills, which are kept because rare ones take minutes to generate.
    pub(crate) fn bank(self) -> impl Iterator<Item = &'static str> {
        self.among(include_str!("../../../puzzles/drills.txt"))
    }

    /// The course has the techniques that a hint can use, up to 9x9.
    pub(crate) fn is_drilled(self) -> bool {
        !self.is_direct() && self != Self::Guess && !self.assumes().contains(&Assumption::LargeBoard)
    }

    fn among(self, lines: &'static str) -> impl Iterator<Item = &'static str> {
        lines.lines().filter_map(move |line| line.strip_prefix(self.id())?.strip_prefix(' '))
    }
}

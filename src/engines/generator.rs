//! The library's way to ask for puzzles.

use std::ops::RangeInclusive;

use super::widths::at_width;
use crate::model::{ClueKind, Level, Puzzle, Rules, Symmetry, Technique, TechniqueSet, WIDEST, Wish, WishError};

/// Makes proper puzzles. Within one release, the same seed, wish and index give the same puzzle.
///
/// ```
/// use stepdoku::{Generator, Solver, Technique};
///
/// let puzzle = Generator::new(7).needs(Technique::XWing).generate(0, &|_tries| false)?;
/// assert_eq!(Solver::new().compare(&puzzle)?.hardest, Some(Technique::XWing));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    seed: u64,
    wish: Wish,
    at_step: bool,
    persists: bool,
}

impl Generator {
    /// With no further wish, its puzzles are minimal.
    pub fn new(seed: u64) -> Self {
        Self { seed, wish: Wish::ANY, at_step: false, persists: false }
    }

    /// The puzzle has these rules, instead of the classic ones.
    pub fn rules(self, rules: Rules) -> Self {
        Self { wish: Wish { rules, ..self.wish }, ..self }
    }

    /// Each puzzle gets random regions of its own, in the place of those that the rules have.
    pub fn jigsaw(self, jigsaw: bool) -> Self {
        Self { wish: Wish { jigsaw, ..self.wish }, ..self }
    }

    /// Each puzzle gets random cages with their sums, and no givens.
    pub fn killer(self, killer: bool) -> Self {
        Self { wish: Wish { killer, ..self.wish }, ..self }
    }

    /// Each puzzle gets lines or dots of these kinds, and leans on them.
    pub(crate) fn ornaments(self, ornaments: Vec<ClueKind>) -> Self {
        Self { wish: Wish { ornaments, ..self.wish }, ..self }
    }

    /// The pattern of givens, or of a killer's cages, has this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { wish: Wish { symmetry, ..self.wish }, ..self }
    }

    /// No given can be left out, whatever else is wished.
    pub fn minimal(self, minimal: bool) -> Self {
        Self { wish: Wish { minimal, ..self.wish }, ..self }
    }

    /// The puzzle has this level. With no further wish, a classic one lies near its middle.
    pub fn level(self, level: Level) -> Self {
        Self { wish: Wish { level: Some(level), ..self.wish }, ..self }
    }

    /// The puzzle is stuck without this technique, is solved with it, and needs nothing harder.
    pub fn needs(self, technique: Technique) -> Self {
        Self { wish: Wish { hardest: Some(technique..=technique), ..self.wish }, ..self }
    }

    /// These techniques solve the puzzle.
    pub fn techniques(self, techniques: TechniqueSet) -> Self {
        Self { wish: Wish { techniques, ..self.wish }, ..self }
    }

    /// The puzzle's SE rating is in this range.
    pub fn se(self, range: RangeInclusive<f64>) -> Self {
        Self { wish: Wish { se: Some(range), ..self.wish }, ..self }
    }

    /// The minutes that a person is predicted to take are in this range.
    pub fn minutes(self, range: RangeInclusive<f64>) -> Self {
        Self { wish: Wish { minutes: Some(range), ..self.wish }, ..self }
    }

    /// The number of givens is in this range.
    pub fn givens(self, range: RangeInclusive<usize>) -> Self {
        Self {
            wish: Wish {
                givens: Some(*range.start() as f64..=(*range.end()).min(WIDEST * WIDEST) as f64),
                ..self.wish
            },
            ..self
        }
    }

    /// Gives the position just before the hardest technique's first step, with its candidates.
    pub fn at_step(self, at_step: bool) -> Self {
        Self { at_step, ..self }
    }

    /// Whether it goes on until the caller gives up. Otherwise it stops after about ten seconds' work on one puzzle, or
    /// ten times that if the wish is only for a technique.
    pub fn persist(self, persists: bool) -> Self {
        Self { persists, ..self }
    }

    /// The seed's puzzle with this index. `give_up` is asked now and then, with the number of grids tried.
    pub fn generate(&self, index: u64, give_up: &dyn Fn(u64) -> bool) -> Result<Puzzle, WishError> {
        let &Self { seed, at_step, persists, ref wish } = self;
        at_width!(wish.rules, {
            let wish = wish.clone().under(engine::Rules::new(&wish.rules));
            engine::Order { seed, wish, at_step, persists }.generate(index, give_up)
        })
    }
}

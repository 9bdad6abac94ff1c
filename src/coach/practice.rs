//! Practice puzzles: dig a random grid as far as it stays proper, then put givens back until it fits the wish.

use std::cmp::Ordering;

use fastrand::Rng;

use super::design::{Symmetry, proper_without, redundant_givens};
use crate::grid::{Cell, CellSet, Digit, Grid, Position, Puzzle};
use crate::rating::{Level, effort};
use crate::search;
use crate::solver::{Engine, Pipeline};
use crate::techniques::{Stop, Technique, TechniqueSet};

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
    symmetry: Symmetry,
    minimal: bool,
    level: Option<Level>,
    needs: Option<Technique>,
    at_step: bool,
}

/// Why a [`Generator`] has no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WishError {
    /// No puzzle could fit.
    #[error("{reason}")]
    #[non_exhaustive]
    Impossible {
        /// Why not.
        reason: String,
    },
    /// The caller gave up.
    #[error("none of {tries} random grids gave such a puzzle")]
    #[non_exhaustive]
    GaveUp {
        /// The number of random grids tried.
        tries: u64,
    },
}

impl Generator {
    /// With no further wish, its puzzles are minimal.
    pub fn new(seed: u64) -> Self {
        Self { seed, symmetry: Symmetry::None, minimal: false, level: None, needs: None, at_step: false }
    }

    /// The pattern of givens has this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// No given can be left out, whatever else is wished.
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// The puzzle has this level.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The puzzle is stuck without this technique, is solved with it, and needs nothing harder.
    pub fn needs(self, technique: Technique) -> Self {
        Self { needs: Some(technique), ..self }
    }

    /// Gives the position just before the hardest technique's first step, with its candidates.
    pub fn at_step(self, at_step: bool) -> Self {
        Self { at_step, ..self }
    }

    /// The seed's puzzle with this index. `give_up` is asked now and then, with the number of grids tried.
    pub fn generate(&self, index: u64, give_up: &dyn Fn(u64) -> bool) -> Result<Puzzle, WishError> {
        self.check_wish()?;
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(!index).u64(..));
        let mut tries = 0;
        while !give_up(tries) {
            let asked = || give_up(tries);
            if let Some(puzzle) = self.attempt(&mut rng, &Stop::new(&asked)) {
                return Ok(puzzle);
            }
            tries += 1;
        }
        Err(WishError::GaveUp { tries })
    }

    fn check_wish(&self) -> Result<(), WishError> {
        let Some(technique) = self.needs else { return Ok(()) };
        let levels = [0.0, f64::MAX].map(|minutes| Level::of(minutes, Some(technique)));
        if technique.is_direct() || technique == Technique::Guess {
            Err(WishError::Impossible { reason: "the default pipeline never needs that technique".into() })
        } else if self.level.is_some_and(|level| level < levels[0] || level > levels[1]) {
            Err(WishError::Impossible { reason: "no puzzle of that level has that technique as its hardest".into() })
        } else {
            Ok(())
        }
    }

    fn attempt(&self, rng: &mut Rng, stop: &Stop) -> Option<Puzzle> {
        let solution = random_solution(rng)?;
        let mut orbits: Vec<_> = Cell::ALL.into_iter().map(|cell| self.symmetry.orbit(cell)).collect();
        orbits.sort_unstable();
        orbits.dedup();
        shuffle(rng, &mut orbits);
        let mut givens = orbits.iter().fold(solution, |grid, &orbit| proper_without(&grid, orbit).unwrap_or(grid));
        if self.minimal && !redundant_givens(&givens).is_empty() {
            return None;
        }
        shuffle(rng, &mut orbits);
        let blank: Vec<CellSet> = orbits.into_iter().filter(|orbit| !orbit.meets(givens.filled())).collect();
        for orbit in blank {
            match self.judge(&givens, stop) {
                Ok(puzzle) => return Some(puzzle),
                Err(Ordering::Greater) if !self.minimal => {
                    orbit.iter().for_each(|cell| givens.set(cell, solution.get(cell)))
                }
                Err(_) => break,
            }
        }
        None
    }

    /// The puzzle if it fits, and otherwise whether it is too hard or too easy.
    fn judge(&self, givens: &Grid, stop: &Stop) -> Result<Puzzle, Ordering> {
        if self.needs.is_none() && self.level.is_none() && !self.at_step {
            return Ok(Puzzle::from(*givens));
        }
        let allowed = self.needs.map_or(TechniqueSet::ALL, TechniqueSet::up_to);
        let (mut position, mut path) = (Position::new(givens), Vec::new());
        Engine::new(Pipeline::Default, allowed, true, stop).run(&mut position, &mut path, |_| false);
        let hardest = path.iter().rev().max_by_key(|step| step.deduction.technique).filter(|_| position.is_solved());
        let hardest = hardest.ok_or(Ordering::Greater)?;
        let technique = hardest.deduction.technique;
        let by_technique = self.needs.map_or(Ordering::Equal, |needs| technique.cmp(&needs));
        // Beyond singles, the technique alone decides the level.
        let minutes = || if technique.is_single() { effort(&path) } else { 0.0 };
        let by_level = || self.level.map_or(Ordering::Equal, |level| Level::of(minutes(), Some(technique)).cmp(&level));
        match by_technique.then_with(by_level) {
            Ordering::Equal if self.at_step => Ok(Puzzle::at(&hardest.position)),
            Ordering::Equal => Ok(Puzzle::from(*givens)),
            misfit => Err(misfit),
        }
    }
}

/// `Rng::shuffle` draws a `usize`, with which a seed would give other puzzles on 32 bits.
fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    (1..items.len()).for_each(|last| items.swap(last, rng.u64(..=last as u64) as usize));
}

/// Writes random digits, keeping each that leaves a solution, until only one is left.
fn random_solution(rng: &mut Rng) -> Option<Grid> {
    let (mut cells, mut digits, mut grid) = (Cell::ALL, Digit::ALL, Grid::EMPTY);
    shuffle(rng, &mut cells);
    cells.into_iter().find_map(|cell| {
        shuffle(rng, &mut digits);
        let found = digits.into_iter().find_map(|digit| {
            grid.set(cell, Some(digit));
            Some(search::solve(&grid, 2)).filter(|found| found.count > 0)
        })?;
        found.first.filter(|_| found.count == 1)
    })
}

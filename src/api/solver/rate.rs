use serde::Deserialize;

use super::Solver;
use crate::api::answers::Rating;
use crate::engine::coach::Problem;
use crate::engine::grid::Puzzle;
use crate::engine::rating::{self, Level, Unrated};
use crate::engine::solver::{self, Pipeline};

/// Which ratings to compute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Scale {
    /// The SE rating and the effort.
    #[default]
    Both,
    /// The SE rating.
    Se,
    /// The effort, with the level and the hardest technique.
    Effort,
}

impl Solver {
    /// The SE rating, the effort, or both. They are for classic Sudoku, so a variant gets just a level.
    ///
    /// ```
    /// use stepdoku::{Puzzle, Scale, Solver};
    ///
    /// let puzzle: Puzzle = "9...8.5.7.83...1....1..9....5.2...4..24.178.57..8.....815........9..2....3.....1.".parse()?;
    /// assert_eq!(Solver::new().rate(&puzzle, Scale::Se)?.se.unwrap().to_string(), "2.0/1.2/1.2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &Puzzle, scale: Scale) -> Result<Rating, Problem> {
        let (proper, start) = (self.examine(puzzle)?, puzzle.position());
        let mut rating = Rating { se: None, effort: None, level: None, hardest: None };
        let is_classic = puzzle.rules.is_classic();
        if scale != Scale::Effort && is_classic {
            rating.se = match self
                .with_engine(Pipeline::Se, Some(&proper), |engine| rating::se_rating(engine, start.clone()))
            {
                (Ok(se), _) => Some(se),
                (Err(Unrated(bound)), true) => {
                    return Err(Problem::Timeout { er_at_least: Some(bound.points()), gave_up: false });
                }
                (Err(_), false) => return Err(Problem::Stuck {}),
            };
        }
        if scale != Scale::Se || !is_classic {
            let timeout = |_| Problem::Timeout { er_at_least: rating.se.map(|se| se.er), gave_up: false };
            let path = self
                .in_time(Pipeline::Default, Some(&proper), |engine| engine.plain(start.clone(), None))
                .map_err(timeout)?;
            if !path.last().map_or(start, solver::Step::outcome).is_solved() {
                return Err(Problem::Stuck {});
            }
            let hardest = path.iter().map(|step| step.deduction.technique).max();
            let effort = is_classic.then(|| rating::effort(&path));
            let level = effort.map_or_else(|| Level::of_path(&path), |minutes| Level::of(minutes, hardest));
            rating = Rating { effort, level: Some(level), hardest, ..rating };
        }
        Ok(rating)
    }
}

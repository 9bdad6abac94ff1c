use super::engine::rating::{self, Unrated};
use super::engine::solver::{self};
use super::task::Task;
use crate::model::{Level, Pipeline, Problem, Rating, Scale};

impl Task<'_> {
    pub fn rate(&self, scale: Scale) -> Result<Rating, Problem> {
        let (proper, start) = (self.examine()?, self.puzzle.position());
        let mut rating = Rating { se: None, effort: None, level: None, hardest: None };
        let is_classic = self.puzzle.rules.is_classic();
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
            let effort = rating::effort(&path);
            let level = if is_classic { Level::of(effort, hardest) } else { rating::level(&path) };
            rating = Rating { effort: Some(effort), level: Some(level), hardest, ..rating };
        }
        Ok(rating)
    }
}

//! One puzzle with the settings for it, and the engines that are made from those.

use super::engine::coach::{self, Proper};
use super::engine::grid::{Position, Puzzle};
use super::engine::solver::Engine;
use super::engine::techniques::Stop;
use crate::model::{self, Allowance, Assumption, Family, Pipeline, Problem, Settings, Technique, TechniqueSet};

pub(crate) struct Task<'a> {
    pub(super) puzzle: Puzzle<'a>,
    pub(super) settings: &'a Settings,
}

impl<'a> Task<'a> {
    pub fn new(puzzle: &'a model::Puzzle, settings: &'a Settings) -> Self {
        Self { puzzle: Puzzle::new(puzzle), settings }
    }

    fn has_to_stop(&self) -> bool {
        self.settings.stop.as_ref().is_some_and(|stop| stop())
    }

    pub(super) fn examine(&self) -> Result<Proper, Problem> {
        self.searching(|allowance| coach::examine(&self.puzzle, allowance))
    }

    pub(super) fn searching<T>(&self, search: impl FnOnce(&Allowance) -> T) -> T {
        search(&Allowance::new(self.puzzle.stated, self.settings.sets_limit, &|| self.has_to_stop()))
    }

    /// The SE scale is for classic Sudoku alone.
    pub(super) fn pipeline(&self) -> Pipeline {
        if self.puzzle.rules.is_classic() { self.settings.pipeline } else { Pipeline::Default }
    }

    /// `proper` is what is known of the puzzle, if it has one solution.
    pub(super) fn with_engine<T>(
        &self,
        pipeline: Pipeline,
        proper: Option<&Proper>,
        work: impl FnOnce(&Engine) -> T,
    ) -> (T, bool) {
        self.with_techniques(self.settings.techniques, pipeline, proper, work)
    }

    pub(super) fn with_techniques<T>(
        &self,
        techniques: TechniqueSet,
        pipeline: Pipeline,
        proper: Option<&Proper>,
        work: impl FnOnce(&Engine) -> T,
    ) -> (T, bool) {
        let asked = || self.has_to_stop();
        let stop = Stop::new(&asked);
        let allowed = match proper {
            // Where a rule is missing, long chains would mostly search in vain, and are never the setter's way.
            Some(Proper { in_part: true, .. }) => techniques - Family::Forcing.into(),
            Some(Proper { by_marks: true, .. }) => {
                techniques.filter(|it| !it.assumes().contains(&Assumption::OneSolution))
            }
            _ => techniques,
        };
        (work(&Engine::new(pipeline, allowed, proper.is_some_and(|proper| !proper.in_part), &stop)), stop.has_stopped())
    }

    /// For the work that has no use for a partial answer.
    pub(super) fn in_time<T>(
        &self,
        pipeline: Pipeline,
        proper: Option<&Proper>,
        work: impl FnOnce(&Engine) -> T,
    ) -> Result<T, Problem> {
        let (answer, stopped) = self.with_engine(pipeline, proper, work);
        if stopped { Err(Problem::TIMEOUT) } else { Ok(answer) }
    }

    /// Work that may use the techniques that are not allowed, to advise on them. `None` if the time runs out.
    pub(super) fn with_everything<T>(&self, proper: &Proper, work: impl FnOnce(&Engine) -> T) -> Option<T> {
        let (answer, stopped) = self.with_techniques(TechniqueSet::ALL, Pipeline::Default, Some(proper), work);
        (!stopped).then_some(answer)
    }

    pub(super) fn to_learn(
        &self,
        proper: &Proper,
        stuck: Position,
        is_reached: impl Fn(&Position) -> bool,
    ) -> Vec<Technique> {
        let is_restricted = self.settings.techniques != TechniqueSet::ALL;
        let advise = || {
            self.with_everything(proper, |engine| coach::to_learn(engine, self.settings.techniques, stuck, is_reached))
        };
        (is_restricted || !proper.in_part).then(advise).flatten().unwrap_or_default()
    }
}

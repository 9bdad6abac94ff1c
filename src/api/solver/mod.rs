//! The solver's settings, and the engines that it makes from them. Each of its jobs has a file.

mod compare;
mod explain;
mod hint;
mod rate;
mod steps;

use std::fmt;
use std::sync::Arc;

pub use explain::Path;
pub use rate::Scale;

use super::step::{StepFields, Style};
use crate::engine::coach::{self, Allowance, Problem, Proper};
use crate::engine::grid::{Position, Puzzle};
use crate::engine::solver::{self, Engine, Pipeline};
use crate::engine::techniques::Stop;
use crate::language::Language;
use crate::model::{Assumption, Technique, TechniqueSet};

/// Explains, hints, compares and rates, with a chosen set of techniques.
///
/// ```
/// use stepdoku::{Puzzle, Solver, Technique, TechniqueSet};
///
/// let puzzle: Puzzle = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..".parse()?;
/// let beginner = Solver::new().techniques(TechniqueSet::up_to(Technique::NakedSingle)).guess(false);
/// assert_eq!(beginner.explain(&puzzle)?.solution, None);
/// assert!(Solver::new().explain(&puzzle)?.solution.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Solver {
    techniques: TechniqueSet,
    guess: bool,
    pipeline: Pipeline,
    path: Option<Path>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    /// Whether the stop is known to come in time.
    sets_limit: bool,
    style: Style,
}

impl Solver {
    /// Every technique, the default pipeline and the pruned path, with no limit on time. Only the search for a
    /// variant's solutions is given up, after some seconds' work, unless [`stop_when`](Self::stop_when) takes over.
    pub fn new() -> Self {
        let style = Style { language: Language::english().clone(), fields: StepFields::default() };
        Self {
            techniques: TechniqueSet::ALL,
            guess: true,
            pipeline: Pipeline::Default,
            path: None,
            stop: None,
            sets_limit: false,
            style,
        }
    }

    /// Uses only these techniques.
    pub fn techniques(self, techniques: TechniqueSet) -> Self {
        Self { techniques, ..self }
    }

    /// Whether [`explain`](Self::explain) guesses when it is stuck. It does by default, and nothing else ever does.
    pub fn guess(self, guess: bool) -> Self {
        Self { guess, ..self }
    }

    /// The pipeline for [`explain`](Self::explain) and [`next_step`](Self::next_step). A variant always gets the default one.
    pub fn pipeline(self, pipeline: Pipeline) -> Self {
        Self { pipeline, ..self }
    }

    /// The path for [`explain`](Self::explain). It is pruned by default, and plain with the SE pipeline.
    pub fn path(self, path: Path) -> Self {
        Self { path: Some(path), ..self }
    }

    /// The language of all words.
    pub fn language(self, language: Language) -> Self {
        Self { style: Style { language, ..self.style }, ..self }
    }

    /// The fields that the JSON of each step has.
    pub fn fields(self, fields: StepFields) -> Self {
        Self { style: Style { fields, ..self.style }, ..self }
    }

    /// Long searches ask this often whether to stop. Time limits, progress and cancelling are built on it.
    ///
    /// After a stop, [`explain`](Self::explain) falls back to guessing, and the others give [`Problem::Timeout`].
    pub fn stop_when(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stop: Some(Arc::new(stop)), sets_limit: true, ..self }
    }

    pub(super) fn sets_limit(self, sets_limit: bool) -> Self {
        Self { sets_limit, ..self }
    }

    pub(super) fn told(&self, step: &solver::Step) -> crate::engine::words::Story {
        crate::engine::words::tell(step, &self.style.language)
    }

    fn has_to_stop(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
    }

    fn examine(&self, puzzle: &Puzzle) -> Result<Proper, Problem> {
        self.searching(puzzle, |allowance| coach::examine(puzzle, allowance))
    }

    fn searching<T>(&self, puzzle: &Puzzle, search: impl FnOnce(&Allowance) -> T) -> T {
        search(&Allowance::new(puzzle, self.sets_limit, &|| self.has_to_stop()))
    }

    /// The SE scale is for classic Sudoku alone.
    fn pipeline_for(&self, puzzle: &Puzzle) -> Pipeline {
        if puzzle.rules.is_classic() { self.pipeline } else { Pipeline::Default }
    }

    /// `proper` is what is known of the puzzle, if it has one solution.
    fn with_engine<T>(
        &self,
        pipeline: Pipeline,
        proper: Option<&Proper>,
        work: impl FnOnce(&Engine) -> T,
    ) -> (T, bool) {
        self.with_techniques(self.techniques, pipeline, proper, work)
    }

    fn with_techniques<T>(
        &self,
        techniques: TechniqueSet,
        pipeline: Pipeline,
        proper: Option<&Proper>,
        work: impl FnOnce(&Engine) -> T,
    ) -> (T, bool) {
        let asked = || self.has_to_stop();
        let stop = Stop::new(&asked);
        let allowed = match proper {
            Some(Proper { by_marks: true, .. }) => {
                techniques.filter(|it| !it.assumes().contains(&Assumption::OneSolution))
            }
            _ => techniques,
        };
        (work(&Engine::new(pipeline, allowed, proper.is_some(), &stop)), stop.has_stopped())
    }

    /// For the work that has no use for a partial answer.
    fn in_time<T>(
        &self,
        pipeline: Pipeline,
        proper: Option<&Proper>,
        work: impl FnOnce(&Engine) -> T,
    ) -> Result<T, Problem> {
        let (answer, stopped) = self.with_engine(pipeline, proper, work);
        if stopped { Err(Problem::TIMEOUT) } else { Ok(answer) }
    }

    /// Work that may use the techniques that are not allowed, to advise on them. `None` if the time runs out.
    fn with_everything<T>(&self, proper: &Proper, work: impl FnOnce(&Engine) -> T) -> Option<T> {
        let (answer, stopped) = self.with_techniques(TechniqueSet::ALL, Pipeline::Default, Some(proper), work);
        (!stopped).then_some(answer)
    }

    fn to_learn(&self, proper: &Proper, stuck: Position, is_reached: impl Fn(&Position) -> bool) -> Vec<Technique> {
        self.with_everything(proper, |engine| coach::to_learn(engine, self.techniques, stuck, is_reached))
            .unwrap_or_default()
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { techniques, guess, pipeline, path, .. } = self;
        f.debug_struct("Solver")
            .field("techniques", techniques)
            .field("guess", guess)
            .field("pipeline", pipeline)
            .field("path", path)
            .finish_non_exhaustive()
    }
}

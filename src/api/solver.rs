use std::fmt;
use std::sync::Arc;

use super::{Explanation, Hint, Rating, Why};
use crate::coach::{self, Comparison, Problem, examine};
use crate::grid::{Candidate, Cell, Digit, Position, Puzzle};
use crate::rating::{self, Level, Unrated};
use crate::render::hints;
use crate::search;
use crate::solver::{self, Engine, Goal, Pipeline, Step};
use crate::techniques::{Stop, Technique, TechniqueSet};

/// Which steps an explanation holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Path {
    /// What the pipeline did.
    Plain,
    /// That, without the steps that nothing later rests on.
    Pruned,
    /// The result of a search for few advanced steps, none harder than the plain path's hardest.
    Short,
}

/// Which ratings to compute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
}

const TIMEOUT: Problem = Problem::Timeout { er_at_least: None };

impl Solver {
    /// Every technique, the default pipeline and the pruned path, with no limit on time.
    pub fn new() -> Self {
        Self { techniques: TechniqueSet::ALL, guess: true, pipeline: Pipeline::Default, path: None, stop: None }
    }

    /// Uses only these techniques.
    pub fn techniques(self, techniques: TechniqueSet) -> Self {
        Self { techniques, ..self }
    }

    /// Whether [`explain`](Self::explain) guesses when it is stuck. It does by default, and nothing else ever does.
    pub fn guess(self, guess: bool) -> Self {
        Self { guess, ..self }
    }

    /// The pipeline for [`explain`](Self::explain) and [`next_step`](Self::next_step).
    pub fn pipeline(self, pipeline: Pipeline) -> Self {
        Self { pipeline, ..self }
    }

    /// The path for [`explain`](Self::explain). It is pruned by default, and plain with the SE pipeline.
    pub fn path(self, path: Path) -> Self {
        Self { path: Some(path), ..self }
    }

    /// Long searches ask this often whether to stop. Time limits, progress and cancelling are built on it.
    ///
    /// After a stop, [`explain`](Self::explain) falls back to guessing, and the others give [`Problem::Timeout`].
    pub fn stop_when(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    fn with_engine<T>(&self, pipeline: Pipeline, unique: bool, work: impl FnOnce(&Engine) -> T) -> (T, bool) {
        let asked = || self.stop.as_ref().is_some_and(|stop| stop());
        let stop = Stop::new(&asked);
        (work(&Engine::new(pipeline, self.techniques, unique, &stop)), stop.has_stopped())
    }

    /// For the work that has no use for a partial answer.
    fn in_time<T>(&self, pipeline: Pipeline, unique: bool, work: impl FnOnce(&Engine) -> T) -> Result<T, Problem> {
        let (answer, stopped) = self.with_engine(pipeline, unique, work);
        if stopped { Err(TIMEOUT) } else { Ok(answer) }
    }

    /// The whole solution, step by step.
    ///
    /// A puzzle with many solutions is explained as far as logic reaches; see [`Explanation::problem`].
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Problem> {
        let start = puzzle.position();
        let (solution, problem) = match examine(puzzle) {
            Ok(solution) => (Some(solution), None),
            Err(many @ Problem::Multiple { .. }) if search::solve_within(&start, 1).count > 0 => (None, Some(many)),
            Err(problem) => return Err(problem),
        };
        let usual = if self.pipeline == Pipeline::Se { Path::Plain } else { Path::Pruned };
        let ((steps, end), stopped) = self.with_engine(self.pipeline, solution.is_some(), |engine| {
            let plain = engine.plain(start, solution.as_ref().filter(|_| self.guess));
            let end = plain.last().map_or(start, Step::outcome);
            let steps = match self.path.unwrap_or(usual) {
                Path::Plain => plain,
                // A player who is stuck wants every removal that there is.
                _ if !end.is_solved() => plain,
                Path::Pruned => solver::prune(plain, Goal::Placements),
                Path::Short => solver::shorten(engine, plain),
            };
            (steps, end)
        });
        let problem = problem.or((stopped && !end.is_solved()).then_some(TIMEOUT));
        Ok(Explanation { steps, solution: end.is_solved().then_some(*end.grid()), problem, end })
    }

    /// The easiest and fewest steps that end in a placed digit.
    ///
    /// ```
    /// use stepdoku::{Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
    /// let hint = Solver::new().hint(&puzzle)?;
    /// assert!(hint.levels[0].starts_with("Look at box"));
    /// assert!(hint.steps.last().unwrap().placement().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Hint, Problem> {
        examine(puzzle)?;
        let start = puzzle.position();
        let steps = self.in_time(Pipeline::Default, true, |engine| coach::hint(engine, start))?.unwrap_or_default();
        let learn = if steps.is_empty() && !start.is_solved() { self.technique_to_learn(start)? } else { None };
        Ok(Hint { levels: hints::levels(&start, &steps, learn), steps, learn, solved: start.is_solved() })
    }

    /// The easiest technique that would lead to a digit, or failing that, the easiest that would help at all.
    fn technique_to_learn(&self, start: Position) -> Result<Option<Technique>, Problem> {
        self.clone().techniques(TechniqueSet::ALL).in_time(Pipeline::Default, true, |everything| {
            let stuck = everything.only(|known| self.techniques.contains(known)).advance(start);
            let gives_digit = |&new: &Technique| {
                let (mut position, engine) =
                    (stuck, everything.only(|known| known == new || self.techniques.contains(known)));
                engine.run(&mut position, &mut Vec::new(), |position| position.open() != stuck.open());
                position.open() != stuck.open()
            };
            let mut unknown = (TechniqueSet::ALL - self.techniques).iter();
            unknown.find(gives_digit).or_else(|| Some(everything.next(&stuck).ok()?.technique))
        })
    }

    /// Only the steps that one cell rests on: why it has its digit or, given a digit, why that is not there.
    ///
    /// ```
    /// use stepdoku::{Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
    /// let why = Solver::new().why(&puzzle, "r3c3".parse()?, None)?;
    /// assert_eq!(why.steps.last().unwrap().placement(), Some("r3c3:6".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why(&self, puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) -> Result<Why, Problem> {
        let (truth, start) = (examine(puzzle)?.get(cell), puzzle.position());
        // The solution only says when to stop. No step looks at it.
        let asked = Candidate::new(cell, digit.or(truth).unwrap_or(Digit::ALL[0]));
        let steps = self.in_time(Pipeline::Default, true, |engine| coach::why(engine, start, asked))?;
        let answer = crate::render::why::answer(&start, steps.as_deref(), cell, digit);
        Ok(Why { solved: steps.is_some(), steps: steps.unwrap_or_default(), answer })
    }

    /// Each technique's part in the puzzle.
    ///
    /// ```
    /// use stepdoku::{Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759..".parse()?;
    /// let comparison = Solver::new().compare(&puzzle)?;
    /// assert!(comparison.techniques.last().unwrap().needed);
    /// assert!(comparison.reach[0].cells < comparison.open, "singles alone get stuck");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compare(&self, puzzle: &Puzzle) -> Result<Comparison, Problem> {
        examine(puzzle)?;
        self.in_time(Pipeline::Default, true, |engine| coach::compare(engine, puzzle.position()))
    }

    /// The SE rating, the effort, or both.
    ///
    /// ```
    /// use stepdoku::{Puzzle, Scale, Solver};
    ///
    /// let puzzle: Puzzle = "9...8.5.7.83...1....1..9....5.2...4..24.178.57..8.....815........9..2....3.....1.".parse()?;
    /// assert_eq!(Solver::new().rate(&puzzle, Scale::Se)?.se.unwrap().to_string(), "2.0/1.2/1.2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &Puzzle, scale: Scale) -> Result<Rating, Problem> {
        examine(puzzle)?;
        let start = puzzle.position();
        let mut rating = Rating { se: None, effort: None, level: None, hardest: None };
        if scale != Scale::Effort {
            rating.se = match self.with_engine(Pipeline::Se, true, |engine| rating::se_rating(engine, start)) {
                (Ok(se), _) => Some(se),
                (Err(Unrated(bound)), true) => return Err(Problem::Timeout { er_at_least: Some(bound.points()) }),
                (Err(_), false) => return Err(Problem::Stuck {}),
            };
        }
        if scale != Scale::Se {
            let timeout = |_| Problem::Timeout { er_at_least: rating.se.map(|se| se.er) };
            let path = self.in_time(Pipeline::Default, true, |engine| engine.plain(start, None)).map_err(timeout)?;
            if !path.last().map_or(start, Step::outcome).is_solved() {
                return Err(Problem::Stuck {});
            }
            let (minutes, hardest) = (rating::effort(&path), path.iter().map(Step::technique).max());
            rating = Rating { effort: Some(minutes), level: Some(Level::of(minutes, hardest)), hardest, ..rating };
        }
        Ok(rating)
    }

    /// The easiest step. It takes the candidates as given, and asks only that no house repeats a digit.
    pub fn next_step(&self, puzzle: &Puzzle) -> Result<Option<Step>, Problem> {
        let (position, unique) = as_given(puzzle)?;
        let deduction = self.in_time(self.pipeline, unique, |engine| engine.next(&position).ok())?;
        Ok(deduction.map(|deduction| Step { position, deduction }))
    }

    /// Every step, easiest first: for each technique, the simplest step for each distinct effect.
    ///
    /// It takes the candidates as given, and asks only that no house repeats a digit. The forcing
    /// family has a step for nearly every false candidate, so you may want to leave it out.
    pub fn steps(&self, puzzle: &Puzzle) -> Result<Vec<Step>, Problem> {
        let (position, unique) = as_given(puzzle)?;
        let mut found = self.in_time(Pipeline::Default, unique, |engine| engine.every(&position))?;
        found.sort_by_key(|deduction| (deduction.technique, deduction.cost));
        Ok(found.into_iter().map(|deduction| Step { position, deduction }).collect())
    }
}

/// The position, and whether its givens have one solution.
fn as_given(puzzle: &Puzzle) -> Result<(Position, bool), Problem> {
    match puzzle.cells.conflicts() {
        conflicts if conflicts.is_empty() => Ok((puzzle.position(), search::solve(&puzzle.givens, 2).count == 1)),
        conflicts => Err(Problem::Conflict { conflicts, suspects: Vec::new() }),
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

use crate::engines::Task;
use crate::language::Language;
use crate::model::{
    Appraisal, Cell, Comparison, Digit, Explanation, Hint, Path, Pipeline, Problem, Puzzle, Rating, Scale, Settings,
    Step, StepFields, Style, TechniqueSet, Why,
};
use std::fmt;
use std::sync::Arc;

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
#[derive(Clone, Default)]
#[must_use]
pub struct Solver(pub(crate) Settings);

impl Solver {
    /// Every technique, the default pipeline and the pruned path, with no limit on time. Only the search for a
    /// variant's solutions is given up, after some seconds' work, unless [`stop_when`](Self::stop_when) takes over.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses only these techniques.
    pub fn techniques(self, techniques: TechniqueSet) -> Self {
        Self(Settings { techniques, ..self.0 })
    }

    /// Whether [`explain`](Self::explain) guesses when it is stuck. It does by default.
    pub fn guess(self, guess: bool) -> Self {
        Self(Settings { guess, ..self.0 })
    }

    /// Whether [`hint`](Self::hint) reveals a digit, as a guess, where rules that are known in part give out.
    pub fn reveal(self, reveal: bool) -> Self {
        Self(Settings { reveal, ..self.0 })
    }

    /// The pipeline for [`explain`](Self::explain) and [`next_step`](Self::next_step). A variant always gets the default one.
    pub fn pipeline(self, pipeline: Pipeline) -> Self {
        Self(Settings { pipeline, ..self.0 })
    }

    /// The path for [`explain`](Self::explain). It is pruned by default, and plain with the SE pipeline.
    pub fn path(self, path: Path) -> Self {
        Self(Settings { path: Some(path), ..self.0 })
    }

    /// The language of all words.
    pub fn language(self, language: Language) -> Self {
        Self(Settings { style: Style { language, ..self.0.style }, ..self.0 })
    }

    /// The fields that the JSON of each step has.
    pub fn fields(self, fields: StepFields) -> Self {
        Self(Settings { style: Style { fields, ..self.0.style }, ..self.0 })
    }

    /// Long searches ask this often whether to stop. Time limits, progress and cancelling are built on it.
    ///
    /// After a stop, [`explain`](Self::explain) falls back to guessing, and the others give [`Problem::Timeout`].
    pub fn stop_when(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Settings { stop: Some(Arc::new(stop)), sets_limit: true, ..self.0 })
    }

    /// The whole solution, step by step.
    ///
    /// A puzzle with many solutions is explained as far as logic reaches; see [`Explanation::problem`].
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Problem> {
        self.on(puzzle).explain()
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
        self.on(puzzle).hint(puzzle.marks.is_none() || puzzle.has_partial_marks())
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
        self.on(puzzle).why(cell, digit)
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
        self.on(puzzle).compare(None)
    }

    /// The SE rating, the effort, or both. A variant has no SE rating, and its effort is only an estimate.
    ///
    /// ```
    /// use stepdoku::{Puzzle, Scale, Solver};
    ///
    /// let puzzle: Puzzle = "9...8.5.7.83...1....1..9....5.2...4..24.178.57..8.....815........9..2....3.....1.".parse()?;
    /// assert_eq!(Solver::new().rate(&puzzle, Scale::Se)?.se.unwrap().to_string(), "2.0/1.2/1.2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &Puzzle, scale: Scale) -> Result<Rating, Problem> {
        self.on(puzzle).rate(scale)
    }

    /// What a setter wants to know of the givens and the clues so far: the true candidates, what can be spared, or what
    /// clashes. After a stop, it says what it has not settled.
    ///
    /// ```
    /// use stepdoku::{Puzzle, Solver, Standing};
    ///
    /// let puzzle: Puzzle = format!("12345678{}", ".".repeat(73)).parse()?;
    /// let appraisal = Solver::new().draft(&puzzle);
    /// assert_eq!((appraisal.status, appraisal.true_candidates[8].as_str()), (Standing::Multiple, "9"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draft(&self, puzzle: &Puzzle) -> Appraisal {
        self.on(puzzle).draft()
    }

    /// The easiest step. It takes the candidates as given, and asks only that no house repeats a digit.
    pub fn next_step(&self, puzzle: &Puzzle) -> Result<Option<Step>, Problem> {
        self.on(puzzle).next_step()
    }

    /// Every step, easiest first: for each technique, the simplest step for each distinct effect.
    ///
    /// It takes the candidates as given, and asks only that no house repeats a digit. The forcing
    /// family has a step for nearly every false candidate, so you may want to leave it out.
    pub fn steps(&self, puzzle: &Puzzle) -> Result<Vec<Step>, Problem> {
        self.on(puzzle).choices(false)
    }

    pub(crate) fn on<'a>(&'a self, puzzle: &'a Puzzle) -> Task<'a> {
        Task::new(puzzle, &self.0)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { techniques, guess, pipeline, path, .. } = &self.0;
        f.debug_struct("Solver")
            .field("techniques", techniques)
            .field("guess", guess)
            .field("pipeline", pipeline)
            .field("path", path)
            .finish_non_exhaustive()
    }
}

use std::fmt;
use std::sync::Arc;

use serde::Deserialize;

use super::answers::{Explanation, Hint, Rating, Why};
use super::comparison::{Comparison, Side, Versus};
use super::step::{Step, StepFields, Style};
use super::summary;
use crate::coach::{self, Findings, Problem, Proper, Trial, examine_until, next_digit};
use crate::grid::{Candidate, Cell, Digit, OrderBy, Position, Puzzle};
use crate::language::{Language, msg};
use crate::rating::{self, Level, Unrated};
use crate::render::hints::Teaser;
use crate::solver::{self, Engine, Goal, Pipeline};
use crate::techniques::{Assumption, Stop, Technique, TechniqueSet};
use crate::{render, search};

/// Which steps an explanation holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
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
    style: Style,
}

const TIMEOUT: Problem = Problem::Timeout { er_at_least: None };

impl Solver {
    /// Every technique, the default pipeline and the pruned path, with no limit on time.
    pub fn new() -> Self {
        let style = Style { language: Language::english().clone(), fields: StepFields::default() };
        Self { techniques: TechniqueSet::ALL, guess: true, pipeline: Pipeline::Default, path: None, stop: None, style }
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
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    pub(super) fn told(&self, step: &solver::Step) -> render::words::Story {
        render::words::tell(step, &self.style.language)
    }

    fn has_to_stop(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
    }

    fn examine(&self, puzzle: &Puzzle) -> Result<Proper, Problem> {
        examine_until(puzzle, &|| self.has_to_stop())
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
        if stopped { Err(TIMEOUT) } else { Ok(answer) }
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

    /// The whole solution, step by step.
    ///
    /// A puzzle with many solutions is explained as far as logic reaches; see [`Explanation::problem`].
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Problem> {
        let start = puzzle.position();
        let (proper, problem) = match self.examine(puzzle) {
            Ok(proper) => (Some(proper), None),
            Err(many @ Problem::Multiple { .. })
                if search::count_within(&start, 1, &|| self.has_to_stop()).count > 0 =>
            {
                (None, Some(many))
            }
            Err(problem) => return Err(problem),
        };
        let pipeline = self.pipeline_for(puzzle);
        let usual = if pipeline == Pipeline::Se { Path::Plain } else { Path::Pruned };
        let ((steps, end), stopped) = self.with_engine(pipeline, proper.as_ref(), |engine| {
            let plain =
                engine.plain(start.clone(), proper.as_ref().map(|proper| &proper.solution).filter(|_| self.guess));
            let end = plain.last().map_or(start, solver::Step::outcome);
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
        let guess = steps.iter().find(|step| step.deduction.technique == Technique::Guess);
        let stuck = guess
            .map(|guess| guess.position.clone())
            .or((!end.is_solved()).then_some(end.clone()))
            .filter(|_| !stopped);
        let to_learn =
            proper.zip(stuck).map(|(proper, stuck)| self.to_learn(&proper, stuck.clone(), next_digit(&stuck)));
        let (steps, solution) = (self.style.steps(steps), end.is_solved().then_some(*end.grid()));
        Ok(Explanation { steps, solution, problem, to_learn: to_learn.unwrap_or_default(), end })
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
        self.hint_for(puzzle, puzzle.marks.is_none() || puzzle.has_partial_marks())
    }

    /// A player with `few_marks` is told which ones to write down.
    pub(super) fn hint_for(&self, puzzle: &Puzzle, few_marks: bool) -> Result<Hint, Problem> {
        let (proper, start, language) = (self.examine(puzzle)?, puzzle.position(), &self.style.language);
        let steps = self
            .in_time(Pipeline::Default, Some(&proper), |engine| coach::hint(engine, start.clone()))?
            .unwrap_or_default();
        let (solved, teaser) = (start.is_solved(), Teaser { steps: &steps, few_marks, language });
        let to_learn = if steps.is_empty() && !solved {
            self.to_learn(&proper, start.clone(), next_digit(&start))
        } else {
            Vec::new()
        };
        let (levels, step_levels) = if steps.is_empty() {
            let state = if solved { msg!("full-and-correct") } else { msg!("no-digit") };
            let text = language.paragraph([state].into_iter().chain(summary::learn(&to_learn)));
            (std::array::from_fn(|_| text.clone()), Vec::new())
        } else {
            teaser.levels()
        };
        let (learn, to_write) =
            (to_learn.first().copied(), (0..steps.len()).map(|index| teaser.marks_to_keep(index)).collect());
        Ok(Hint { steps: self.style.steps(steps), levels, step_levels, solved, learn, to_learn, to_write })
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
        let reopened = coach::reopened(puzzle, cell, digit);
        // A wrong digit is a mistake to report, unless it is the very one whose fault is asked for.
        let is_disputed = digit.is_some() && digit == puzzle.cells.get(cell);
        let proper = self.examine(reopened.as_ref().filter(|_| is_disputed).unwrap_or(puzzle))?;
        let start = reopened.as_ref().unwrap_or(puzzle).position();
        // The solution only says when to stop. No step looks at it.
        let asked = Candidate::new(cell, digit.or(proper.solution.get(cell)).unwrap_or(Digit::ALL[0]));
        let steps =
            self.in_time(Pipeline::Default, Some(&proper), |engine| coach::why(engine, start.clone(), asked))?;
        let (answer, to_learn) = match &steps {
            Some(steps) => (render::why::answer(&start, steps, cell, digit), Vec::new()),
            None => (msg!("why-stuck", cell), self.to_learn(&proper, start, |position| !position.has(asked))),
        };
        let answer = self.style.language.paragraph([answer].into_iter().chain(summary::learn(&to_learn)));
        Ok(Why {
            solved: steps.is_some(),
            steps: self.style.steps(steps.unwrap_or_default()),
            answer,
            to_learn,
            reopened,
            cell,
        })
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
        self.compare_with(puzzle, None)
    }

    pub(super) fn compare_with(&self, puzzle: &Puzzle, versus: Option<&Versus>) -> Result<Comparison, Problem> {
        let (proper, start) = (self.examine(puzzle)?, puzzle.position());
        let Findings { plain, end, techniques, toolkits, reach } =
            self.in_time(Pipeline::Default, Some(&proper), |engine| coach::compare(engine, start.clone()))?;
        let (solved, costs) = (end.is_solved(), plain.iter().map(|step| step.deduction.cost.points()).collect());
        let path = if solved { solver::prune(plain, Goal::Placements) } else { plain };
        let costliest = (0..path.len()).rev().max_by_key(|&index| path[index].deduction.cost).filter(|_| solved);
        let to_learn = if solved { Vec::new() } else { self.to_learn(&proper, end.clone(), next_digit(&end)) };
        let way_on = |engine: &Engine| {
            let deduction = engine.only(|technique| to_learn.contains(&technique)).next(&end).ok()?;
            Some(solver::Step::take(deduction, &mut end.clone()))
        };
        let bottleneck =
            costliest.map(|index| path[index].clone()).or_else(|| self.with_everything(&proper, way_on)?);
        let bottleneck_position =
            if solved { bottleneck.as_ref().map(|step| step.position.clone()) } else { Some(end) };
        let sides = |engine: &Engine| {
            versus.map(|versus| self.sides(engine, versus, start.clone(), bottleneck_position.clone()))
        };
        Ok(Comparison {
            solved,
            hardest: techniques.last().map(|part| part.technique),
            versus: self.with_everything(&proper, sides).ok_or(TIMEOUT)?.unwrap_or_default(),
            bottleneck: bottleneck.map(|step| self.style.step(step)),
            bottleneck_number: costliest.map(|index| index + 1),
            path: self.style.steps(path),
            open: start.open().len(),
            techniques,
            toolkits,
            reach,
            costs,
            to_learn,
            bottleneck_position,
        })
    }

    fn sides(
        &self,
        engine: &Engine,
        Versus(sides): &Versus,
        start: Position,
        bottleneck: Option<Position>,
    ) -> Vec<Side> {
        let side = |((id, own), (_, rival)): (&(String, TechniqueSet), &(String, TechniqueSet))| {
            let Trial { end, steps, at_bottleneck } =
                coach::trial(engine, [*own, *rival], start.clone(), bottleneck.clone());
            Side {
                id: id.clone(),
                techniques: own.iter().filter(|technique| !technique.is_direct()).collect(),
                solved: end.is_solved(),
                cells: start.open().len() - end.open().len(),
                steps: steps.len(),
                cost: steps.iter().map(|step| step.deduction.cost).max().map(|cost| cost.points()),
                step: at_bottleneck.map(|(step, cells)| Step { progress: Some(cells), ..self.style.step(step) }),
            }
        };
        sides.iter().zip(sides.iter().rev()).map(side).collect()
    }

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
                (Err(Unrated(bound)), true) => return Err(Problem::Timeout { er_at_least: Some(bound.points()) }),
                (Err(_), false) => return Err(Problem::Stuck {}),
            };
        }
        if scale != Scale::Se || !is_classic {
            let timeout = |_| Problem::Timeout { er_at_least: rating.se.map(|se| se.er) };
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

    /// The easiest step. It takes the candidates as given, and asks only that no house repeats a digit.
    pub fn next_step(&self, puzzle: &Puzzle) -> Result<Option<Step>, Problem> {
        let (position, proper) = as_given(puzzle, &|| self.has_to_stop())?;
        let deduction =
            self.in_time(self.pipeline_for(puzzle), proper.as_ref(), |engine| engine.next(&position).ok())?;
        Ok(deduction.map(|deduction| self.style.step(solver::Step::take(deduction, &mut position.clone()))))
    }

    /// Every step, easiest first: for each technique, the simplest step for each distinct effect.
    ///
    /// It takes the candidates as given, and asks only that no house repeats a digit. The forcing
    /// family has a step for nearly every false candidate, so you may want to leave it out.
    pub fn steps(&self, puzzle: &Puzzle) -> Result<Vec<Step>, Problem> {
        self.choices(puzzle, false)
    }

    /// `once` leaves out each step whose effect an easier technique has too.
    pub(super) fn choices(&self, puzzle: &Puzzle, once: bool) -> Result<Vec<Step>, Problem> {
        let (position, proper) = as_given(puzzle, &|| self.has_to_stop())?;
        let mut found = self.in_time(Pipeline::Default, proper.as_ref(), |engine| engine.every(&position))?;
        found.order_by(|deduction| (deduction.technique, deduction.cost));
        let mut steps =
            found.into_iter().map(|deduction| solver::Step::take(deduction, &mut position.clone())).collect();
        if once {
            coach::simplest_names(&mut steps);
        }
        let basics = TechniqueSet::ALL.filter(Technique::is_basic);
        let with_progress = |basics: &Engine| {
            let listed = |step| Step { progress: Some(coach::progress(basics, &step)), ..self.style.step(step) };
            steps.into_iter().map(listed).collect()
        };
        Ok(self.with_techniques(basics, Pipeline::Default, None, with_progress).0)
    }
}

/// The position whatever its mistakes, and the puzzle's one solution if it has one.
fn as_given(puzzle: &Puzzle, stop: &dyn Fn() -> bool) -> Result<(Position, Option<Proper>), Problem> {
    let conflicts = puzzle.cells.clashes(puzzle.layout());
    if !conflicts.is_empty() {
        return Err(Problem::Conflict { conflicts, suspects: Vec::new(), rules: puzzle.rules.clone() });
    }
    let (found, by_marks) = coach::solutions_of(puzzle, 2, stop);
    Ok((
        puzzle.position(),
        found.first.filter(|_| found.count == 1 && !found.stopped).map(|solution| Proper { solution, by_marks }),
    ))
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

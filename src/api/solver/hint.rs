use super::Solver;
use crate::api::answers::{Hint, Why};
use crate::api::summary;
use crate::engine::coach::{self, Problem, next_digit};
use crate::engine::grid::{Candidate, Cell, Digit, Puzzle};
use crate::engine::solver::Pipeline;
use crate::engine::words::hints::Teaser;
use crate::engine::words::{self};
use crate::language::msg;

impl Solver {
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
    pub(in crate::api) fn hint_for(&self, puzzle: &Puzzle, few_marks: bool) -> Result<Hint, Problem> {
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
            Some(steps) => (words::why::answer(&start, steps, cell, digit), Vec::new()),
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
}

use super::engine::coach::{self, next_digit};
use super::engine::grid::{Candidate, Digit};
use super::engine::solver::{Engine, Step};
use super::engine::words::hints::Teaser;
use super::engine::words::{self};
use super::task::Task;
use crate::language::msg;
use crate::model;
use crate::model::{Hint, Pipeline, Problem, Why, learn};

impl Task<'_> {
    /// A player with `few_marks` is told which ones to write down.
    pub fn hint(&self, few_marks: bool) -> Result<Hint, Problem> {
        let (proper, start, language) = (self.examine()?, self.puzzle.position(), &self.settings.style.language);
        let revealed = |engine: &Engine| {
            let guess = engine.guess(&start, &proper.solution).filter(|_| proper.in_part && self.settings.reveal)?;
            Some(vec![Step::new(guess, start.clone())])
        };
        let find = |engine: &Engine| coach::hint(engine, start.clone()).or_else(|| revealed(engine));
        let steps = self.in_time(Pipeline::Default, Some(&proper), find)?.unwrap_or_default();
        let can_reveal = proper.in_part && steps.is_empty() && !start.is_solved();
        let (solved, teaser) = (start.is_solved(), Teaser { steps: &steps, few_marks, language });
        let to_learn = if steps.is_empty() && !solved {
            self.to_learn(&proper, start.clone(), next_digit(&start))
        } else {
            Vec::new()
        };
        let (levels, step_levels) = if steps.is_empty() {
            let state = match (solved, can_reveal && to_learn.is_empty()) {
                (true, _) => msg!("full-and-correct"),
                (_, true) if self.puzzle.stated.publication().is_fogged => msg!("no-digit-in-fog"),
                (_, true) => msg!("no-digit-in-part", prose = self.puzzle.stated.prose().map(str::to_owned)),
                _ => msg!("no-digit"),
            };
            let text = language.paragraph([state].into_iter().chain(learn(&to_learn)));
            (std::array::from_fn(|_| text.clone()), Vec::new())
        } else {
            teaser.levels()
        };
        let (first, to_write) =
            (to_learn.first().copied(), (0..steps.len()).map(|index| teaser.marks_to_keep(index)).collect());
        Ok(Hint {
            steps: self.settings.style.steps(steps),
            levels,
            step_levels,
            solved,
            learn: first,
            to_learn,
            to_write,
            can_reveal,
        })
    }

    /// The player's digit in a cell, if it is wrong.
    fn wrong_digit(&self, cell: model::Cell) -> Option<model::Digit> {
        let entered = self.puzzle.stated.cells.get(cell)?;
        let Err(Problem::Mistake { mistakes, .. }) = self.examine() else { return None };
        mistakes.iter().any(|mistake| mistake.candidate == model::Candidate::new(cell, entered)).then_some(entered)
    }

    pub fn why(&self, cell: model::Cell, digit: Option<model::Digit>) -> Result<Why, Problem> {
        let stated = self.puzzle.stated;
        if let Some(lacking) = stated.rules.lacking(Some(cell), digit) {
            let answer = self.settings.style.language.text(&lacking);
            return Ok(Why { solved: false, steps: Vec::new(), answer, to_learn: Vec::new(), reopened: None, cell });
        }
        let digit = digit.or_else(|| self.wrong_digit(cell));
        let reopened = stated.reopened(cell, digit);
        let puzzle = self.puzzle.with(reopened.as_ref().unwrap_or(stated));
        // A wrong digit is a mistake to report, unless it is the very one whose fault is asked for.
        let is_disputed = digit.is_some() && digit == stated.cells.get(cell);
        let proper =
            self.searching(|allowance| coach::examine(if is_disputed { &puzzle } else { &self.puzzle }, allowance))?;
        let (start, digit) = (puzzle.position(), digit.map(Digit::from));
        // The solution only says when to stop. No step looks at it.
        let asked = Candidate::new(cell.into(), digit.or(proper.solution.get(cell.into())).unwrap_or(Digit::ALL[0]));
        let steps =
            self.in_time(Pipeline::Default, Some(&proper), |engine| coach::why(engine, start.clone(), asked))?;
        let (answer, to_learn) = match &steps {
            Some(steps) => (words::why::answer(&start, steps, asked.cell, digit), Vec::new()),
            None => (msg!("why-stuck", cell), self.to_learn(&proper, start, |position| !position.has(asked))),
        };
        let answer = self.settings.style.language.paragraph([answer].into_iter().chain(learn(&to_learn)));
        Ok(Why {
            solved: steps.is_some(),
            steps: self.settings.style.steps(steps.unwrap_or_default()),
            answer,
            to_learn,
            reopened,
            cell,
        })
    }
}

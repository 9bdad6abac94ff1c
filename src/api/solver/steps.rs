use super::Solver;
use crate::api::step::Step;
use crate::engine::coach::{self, Allowance, Problem, Proper};
use crate::engine::grid::{Position, Puzzle};
use crate::engine::solver::{self, Engine, Pipeline};
use crate::model::{Technique, TechniqueSet};

impl Solver {
    /// The easiest step. It takes the candidates as given, and asks only that no house repeats a digit.
    pub fn next_step(&self, puzzle: &Puzzle) -> Result<Option<Step>, Problem> {
        let (position, proper) = self.searching(puzzle, |allowance| as_given(puzzle, allowance))?;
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
    pub(in crate::api) fn choices(&self, puzzle: &Puzzle, once: bool) -> Result<Vec<Step>, Problem> {
        let (position, proper) = self.searching(puzzle, |allowance| as_given(puzzle, allowance))?;
        let mut found = self.in_time(Pipeline::Default, proper.as_ref(), |engine| engine.every(&position))?;
        found.sort_by_key(|deduction| (deduction.technique, deduction.cost));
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
fn as_given(puzzle: &Puzzle, allowance: &Allowance) -> Result<(Position, Option<Proper>), Problem> {
    let conflicts = puzzle.cells.clashes(puzzle.layout());
    if !conflicts.is_empty() {
        return Err(Problem::Conflict { conflicts, suspects: Vec::new(), rules: puzzle.rules.clone() });
    }
    let (found, by_marks) = coach::solutions_of(puzzle, 2, allowance);
    coach::misreading(puzzle, &found).map_or(Ok(()), Err)?;
    Ok((
        puzzle.position(),
        found.first.filter(|_| found.count == 1 && !found.stopped).map(|solution| Proper { solution, by_marks }),
    ))
}

use super::engine::coach::{self, Proper};
use super::engine::grid::{Position, Puzzle};
use super::engine::solver::{self, Engine};
use super::engine::techniques::{Stop, se};
use super::task::Task;
use crate::model;
use crate::model::{Allowance, Marks, Pipeline, Problem, Step, Technique, TechniqueSet};

impl Task<'_> {
    pub fn next_step(&self) -> Result<Option<Step>, Problem> {
        let (position, proper) = self.searching(|allowance| as_given(&self.puzzle, allowance))?;
        let deduction = self.in_time(self.pipeline(), proper.as_ref(), |engine| engine.next(&position).ok())?;
        Ok(deduction.map(|deduction| self.settings.style.step(solver::Step::take(deduction, &mut position.clone()))))
    }

    /// `once` leaves out each step whose effect an easier technique has too.
    pub fn choices(&self, once: bool) -> Result<Vec<Step>, Problem> {
        let (position, proper) = self.searching(|allowance| as_given(&self.puzzle, allowance))?;
        let mut found = self.in_time(Pipeline::Default, proper.as_ref(), |engine| engine.every(&position))?;
        found.sort_by_key(|deduction| (deduction.technique, deduction.cost));
        let mut steps =
            found.into_iter().map(|deduction| solver::Step::take(deduction, &mut position.clone())).collect();
        if once {
            coach::simplest_names(&mut steps);
        }
        let basics = TechniqueSet::ALL.filter(Technique::is_basic);
        let with_progress = |basics: &Engine| {
            let listed =
                |step| Step { progress: Some(coach::progress(basics, &step)), ..self.settings.style.step(step) };
            steps.into_iter().map(listed).collect()
        };
        Ok(self.with_techniques(basics, Pipeline::Default, None, with_progress).0)
    }

    /// The candidates that logic removes before the next digit, in a puzzle that has one solution.
    pub fn removals(&self) -> Marks {
        let (start, stop) = (self.puzzle.position(), Stop::new(&|| false));
        let (engine, mut position) =
            (Engine::new(Pipeline::Default, self.settings.techniques, true, &stop), start.clone());
        while let Some(removal) = engine.next(&position).ok().filter(|next| next.effect.placement().is_none()) {
            removal.effect.apply(&mut position);
        }
        (start.candidates() - position.candidates()).iter().map(model::Candidate::from).collect()
    }
}

/// The position whatever its mistakes, and the puzzle's one solution if it has one.
fn as_given(puzzle: &Puzzle, allowance: &Allowance) -> Result<(Position, Option<Proper>), Problem> {
    let conflicts = puzzle.stated.rules.clashes(&puzzle.stated.cells);
    if !conflicts.is_empty() {
        return Err(Problem::Conflict { conflicts, suspects: Vec::new(), rules: puzzle.stated.rules.clone() });
    }
    let (found, by_marks) = coach::solutions_of(puzzle, 2, allowance);
    coach::misreading(puzzle, &found).map_or(Ok(()), Err)?;
    Ok((
        puzzle.position(),
        found.first.filter(|_| found.count == 1 && !found.stopped).map(|solution| Proper {
            solution,
            by_marks,
            in_part: false,
        }),
    ))
}

/// The techniques that a pipeline may name, in its order. The SE scale has some several times.
pub(crate) fn pipeline_order(pipeline: Pipeline) -> Vec<Technique> {
    match pipeline {
        Pipeline::Default => TechniqueSet::ALL.iter().filter(|technique| !technique.is_direct()).collect(),
        Pipeline::Se => se::passes().iter().flat_map(|pass| pass.techniques).copied().collect(),
    }
}

use super::engine::coach::{self, Findings, Trial, next_digit};
use super::engine::grid::Position;
use super::engine::solver::{self, Engine, Goal};
use super::task::Task;
use crate::model::{Comparison, Pipeline, Problem, Side, Step, Technique, TechniqueSet, Versus};

impl Task<'_> {
    pub fn compare(&self, versus: Option<&Versus>) -> Result<Comparison, Problem> {
        let (proper, start) = (self.examine()?, self.puzzle.position());
        let Findings { plain, end, techniques, toolkits, reach } =
            self.in_time(Pipeline::Default, Some(&proper), |engine| coach::compare(engine, start.clone()))?;
        let (solved, costs) = (end.is_solved(), plain.iter().map(|step| step.deduction.cost.points()).collect());
        let path = if solved { solver::prune(plain, Goal::Placements) } else { plain };
        let to_learn = if solved { Vec::new() } else { self.to_learn(&proper, end.clone(), next_digit(&end)) };
        // Where the allowed techniques give out, the next step may be far easier than one that is still to come.
        let rest = |engine: &Engine| solver::prune(engine.plain(end.clone(), None), Goal::Placements);
        let beyond = if solved { Vec::new() } else { self.with_everything(&proper, rest).ok_or(Problem::TIMEOUT)? };
        let hardest_part = if solved { &path } else { &beyond };
        // Nobody is stuck at writing the first marks, if another step costs as much.
        let weight = |step: &solver::Step| (step.deduction.cost, step.deduction.technique != Technique::FirstMarks);
        let costliest = (0..hardest_part.len()).rev().max_by_key(|&index| weight(&hardest_part[index]));
        let bottleneck = costliest.map(|index| hardest_part[index].clone());
        let bottleneck_position = bottleneck.as_ref().map(|step| step.position.clone()).or((!solved).then_some(end));
        let sides = |engine: &Engine| {
            versus.map(|versus| self.sides(engine, versus, start.clone(), bottleneck_position.clone()))
        };
        Ok(Comparison {
            solved,
            hardest: techniques.last().map(|part| part.technique),
            versus: self.with_everything(&proper, sides).ok_or(Problem::TIMEOUT)?.unwrap_or_default(),
            bottleneck: bottleneck.map(|step| self.settings.style.step(step)),
            bottleneck_number: costliest.filter(|_| solved).map(|index| index + 1),
            path: self.settings.style.steps(path),
            open: start.open().len(),
            techniques,
            toolkits,
            reach,
            costs,
            to_learn,
            bottleneck_position: bottleneck_position.as_ref().map(Into::into),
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
                step: at_bottleneck
                    .map(|(step, cells)| Step { progress: Some(cells), ..self.settings.style.step(step) }),
            }
        };
        sides.iter().zip(sides.iter().rev()).map(side).collect()
    }
}

//! The pipeline takes the easiest step that there is, and starts again from the top.

use super::engine::WIDE;
use std::cell::Cell;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::Step;
use super::citations::cite;
use super::engine::grid::{Candidate, CandidateSet, Grid, Position};
use super::engine::techniques::singles::Guess;
use super::engine::techniques::{Changes, Context, Deduction, GO, Memo, Pass, Sink, Stop, se};
use crate::model::{Assumption, Cost, Pipeline, Technique, TechniqueSet};

/// A pipeline at work on one puzzle.
pub(crate) struct Engine<'a> {
    pipeline: Pipeline,
    /// Each with the candidates among which it last found nothing.
    passes: Vec<(Pass, Cell<CandidateSet>)>,
    allowed: TechniqueSet,
    ceiling: Cost,
    unique: bool,
    pub stop: &'a Stop<'a>,
    memo: Rc<Memo>,
}

impl<'a> Engine<'a> {
    /// `unique` says whether the puzzle is known to have one solution.
    pub fn new(pipeline: Pipeline, allowed: TechniqueSet, unique: bool, stop: &'a Stop<'a>) -> Self {
        let allowed = allowed.filter(|technique| unique || !technique.assumes().contains(&Assumption::OneSolution));
        let mut passes = match pipeline {
            Pipeline::Se if !WIDE => se::passes(),
            _ => allowed.iter().filter(|technique| !technique.is_direct()).map(Pass::of).collect(),
        };
        passes.retain(|pass| pass.techniques.iter().any(|&technique| allowed.contains(technique)));
        // With many solutions there may be nothing to find, and each level of the SE scale's nesting takes far longer to show it.
        passes
            .retain(|pass| unique || pipeline == Pipeline::Default || pass.floor < Technique::NestedChain.base_cost());
        let passes = passes.into_iter().map(|pass| (pass, Cell::default())).collect();
        Self { pipeline, passes, allowed, ceiling: Cost::MAX, unique, stop, memo: Rc::default() }
    }

    pub fn allowed(&self) -> TechniqueSet {
        self.allowed
    }

    /// The same pipeline with only some of its techniques.
    pub fn only(&self, keep: impl Fn(Technique) -> bool) -> Self {
        let fewer = Self::new(self.pipeline, self.allowed.filter(keep), self.unique, self.stop);
        Self { memo: Rc::clone(&self.memo), ..fewer }.up_to_cost(self.ceiling)
    }

    pub fn up_to_cost(mut self, ceiling: Cost) -> Self {
        self.passes.retain(|(pass, _)| pass.floor <= ceiling);
        Self { ceiling, ..self }
    }

    fn context<'b>(&'b self, position: &'b Position, all: bool) -> Context<'b> {
        let mut at = Context::new(position, self.stop, &self.memo);
        (at.unique, at.all) = (self.unique, all);
        (at.allowed, at.ceiling) = (self.allowed & position.rules().techniques(), self.ceiling);
        at
    }

    /// Those that the position's rules allow.
    fn passes(&self, at: &Context) -> impl Iterator<Item = &(Pass, Cell<CandidateSet>)> + use<'_> {
        let allowed = at.allowed;
        self.passes.iter().filter(move |(pass, _)| pass.techniques.iter().any(|&technique| allowed.contains(technique)))
    }

    fn accepts(&self, deduction: &Deduction) -> bool {
        self.allowed.contains(deduction.technique) && deduction.cost <= self.ceiling
    }

    /// The easiest step. Failing that, the least cost of the first pass that the caller's stop cut short, if one was.
    ///
    /// After a stop, only the basics are tried.
    pub fn next(&self, position: &Position) -> Result<Deduction, Option<Cost>> {
        let (mut at, mut found, candidates) = (self.context(position, false), None, position.candidates());
        for (pass, barren) in self.passes(&at) {
            if !pass.techniques[0].is_basic() && self.stop.poll().is_break() {
                return Err(Some(pass.floor));
            }
            let mut take = |deduction| {
                found = Some(deduction).filter(|deduction| self.accepts(deduction) && deduction.is_checkable(position));
                if found.is_some() { ControlFlow::Break(()) } else { GO }
            };
            at.changes = Changes::since(&barren.get(), &candidates);
            if (pass.finder)(&at, &mut Sink::new(position, &mut take)).is_break() {
                return found.ok_or(Some(pass.floor));
            }
            barren.set(candidates);
        }
        Err(None)
    }

    /// Every pattern that does something, even where several do the same.
    pub fn all(&self, position: &Position) -> Vec<Deduction> {
        let at = self.context(position, true);
        let mut found =
            Sink::gather(position, |sink| self.passes(&at).try_for_each(|(pass, _)| (pass.finder)(&at, sink)));
        found.retain(|deduction| self.accepts(deduction) && deduction.is_checkable(position));
        found
    }

    /// For each technique, the simplest step for each distinct effect, in the pipeline's order.
    pub fn every(&self, position: &Position) -> Vec<Deduction> {
        self.every_that(position, |_| true)
    }

    /// The same, of the steps that are wanted.
    pub fn every_that(&self, position: &Position, is_wanted: impl Fn(&Deduction) -> bool) -> Vec<Deduction> {
        let (at, mut steps) = (self.context(position, true), Vec::<Deduction>::new());
        let mut known = HashMap::new();
        for (pass, _) in self.passes(&at) {
            let _ = (pass.finder)(
                &at,
                &mut Sink::new(position, &mut |deduction| {
                    if self.accepts(&deduction) && is_wanted(&deduction) && deduction.is_checkable(position) {
                        let index = *known.entry((deduction.technique, deduction.effect)).or_insert(steps.len());
                        match steps.get_mut(index) {
                            None => steps.push(deduction),
                            Some(earlier) if deduction.cost < earlier.cost => *earlier = deduction,
                            Some(_) => {}
                        }
                    }
                    GO
                }),
            );
        }
        steps
    }

    /// Takes steps until `done` says so, the grid is full, or it is stuck.
    pub fn run(&self, position: &mut Position, steps: &mut Vec<Step>, done: impl Fn(&Position) -> bool) {
        while !position.is_solved()
            && !done(position)
            && let Ok(deduction) = self.next(position)
        {
            steps.push(Step::take(deduction, position));
        }
    }

    /// Where it gets to, with no record of how.
    pub fn advance(&self, mut position: Position) -> Position {
        while !position.is_solved()
            && let Ok(deduction) = self.next(&position)
        {
            deduction.effect.apply(&mut position);
        }
        position
    }

    /// The plain path. With a solution to guess from, it guesses one digit whenever every pass is stuck.
    pub fn plain(&self, mut position: Position, guess_from: Option<&Grid>) -> Vec<Step> {
        let mut steps = Vec::with_capacity(position.open().len() + 8);
        loop {
            self.run(&mut position, &mut steps, |_| false);
            let Some(guess) = guess_from.and_then(|solution| self.guess(&position, solution)) else {
                return cite(steps);
            };
            steps.push(Step::take(guess, &mut position));
        }
    }

    pub fn guess(&self, position: &Position, solution: &Grid) -> Option<Deduction> {
        let cell = position.open().iter().min_by_key(|&cell| position.marks(cell).len())?;
        let guess = Guess {
            candidate: Candidate::new(cell, solution.get(cell)?),
            out_of_time: self.stop.has_stopped(),
            by_setter: !self.unique,
        };
        Deduction::new(guess, position)
    }
}

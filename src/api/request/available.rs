//! The list of steps, as a request shapes it.

use std::cmp::Reverse;

use super::fields::Request;
use super::options::Sort;
use super::reply::Outcome;
use crate::api::solver::Solver;
use crate::api::step::Step;
use crate::engine::coach::Problem;
use crate::engine::grid::{Candidate, Puzzle};

impl Request {
    pub(super) fn available(&self, solver: &Solver, puzzle: &Puzzle) -> Result<Outcome, Problem> {
        let is_asked = |changed: Candidate| {
            self.cell.is_none_or(|cell| cell == changed.cell) && self.digit.is_none_or(|digit| digit == changed.digit)
        };
        let mut available = solver.choices(puzzle, self.only.is_none())?;
        available.retain(|step: &Step| step.taken.deduction.effect.facts().any(|fact| is_asked(fact.candidate)));
        match self.sort {
            Some(Sort::Cost) => available.sort_by_key(|step| step.taken.deduction.cost),
            Some(Sort::Progress) => available.sort_by_key(|step| (Reverse(step.progress), step.taken.deduction.cost)),
            None => {}
        }
        let most = self.limit.map_or(usize::MAX, |limit| limit.get() as usize);
        let more = available.len() > most;
        available.truncate(most);
        Ok(Outcome::Steps { available, more })
    }
}

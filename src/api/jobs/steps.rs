use super::apply::{OrApplied, applied};
use crate::api::request::{About, Answered, Asked, Outcome, Request, choice, flags, nth, options};
use crate::language::msg;
use crate::model::{Candidate, Cell, Digit, Family, Problem, Step, TechniqueSet};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::num::NonZero;

options! {
    /// Every step that is available.
    Steps {
        /// Only those that change this cell.
        cell: Option<Cell>,
        /// Only those that place or remove this digit.
        digit: Option<Digit>,
        /// In place of `digit`: its symbol, as a large board shows it, such as `A`.
        symbol: Option<String>,
        /// Answer with the position after this step.
        apply: Option<NonZero<usize>>,
        /// The order of the list, by default the repertoire's.
        sort: Option<Sort>,
        /// List no more steps than this.
        limit: Option<NonZero<u32>>,
    }
}

/// The order of a list of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sort {
    /// Cheapest first.
    Cost,
    /// First those after which the basics fill most cells.
    Progress,
}

flags! { Sort => choice; }

/// A list of steps to choose from.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "ok")]
#[non_exhaustive]
pub struct Available {
    /// Each in the record's position.
    pub available: Vec<Step>,
    /// Whether the list was cut.
    pub more: bool,
}

impl About for Steps {
    type Answer = OrApplied<Available>;
    const HEEDS_FOG: bool = true;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        let digit = asked.digit(request.job.digit, request.job.symbol.as_deref())?;
        let (job, techniques) = (&Self { digit, ..request.job.clone() }, &request.techniques);
        asked.require(job.cell, job.digit)?;
        // The forcing family has a step for nearly every false candidate.
        let names_forcing =
            techniques.only.is_some() || techniques.upto.is_some_and(|last| last.0.family() == Family::Forcing);
        let allowed = techniques.allowed() - if names_forcing { TechniqueSet::EMPTY } else { Family::Forcing.into() };
        let list = match request
            .solver(asked.stop.clone())
            .techniques(allowed)
            .on(&asked.puzzle)
            .choices(techniques.only.is_none())
        {
            Ok(all) => job.listed(all),
            Err(problem) => return Ok(Err(problem)),
        };
        let answer = match job.apply {
            Some(chosen) => {
                OrApplied::Applied(applied(request, asked, std::slice::from_ref(nth(&list.available, chosen)?))?)
            }
            None => OrApplied::Found(list),
        };
        // The position is taken as given, so this job alone can answer after a mistake.
        let problem = crate::api::search::solve(&asked.puzzle).err();
        if let Some(problem) =
            problem.filter(|problem| !matches!(problem, Problem::Multiple { .. } | Problem::Timeout { .. }))
        {
            asked.warning = Some((msg!("warning-false-steps"), problem.into()));
        }
        Ok(Ok(answer))
    }
}

impl Steps {
    fn listed(&self, mut available: Vec<Step>) -> Available {
        let is_asked = |changed: Candidate| {
            self.cell.is_none_or(|cell| cell == changed.cell) && self.digit.is_none_or(|digit| digit == changed.digit)
        };
        available.retain(|step| step.placement().into_iter().chain(step.eliminations()).any(is_asked));
        match self.sort {
            Some(Sort::Cost) => available.sort_by_key(|step| step.deduced.cost()),
            Some(Sort::Progress) => available.sort_by_key(|step| (Reverse(step.progress), step.deduced.cost())),
            None => {}
        }
        let most = self.limit.map_or(usize::MAX, |limit| limit.get() as usize);
        let more = available.len() > most;
        available.truncate(most);
        Available { available, more }
    }
}

impl Outcome for Available {
    fn steps(&self) -> &[Step] {
        &self.available
    }
}

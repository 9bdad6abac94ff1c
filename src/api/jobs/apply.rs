use super::convert::Converted;
use crate::api::request::{About, Answered, Asked, Outcome, Request, RequestError, nth, options};
use crate::language::msg;
use crate::model::{Puzzle, Step};
use crate::show::html::Walkthrough;
use crate::show::walkthroughs::Shown;
use serde::Serialize;
use std::num::NonZero;

options! {
    /// The position after a hint's steps, up to `step`.
    Apply {}
}

impl About for Apply {
    type Answer = Converted;
    const HEEDS_FOG: bool = true;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        match request.solver(asked.stop.clone()).hint(&asked.puzzle) {
            Ok(hint) => applied(
                request,
                asked,
                request.form.step.map_or(Ok(&hint.steps[..]), |last| first_steps(&hint.steps, last))?,
            )
            .map(Ok),
            Err(problem) => Ok(Err(problem)),
        }
    }
}

/// Steps, or if the request asked to `apply` one, the position that it leaves.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum OrApplied<T> {
    /// The steps.
    Found(T),
    /// The record's position is the answer.
    Applied(Converted),
}

impl<T> OrApplied<T> {
    /// The steps, unless one was applied.
    pub fn found(&self) -> Option<&T> {
        if let Self::Found(found) = self { Some(found) } else { None }
    }
}

impl<T: Outcome> Outcome for OrApplied<T> {
    fn is_negative(&self) -> bool {
        self.found().is_some_and(T::is_negative)
    }

    fn steps(&self) -> &[Step] {
        self.found().map_or(&[], T::steps)
    }

    fn walkthrough(&self, puzzle: &Puzzle, shown: &Shown) -> Option<Walkthrough> {
        self.found()?.walkthrough(puzzle, shown)
    }
}

pub(super) fn first_steps(steps: &[Step], last: NonZero<usize>) -> Result<&[Step], RequestError> {
    nth(steps, last).map(|_| &steps[..last.get()])
}

/// Makes the steps in the record's position.
pub(super) fn applied<J>(request: &Request<J>, asked: &mut Asked, steps: &[Step]) -> Result<Converted, RequestError> {
    steps.iter().try_for_each(|step| asked.puzzle.apply(step)).map_err(|_| RequestError::new(msg!("stale-step")))?;
    asked.lift_fog()?;
    asked.text = request.form.text(&asked.puzzle, request.caller.language())?;
    Ok(Converted {})
}

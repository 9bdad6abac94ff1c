use super::apply::{OrApplied, applied, first_steps};
use crate::api::request::{About, Answered, Asked, Outcome, Request, flags, nth, options};
use crate::language::msg;
use crate::model;
use crate::model::{NotationError, Puzzle, Step};
use crate::show::html::Walkthrough;
use crate::show::walkthroughs::Shown;
use std::num::NonZero;

options! {
    /// The next thing to see.
    Hint {
        /// How much its walkthrough gives away at first, from 1 to 4.
        level: Option<Stage>,
        /// Answer with the position after this step. A hint's earlier steps are made too.
        apply: Option<NonZero<usize>>,
        /// Where rules that are known in part give out, reveal a digit of the setter's solution, as a guess.
        reveal: bool,
    }
}

/// How much of a hint is given away: where, which technique, the pattern, or the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
pub struct Stage(u8);

impl Stage {
    /// From 1 to 4.
    pub fn new(level: u8) -> Option<Self> {
        (1..=4).contains(&level).then_some(Self(level))
    }
}

flags! {
    Stage => |text| text.parse().ok().and_then(Stage::new).ok_or_else(|| NotationError::new(text, msg!("a-hint-level")));
}

impl About for Hint {
    type Answer = OrApplied<model::Hint>;
    const HEEDS_FOG: bool = true;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        let hint =
            match request.solver(asked.stop.clone()).reveal(request.job.reveal).on(&asked.puzzle).hint(asked.few_marks)
            {
                Ok(hint) => hint,
                Err(problem) => return Ok(Err(problem)),
            };
        if let Some(last) = request.job.apply {
            return Ok(Ok(OrApplied::Applied(applied(request, asked, first_steps(&hint.steps, last)?)?)));
        }
        request.form.step.filter(|_| !hint.steps.is_empty()).map(|shown| nth(&hint.steps, shown)).transpose()?;
        Ok(Ok(OrApplied::Found(hint)))
    }

    fn stage(&self) -> usize {
        self.level.map_or(1, |Stage(level)| level.into())
    }
}

impl Outcome for model::Hint {
    fn is_negative(&self) -> bool {
        self.steps.is_empty() && !self.solved
    }

    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn walkthrough(&self, _: &Puzzle, shown: &Shown) -> Option<Walkthrough> {
        Some(shown.hint(self))
    }
}

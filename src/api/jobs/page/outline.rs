//! For a setter: where the solve of a proper draft breaks in, and its hardest step.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::job::PageJob;
use crate::api::request::{RequestError, Stop};
use crate::api::solver::Solver;
use crate::language::{Language, msg};
use crate::model::{Puzzle, Step, Technique};
use crate::show::html::{Slide, Walkthrough};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Outline {
    #[cfg_attr(test, schemars(with = "crate::api::Input"))]
    input: Puzzle,
}

/// Neither is there if logic does not finish the puzzle in time.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Outlined {
    /// The steps to the first digit.
    break_in: Option<Passage>,
    hardest: Option<Passage>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Passage {
    /// That of its costliest step.
    technique: Technique,
    html: String,
}

impl PageJob for Outline {
    type Answer = Outlined;
    const PATIENCE: Option<Duration> = Some(Duration::from_secs(10));

    fn answer(self, language: &Language, stop: Stop) -> Result<Self::Answer, RequestError> {
        let solver = Solver::new().language(language.clone()).guess(false).stop_when(move || stop());
        let Some(explanation) = solver.explain(&self.input).ok().filter(|own| own.solution.is_some()) else {
            return Ok(Outlined::default());
        };
        // Anyone sees a single, or writes the first marks.
        let costliest = |steps: &[Step]| {
            let weight = |&index: &usize| {
                (
                    !steps[index].technique().is_single(),
                    steps[index].technique() != Technique::FirstMarks,
                    steps[index].cost().to_bits(),
                )
            };
            (0..steps.len()).rev().max_by_key(weight)
        };
        let passage = |steps: &[Step]| {
            let html = Walkthrough::open(msg!("title-draft"), Slide::of_steps(steps, language)).fragment(language);
            Some(Passage { technique: steps[costliest(steps)?].technique(), html })
        };
        let steps = &explanation.steps;
        let first_digit = steps.iter().position(|step| step.placement().is_some());
        Ok(Outlined {
            break_in: first_digit.and_then(|last| passage(&steps[..=last])),
            hardest: costliest(steps).and_then(|index| passage(&steps[index..=index])),
        })
    }
}

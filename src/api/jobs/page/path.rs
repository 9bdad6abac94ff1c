//! Steps that the player took from the list or from a hint, as a walkthrough or for a forum. A path of one step is its preview.

use serde::{Deserialize, Serialize};

use super::job::PageJob;
use super::sheet::Change;
use crate::api::request::{RequestError, Stop};
use crate::api::solver::Solver;
use crate::language::{Language, msg, printable};
use crate::model::{Family, Puzzle, Step, TechniqueSet};
use crate::show::forum::forum;
use crate::show::html::{Slide, Walkthrough};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "PathWanted"))]
pub(crate) struct Path {
    steps: Vec<Choice>,
    form: Form,
    name: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum Form {
    Html,
    Walkthrough,
    Forum,
}

/// A step's record, with the position in which it was listed.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Choice {
    #[cfg_attr(test, schemars(with = "crate::api::Input"))]
    input: Puzzle,
    technique: String,
    text: String,
    #[serde(flatten)]
    change: Change,
    hint: Option<Hinted>,
}

/// The hint that a step was taken from, which may have one that no list has.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Hinted {
    #[cfg_attr(test, schemars(with = "crate::api::Input"))]
    input: Puzzle,
    without: Option<String>,
    /// From 1.
    step: usize,
}

impl Hinted {
    fn find(self, solver: &Solver) -> Option<Step> {
        let without = self.without.map_or(Ok(TechniqueSet::EMPTY), |ids| ids.parse()).ok()?;
        let hint = solver.clone().techniques(TechniqueSet::ALL - without).hint(&self.input).ok()?;
        hint.steps.into_iter().nth(self.step.checked_sub(1)?)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Shown {
    text: String,
}

impl PageJob for Path {
    type Answer = Shown;

    fn answer(self, language: &Language, stop: Stop) -> Result<Self::Answer, RequestError> {
        let Self { steps, form, name } = self;
        let solver = Solver::new().language(language.clone()).stop_when(move || stop());
        let steps = steps.into_iter().map(|choice| choice.find(&solver)).collect::<Result<Vec<_>, _>>()?;
        let slides = || Walkthrough::open(msg!("path-title"), Slide::of_steps(&steps, language));
        let text = match form {
            Form::Html => slides().fragment(language),
            Form::Walkthrough => slides().document(name.as_deref().map(printable).as_deref(), language),
            Form::Forum => forum(&steps, language),
        };
        Ok(Shown { text })
    }
}

impl Choice {
    /// The engine finds it again, so nothing that the page stored is taken on trust.
    fn find(self, solver: &Solver) -> Result<Step, RequestError> {
        let Self { input, technique, text, change: Change { placements, eliminations }, hint } = self;
        let does_it = |step: &Step| step.placement().as_slice() == placements && step.eliminations() == eliminations;
        if let Some(step) = hint.and_then(|hint| hint.find(solver)).filter(does_it) {
            return Ok(step);
        }
        let (own, puzzle) = (technique.parse::<TechniqueSet>().map_err(RequestError::new)?, input.with_all_marks());
        // Its own technique alone is quick, but a few patterns are found only when another is allowed too.
        for allowed in [own, TechniqueSet::ALL - Family::Forcing.into()] {
            let mut found = solver.clone().techniques(allowed).steps(&puzzle).map_err(RequestError::unreadable)?;
            found.retain(|step| own.contains(step.technique()) && does_it(step));
            // Several patterns may have one effect. The words tell them apart, as long as they have not changed.
            if let Some(step) = found.into_iter().min_by_key(|step| step.text() != text) {
                return Ok(step);
            }
        }
        Err(RequestError::new(msg!("step-not-found")))
    }
}

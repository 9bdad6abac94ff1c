//! Steps that the player chose from the list, shown as a walkthrough. A path of one step is its preview.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::sheet::Change;
use crate::api::request::RequestError;
use crate::api::solver::Solver;
use crate::grid::Puzzle;
use crate::language::{Language, msg};
use crate::render::html::{Slide, Walkthrough};
use crate::solver::Step;
use crate::techniques::TechniqueSet;

#[derive(Deserialize)]
pub(super) struct Path {
    steps: Vec<Choice>,
    form: Form,
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Form {
    Html,
    Walkthrough,
}

/// A step's record, with the position in which it was listed.
#[derive(Deserialize)]
struct Choice {
    input: Puzzle,
    technique: String,
    text: String,
    #[serde(flatten)]
    change: Change,
}

#[derive(Serialize)]
pub(super) struct Shown {
    text: String,
}

pub(super) fn show(
    Path { steps, form, name }: Path,
    language: &Language,
    stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
) -> Result<Shown, RequestError> {
    let solver = Solver::new().stop_when(move || stop(None));
    let steps = steps.into_iter().map(|choice| choice.find(&solver)).collect::<Result<Vec<_>, _>>()?;
    let slides = || Walkthrough::open(msg!("path-title"), Slide::of_steps(&steps, language));
    let text = match form {
        Form::Html => slides().fragment(language),
        Form::Walkthrough => slides().document(name.as_deref(), language),
    };
    Ok(Shown { text })
}

impl Choice {
    /// The engine finds it again, so nothing that the page stored is taken on trust.
    fn find(self, solver: &Solver) -> Result<Step, RequestError> {
        let only: TechniqueSet = self.technique.parse().map_err(RequestError::new)?;
        let found = solver.clone().techniques(only).choices(&self.input.with_all_marks(), false);
        let Change { placements, eliminations } = self.change;
        let alike = found.map_err(RequestError::new)?.into_iter();
        let alike =
            alike.filter(|step| step.placement().as_slice() == placements && step.eliminations() == eliminations);
        // Several patterns may have one effect. The words tell them apart, as long as they have not changed.
        let step = alike.min_by_key(|step| step.text() != self.text);
        step.map(|step| step.taken).ok_or_else(|| RequestError::new("a step of the path is not in its position"))
    }
}

//! How a puzzle is to be worked on.

use std::sync::Arc;

use serde::Deserialize;

use super::{Style, TechniqueSet};

#[derive(Clone)]
pub(crate) struct Settings {
    pub techniques: TechniqueSet,
    pub guess: bool,
    /// Whether a hint gives a digit of the setter's solution, where rules that are known in part give out.
    pub reveal: bool,
    pub pipeline: Pipeline,
    pub path: Option<Path>,
    pub stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    /// Whether the stop is known to come in time.
    pub sets_limit: bool,
    pub style: Style,
}

impl Default for Settings {
    fn default() -> Self {
        let (techniques, pipeline, style) = (TechniqueSet::ALL, Pipeline::Default, Style::default());
        Self { techniques, guess: true, reveal: false, pipeline, path: None, stop: None, sets_limit: false, style }
    }
}

/// The order in which techniques are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Pipeline {
    /// The repertoire's order, in which people learn and spot things.
    #[default]
    Default,
    /// The passes of Sudoku Explainer 1.2.1, which define the SE rating.
    Se,
}

/// Which steps an explanation holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Path {
    /// What the pipeline did.
    Plain,
    /// That, without the steps that nothing later rests on.
    Pruned,
    /// The result of a search for few advanced steps, none harder than the plain path's hardest.
    Short,
}

/// Which ratings to compute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Scale {
    /// The SE rating and the effort.
    #[default]
    Both,
    /// The SE rating.
    Se,
    /// The effort, with the level and the hardest technique.
    Effort,
}

//! How hard a puzzle is.

use std::fmt;
use std::str::FromStr;

use super::{NotationError, Technique, Tier};
use serde::Serialize;

/// A puzzle of singles that takes this many minutes is no longer easy.
pub(crate) const MEDIUM_MINUTES: f64 = 6.5;

/// A word for how hard a puzzle feels, from its effort and its hardest technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Singles, and plenty of them.
    Easy,
    /// Singles that take some finding.
    Medium,
    /// Intersections or subsets.
    Hard,
    /// Techniques beyond the basics.
    Expert,
    /// Forcing chains.
    Extreme,
}

impl Level {
    const NAMES: [(Self, &'static str); 5] = [
        (Self::Easy, "easy"),
        (Self::Medium, "medium"),
        (Self::Hard, "hard"),
        (Self::Expert, "expert"),
        (Self::Extreme, "extreme"),
    ];

    pub(crate) fn of(minutes: f64, hardest: Option<Technique>) -> Self {
        match hardest.map_or(Tier::Singles, Technique::tier) {
            Tier::Singles if minutes < MEDIUM_MINUTES => Self::Easy,
            Tier::Singles => Self::Medium,
            Tier::Basics => Self::Hard,
            Tier::Patterns | Tier::Chains | Tier::GroupedChains => Self::Expert,
            Tier::ForcingChains => Self::Extreme,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].1)
    }
}

impl FromStr for Level {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::NAMES.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        found.map(|(level, _)| level).ok_or_else(|| NotationError::among(text, Self::NAMES.map(|(_, name)| name)))
    }
}

/// The rating of Sudoku Explainer 1.2.1, which displays as `ER/EP/ED`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SeRating {
    /// The highest cost of any step.
    pub er: f64,
    /// The highest cost up to and including the first step that places a digit.
    pub ep: f64,
    /// The cost of the first step.
    pub ed: f64,
}

impl fmt::Display for SeRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}/{:.1}/{:.1}", self.er, self.ep, self.ed)
    }
}

/// How hard a puzzle is. What was not asked for is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "rated")]
#[non_exhaustive]
pub struct Rating {
    /// The SE rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub se: Option<SeRating>,
    /// The minutes that a person is predicted to take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
    /// A word for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The last technique in the repertoire that the default pipeline uses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<Technique>,
}

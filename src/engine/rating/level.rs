use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::effort::effort;
use crate::engine::grid::NotationError;
use crate::engine::solver::Step;
use crate::model::{Cost, Technique, Tier};

/// A puzzle of singles that takes this many minutes is no longer easy.
const MEDIUM_MINUTES: f64 = 6.5;

/// Every puzzle with clues takes more than singles. Within the basics, these costs end its easy and its medium.
const CLUED_COSTS: [Cost; 2] = [Cost(24), Cost(30)];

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

    /// The level of a plain path. Beyond singles, the hardest technique alone decides it.
    pub(crate) fn of_path(plain: &[Step]) -> Self {
        let hardest = plain.iter().map(|step| step.deduction.technique).max();
        if plain.first().is_some_and(|first| first.position.rules().has_clues())
            && hardest.is_some_and(Technique::is_basic)
        {
            let cost = plain.iter().map(|step| step.deduction.cost).max().unwrap_or_default();
            return [Self::Easy, Self::Medium, Self::Hard][CLUED_COSTS.iter().filter(|&&most| cost > most).count()];
        }
        let minutes = match (plain.first(), hardest) {
            (Some(_), Some(hardest)) if !hardest.is_single() => 0.0,
            (Some(first), _) if first.position.rules().is_classic() => effort(plain),
            // The effort is not fitted to variants. There it is the naked singles that take some finding.
            (_, Some(Technique::NakedSingle)) => MEDIUM_MINUTES,
            _ => 0.0,
        };
        Self::of(minutes, hardest)
    }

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

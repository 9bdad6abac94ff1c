//! What is asked of a puzzle that is to be made, and why there may be none.

use std::ops::RangeInclusive;

use super::{ClueKind, Level, Rules, Symmetry, Technique, TechniqueSet};
use crate::language::Message;

/// An engine has its own form of the rules.
#[derive(Clone, Debug)]
pub(crate) struct Wish<R = Rules> {
    pub rules: R,
    pub jigsaw: bool,
    pub killer: bool,
    /// The kinds of line and dot that each puzzle gets of its own.
    pub ornaments: Vec<ClueKind>,
    pub symmetry: Symmetry,
    pub minimal: bool,
    pub level: Option<Level>,
    /// What the hardest technique may be.
    pub hardest: Option<RangeInclusive<Technique>>,
    pub techniques: TechniqueSet,
    pub se: Option<RangeInclusive<f64>>,
    pub minutes: Option<RangeInclusive<f64>>,
    pub givens: Option<RangeInclusive<f64>>,
}

impl Wish {
    pub const ANY: Self = Self {
        rules: Rules::CLASSIC,
        jigsaw: false,
        killer: false,
        ornaments: Vec::new(),
        symmetry: Symmetry::None,
        minimal: false,
        level: None,
        hardest: None,
        techniques: TechniqueSet::ALL,
        se: None,
        minutes: None,
        givens: None,
    };

    pub fn under<R>(self, rules: R) -> Wish<R> {
        let Self {
            jigsaw, killer, ornaments, symmetry, minimal, level, hardest, techniques, se, minutes, givens, ..
        } = self;
        Wish { rules, jigsaw, killer, ornaments, symmetry, minimal, level, hardest, techniques, se, minutes, givens }
    }
}

/// The parts of a wish, in the order in which a puzzle is held against them. Each is named as its option is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum WishPart {
    /// The rules, for which no proper puzzle was found.
    Rules,
    /// The number of givens.
    #[serde(rename = "clues")]
    Givens,
    /// The techniques that are allowed.
    Techniques,
    /// The technique that is needed.
    Needs,
    /// The level.
    Level,
    /// The predicted minutes.
    Minutes,
    /// The SE rating.
    Se,
    /// That no given can be left out.
    Minimal,
    /// So many different puzzles.
    Count,
}

/// Why a [`Generator`](crate::Generator) has no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WishError {
    /// No puzzle could fit.
    #[error("{reason}")]
    #[non_exhaustive]
    Impossible {
        /// Why not.
        reason: String,
        /// The same, for any language.
        #[doc(hidden)]
        cause: Cause,
    },
    /// The caller gave up, or the usual work was done.
    #[error("none of {tries} random grids gave such a puzzle")]
    #[non_exhaustive]
    GaveUp {
        /// The number of grids tried.
        tries: u64,
        /// The part of the wish that no grid met, together with the parts before it.
        unmet: WishPart,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause(pub(crate) Message);

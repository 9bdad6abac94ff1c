//! What [`Solver::compare`](crate::Solver::compare) answers.

use std::str::FromStr;

use super::{
    Advice, NotationError, Position, Puzzle, Step, Technique, TechniqueSet, UnknownTechnique, solved_or_stuck,
};
use crate::language::msg;
use serde::{Serialize, Serializer};

/// What [`Solver::compare`](crate::Solver::compare) finds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// Whether the allowed techniques reach the end.
    pub solved: bool,
    /// The technique used that comes last in the repertoire.
    pub hardest: Option<Technique>,
    /// The techniques that the plain path uses, easiest first.
    pub techniques: Vec<TechniqueUse>,
    /// Sets of techniques, easiest first. Each solves the puzzle with the basics, and has no member to spare.
    pub toolkits: Vec<Vec<Technique>>,
    /// The costliest step of the explanation. If the techniques get stuck, that of the rest, with any technique.
    pub bottleneck: Option<Step>,
    /// How far each tier of knowledge gets, for those that add an allowed technique.
    pub reach: Vec<Reach>,
    /// The number of open cells at the start.
    pub open: usize,
    /// The cost of each step of the plain path, in order.
    pub costs: Vec<f64>,
    /// If the techniques get stuck, the easiest ones that lead on.
    pub to_learn: Vec<Technique>,
    /// The explanation's steps.
    pub(crate) path: Vec<Step>,
    /// The bottleneck's number among them, from 1.
    pub(crate) bottleneck_number: Option<usize>,
    pub(crate) bottleneck_position: Option<Position>,
    pub(crate) versus: Vec<Side>,
}

/// One technique's part in a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TechniqueUse {
    /// Which technique.
    #[serde(rename = "id")]
    pub technique: Technique,
    /// The cost of its costliest step.
    pub cost: f64,
    /// The number of its steps.
    pub uses: usize,
    /// Whether the puzzle gets stuck without it, when all others up to the hardest are allowed.
    pub needed: bool,
    /// If it is needed, the techniques of which any one then gets the puzzle to its end.
    pub substitutes: Vec<Technique>,
}

/// How far a player gets who knows the repertoire up to some technique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reach {
    /// An id for that much knowledge: `singles`, `basics`, `patterns`, `chains`, `grouped-chains` or `forcing-chains`.
    pub level: &'static str,
    /// The last allowed technique of it.
    pub upto: Technique,
    /// The number of cells filled.
    pub cells: usize,
}

/// Two techniques or families to set side by side. It parses from their ids, with a comma between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Versus(pub(crate) [(String, TechniqueSet); 2]);

impl FromStr for Versus {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |id: &str| {
            id.parse()
                .map(|set| (id.trim().to_lowercase(), set))
                .map_err(|unknown: UnknownTechnique| NotationError(unknown.into()))
        };
        match text.split(',').collect::<Vec<_>>()[..] {
            [first, second] => Ok(Self([side(first)?, side(second)?])),
            _ => Err(NotationError(msg!("give-two-techniques"))),
        }
    }
}

/// How one side of `versus` fares with the basics.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Side {
    /// As it was asked for.
    pub id: String,
    pub techniques: Vec<Technique>,
    pub solved: bool,
    /// The number of cells filled.
    pub cells: usize,
    /// The number of its own steps.
    pub steps: usize,
    /// The cost of the costliest of those.
    pub cost: Option<f64>,
    /// Its step at the bottleneck after which the basics fill most cells.
    pub step: Option<Step>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ComparisonRecord<'a> {
    #[cfg_attr(test, schemars(extend("enum" = ["solved", "stuck"])))]
    status: &'static str,
    hardest: Option<Technique>,
    techniques: &'a [TechniqueUse],
    toolkits: &'a [Vec<Technique>],
    #[serde(flatten)]
    advice: Advice<'a>,
    open: usize,
    reach: &'a [Reach],
    costs: &'a [f64],
    bottleneck: &'a Option<Step>,
    bottleneck_position: Option<Puzzle>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    versus: &'a [Side],
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { hardest, techniques, toolkits, bottleneck, reach, open, costs, to_learn, versus, .. } = self;
        ComparisonRecord {
            status: solved_or_stuck(self.solved),
            hardest: *hardest,
            techniques,
            toolkits,
            advice: to_learn.into(),
            open: *open,
            reach,
            costs,
            bottleneck,
            bottleneck_position: self.bottleneck_position.as_ref().map(Puzzle::at),
            versus,
        }
        .serialize(serializer)
    }
}

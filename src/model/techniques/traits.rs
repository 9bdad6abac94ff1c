//! What the repertoire says of a technique beside its place.

use serde::Serialize;

/// A group of related techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// The last candidate of a cell, or the last place in a house.
    Singles,
    /// A digit confined to where a box and a line cross.
    Intersections,
    /// As many cells as digits.
    Subsets,
    /// Houses that use up a digit of as many other houses.
    Fish,
    /// Other patterns of one digit.
    SingleDigit,
    /// Short arguments over cells with two or three candidates.
    Wings,
    /// Two colors for the places of one digit.
    Coloring,
    /// Arguments that assume one solution.
    Uniqueness,
    /// Alternating strong and weak links.
    Chains,
    /// Almost locked sets.
    Als,
    /// Suppositions, followed to their end.
    Forcing,
    /// Backtracking.
    Search,
    /// The large patterns that crack the hardest puzzles.
    Exotic,
    /// What other houses and moves than the classic ones add.
    Layouts,
    /// What cages, lines, dots and outside clues rule out.
    Clues,
}

impl Family {
    /// The id that options and JSON use, such as `single-digit`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Intersections => "intersections",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::SingleDigit => "single-digit",
            Self::Wings => "wings",
            Self::Coloring => "coloring",
            Self::Uniqueness => "uniqueness",
            Self::Chains => "chains",
            Self::Als => "als",
            Self::Forcing => "forcing",
            Self::Search => "search",
            Self::Layouts => "layouts",
            Self::Clues => "clues",
            Self::Exotic => "exotic",
        }
    }
}

/// How much a player must know. A puzzle's level and a player's reach come from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tier {
    Singles,
    Basics,
    Patterns,
    Chains,
    GroupedChains,
    ForcingChains,
}

impl Tier {
    pub const ALL: [Self; 6] =
        [Self::Singles, Self::Basics, Self::Patterns, Self::Chains, Self::GroupedChains, Self::ForcingChains];

    pub fn id(self) -> &'static str {
        ["singles", "basics", "patterns", "chains", "grouped-chains", "forcing-chains"][self as usize]
    }
}

/// What a technique takes for granted beyond "each house holds each digit once".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Assumption {
    /// The rules are classic, and the givens alone have one solution.
    OneSolution,
    /// The board is 9x9, and its houses include the usual boxes.
    Boxes,
    /// The rules are not classic. Under classic ones, other techniques do all that it could.
    Variant,
    /// The rules have cages, lines, dots or outside clues.
    Clues,
    /// The board is above 9x9.
    LargeBoard,
}

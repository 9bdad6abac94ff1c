//! The one table of techniques. Its order is the default pipeline.

use std::fmt;

use super::fish::Fins;
use super::{
    Cost, Finder, GO, als, chains, coloring, direct, fish, forcing, intersections, single_digit, singles, subsets,
    templates, uniqueness, wings,
};
use crate::grid::serde_as_text;

struct Row {
    id: &'static str,
    name: &'static str,
    family: Family,
    cost: Cost,
    finder: Finder,
}

macro_rules! catalogue {
    ($($variant:ident $id:literal $name:literal $family:ident $cost:literal $finder:expr;)*) => {
        /// A way of reasoning. Techniques compare by their order in the catalogue, easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($name, ": `", $id, "`.")] $variant,)*
        }

        const TECHNIQUES: &[Technique] = &[$(Technique::$variant,)*];

        static ROWS: &[Row] = &[
            $(Row { id: $id, name: $name, family: Family::$family, cost: Cost($cost), finder: $finder },)*
        ];
    };
}

catalogue! {
    FullHouse          "full-house"           "Full house"              Singles        10 singles::full_house;
    HiddenSingle       "hidden-single"        "Hidden single"           Singles        12 singles::hidden;
    DirectPointing     "direct-pointing"      "Direct pointing"         Intersections  17 direct::pointing;
    DirectClaiming     "direct-claiming"      "Direct claiming"         Intersections  19 direct::claiming;
    DirectHiddenPair   "direct-hidden-pair"   "Direct hidden pair"      Subsets        20 direct::hidden::<2>;
    NakedSingle        "naked-single"         "Naked single"            Singles        23 singles::naked;
    DirectHiddenTriple "direct-hidden-triple" "Direct hidden triple"    Subsets        25 direct::hidden::<3>;
    Pointing           "pointing"             "Pointing"                Intersections  26 intersections::pointing;
    Claiming           "claiming"             "Claiming"                Intersections  28 intersections::claiming;
    NakedPair          "naked-pair"           "Naked pair"              Subsets        30 subsets::naked::<2>;
    HiddenPair         "hidden-pair"          "Hidden pair"             Subsets        34 subsets::hidden::<2>;
    NakedTriple        "naked-triple"         "Naked triple"            Subsets        36 subsets::naked::<3>;
    HiddenTriple       "hidden-triple"        "Hidden triple"           Subsets        40 subsets::hidden::<3>;
    NakedQuad          "naked-quad"           "Naked quad"              Subsets        50 subsets::naked::<4>;
    HiddenQuad         "hidden-quad"          "Hidden quad"             Subsets        54 subsets::hidden::<4>;
    XWing              "x-wing"               "X-wing"                  Fish           32 fish::basic::<2>;
    Swordfish          "swordfish"            "Swordfish"               Fish           38 fish::basic::<3>;
    Skyscraper         "skyscraper"           "Skyscraper"              SingleDigit    42 single_digit::skyscraper;
    TwoStringKite      "two-string-kite"      "Two-string kite"         SingleDigit    42 single_digit::kite;
    TurbotFish         "turbot-fish"          "Turbot fish"             SingleDigit    42 single_digit::turbot;
    XyWing             "xy-wing"              "XY-wing"                 Wings          42 wings::xy;
    EmptyRectangle     "empty-rectangle"      "Empty rectangle"         SingleDigit    42 single_digit::empty_rectangle;
    XyzWing            "xyz-wing"             "XYZ-wing"                Wings          44 wings::xyz;
    WWing              "w-wing"               "W-wing"                  Wings          42 wings::w;
    FinnedXWing        "finned-x-wing"        "Finned X-wing"           Fish           42 |at, sink| fish::finned(at, sink, 2, Fins::Plain);
    SashimiXWing       "sashimi-x-wing"       "Sashimi X-wing"          Fish           42 |at, sink| fish::finned(at, sink, 2, Fins::Sashimi);
    UniqueRectangle1   "unique-rectangle-1"   "Unique rectangle type 1" Uniqueness     45 uniqueness::rectangle::<1>;
    UniqueRectangle2   "unique-rectangle-2"   "Unique rectangle type 2" Uniqueness     45 uniqueness::rectangle::<2>;
    UniqueRectangle4   "unique-rectangle-4"   "Unique rectangle type 4" Uniqueness     45 uniqueness::rectangle::<4>;
    UniqueRectangle3   "unique-rectangle-3"   "Unique rectangle type 3" Uniqueness     45 uniqueness::rectangle::<3>;
    UniqueRectangle5   "unique-rectangle-5"   "Unique rectangle type 5" Uniqueness     45 uniqueness::rectangle::<5>;
    UniqueRectangle6   "unique-rectangle-6"   "Unique rectangle type 6" Uniqueness     45 uniqueness::rectangle::<6>;
    HiddenRectangle    "hidden-rectangle"     "Hidden rectangle"        Uniqueness     45 uniqueness::hidden_rectangle;
    AvoidableRectangle "avoidable-rectangle"  "Avoidable rectangle"     Uniqueness     45 uniqueness::avoidable_rectangle;
    UniqueLoop         "unique-loop"          "Unique loop"             Uniqueness     46 uniqueness::long_loops;
    RemotePair         "remote-pair"          "Remote pair"             Chains         50 chains::remote_pair;
    Jellyfish          "jellyfish"            "Jellyfish"               Fish           52 fish::basic::<4>;
    SimpleColoring     "simple-coloring"      "Simple coloring"         Coloring       53 coloring::simple;
    FinnedSwordfish    "finned-swordfish"     "Finned swordfish"        Fish           54 |at, sink| fish::finned(at, sink, 3, Fins::Plain);
    SashimiSwordfish   "sashimi-swordfish"    "Sashimi swordfish"       Fish           54 |at, sink| fish::finned(at, sink, 3, Fins::Sashimi);
    BugPlusOne         "bug-plus-one"         "BUG+1"                   Uniqueness     56 uniqueness::bug_plus_one;
    Bug                "bug"                  "BUG"                     Uniqueness     57 uniqueness::bug;
    MultiColoring      "multi-coloring"       "Multi-coloring"          Coloring       60 coloring::multi;
    FinnedJellyfish    "finned-jellyfish"     "Finned jellyfish"        Fish           62 |at, sink| fish::finned(at, sink, 4, Fins::Plain);
    SashimiJellyfish   "sashimi-jellyfish"    "Sashimi jellyfish"       Fish           62 |at, sink| fish::finned(at, sink, 4, Fins::Sashimi);
    XChain             "x-chain"              "X-chain"                 Chains         65 chains::x_chain;
    XyChain            "xy-chain"             "XY-chain"                Chains         65 chains::xy_chain;
    SueDeCoq           "sue-de-coq"           "Sue de Coq"              Als            66 als::sue_de_coq;
    AicLoop            "aic-loop"             "AIC loop"                Chains         70 chains::aic_loop;
    Aic                "aic"                  "AIC"                     Chains         70 chains::aic;
    AlsXz              "als-xz"               "ALS-XZ"                  Als            66 chains::als_xz;
    AlignedExclusion   "aligned-exclusion"    "Aligned exclusion"       Als            62 als::aligned_exclusion;
    AlsXyWing          "als-xy-wing"          "ALS-XY-wing"             Als            70 chains::als_xy_wing;
    AlsChain           "als-chain"            "ALS chain"               Als            70 chains::als_chain;
    GroupedAicLoop     "grouped-aic-loop"     "Grouped AIC loop"        Chains         70 chains::grouped_aic_loop;
    GroupedAic         "grouped-aic"          "Grouped AIC"             Chains         70 chains::grouped_aic;
    DeathBlossom       "death-blossom"        "Death blossom"           Als            72 als::death_blossom;
    FrankenFish        "franken-fish"         "Franken fish"            Fish           75 fish::franken;
    MutantFish         "mutant-fish"          "Mutant fish"             Fish           76 fish::mutant;
    Nishio             "nishio"               "Nishio"                  Forcing        75 forcing::nishio;
    Template           "template"             "Template"                SingleDigit    80 templates::template;
    ForcingChain       "forcing-chain"        "Forcing chain"           Forcing        80 forcing::multiple;
    DynamicChain       "dynamic-chain"        "Dynamic chain"           Forcing        85 forcing::dynamic;
    NestedChain        "nested-chain"         "Nested chain"            Forcing        95 forcing::nested;
    Guess              "guess"                "Guess"                   Search        200 |_, _| GO;
}

impl Technique {
    /// Every technique, easiest first. The four `Direct` ones belong to the SE pipeline alone.
    pub const ALL: &'static [Technique] = TECHNIQUES;

    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The id that options and JSON use, such as `x-wing`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// The name for people, such as `X-wing`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The family that it belongs to.
    pub fn family(self) -> Family {
        self.row().family
    }

    /// What its simplest steps cost, on the SE scale where that has the technique.
    pub fn cost(self) -> f64 {
        self.base_cost().points()
    }

    /// Whether it is a single, an intersection or a subset.
    pub fn is_basic(self) -> bool {
        matches!(self.family(), Family::Singles | Family::Intersections | Family::Subsets)
    }

    pub(crate) fn is_single(self) -> bool {
        self.family() == Family::Singles
    }

    pub(crate) fn is_direct(self) -> bool {
        matches!(self, Self::DirectPointing | Self::DirectClaiming | Self::DirectHiddenPair | Self::DirectHiddenTriple)
    }

    pub(crate) fn base_cost(self) -> Cost {
        self.row().cost
    }

    pub(crate) fn finder(self) -> Finder {
        self.row().finder
    }
}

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
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

serde_as_text!(Technique);

//! The one table of techniques. Its order is the default pipeline's, and that of `--upto`.

use std::fmt;
use std::sync::LazyLock;

use super::{Assumption, Cost, Family, Tier};
use crate::language::{Arg, Language, Message};
use crate::model::serde_as_text;

struct Row {
    id: &'static str,
    message: &'static str,
    family: Family,
    tier: Tier,
    assumes: &'static [Assumption],
    cost: Cost,
}

macro_rules! repertoire {
    ($($variant:ident $id:literal $family:ident $tier:ident [$($assumes:ident),*] $cost:literal;)*) => {
        /// A way of reasoning. Techniques compare by their order in the repertoire, easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`")] $variant,)*
        }

        const TECHNIQUES: &[Technique] = &[$(Technique::$variant,)*];

        static ROWS: &[Row] = &[$(Row {
            id: $id,
            message: concat!("technique-", $id),
            family: Family::$family,
            tier: Tier::$tier,
            assumes: &[$(Assumption::$assumes),*],
            cost: Cost($cost),
        },)*];
    };
}

// Tiers never go down the table.
repertoire! {
    FullHouse          "full-house"           Singles       Singles       []             10;
    HiddenSingle       "hidden-single"        Singles       Singles       []             12;
    DirectPointing     "direct-pointing"      Intersections Singles       []             17;
    DirectClaiming     "direct-claiming"      Intersections Singles       []             19;
    DirectHiddenPair   "direct-hidden-pair"   Subsets       Singles       []             20;
    NakedSingle        "naked-single"         Singles       Singles       []             23;
    DirectHiddenTriple "direct-hidden-triple" Subsets       Basics        []             25;
    OddEven            "odd-even"             Clues         Basics        [Clues]        10;
    FirstMarks         "first-marks"          Clues         Basics        [Clues]        24;
    ClueBounds         "clue-bounds"          Clues         Basics        [Clues]        24;
    CluePairs          "clue-pairs"           Clues         Basics        [Clues]        24;
    TakingTurns        "taking-turns"         Clues         Basics        [Clues]        24;
    Indexing           "indexing"             Clues         Basics        [Clues]        24;
    CageCombinations   "cage-combinations"    Clues         Basics        [Clues]        24;
    ClueCombinations   "clue-combinations"    Clues         Basics        [Clues]        25;
    SandwichGeometry   "sandwich-geometry"    Clues         Basics        [Clues]        25;
    OutsideCount       "outside-count"        Clues         Basics        [Clues]        25;
    CountingCircles    "circle-count"         Clues         Basics        [Clues]        25;
    RuleOf45           "rule-of-45"           Clues         Basics        [Clues]        25;
    Pointing           "pointing"             Intersections Basics        []             26;
    Claiming           "claiming"             Intersections Basics        []             28;
    LockedPlaces       "locked-places"        Layouts       Basics        [Variant]      28;
    CageDigit          "cage-digit"           Clues         Basics        [Clues]        28;
    ClueDigit          "clue-digit"           Clues         Basics        [Clues]        28;
    NakedPair          "naked-pair"           Subsets       Basics        []             30;
    HiddenPair         "hidden-pair"          Subsets       Basics        []             34;
    NakedTriple        "naked-triple"         Subsets       Basics        []             36;
    HiddenTriple       "hidden-triple"        Subsets       Basics        []             40;
    NakedQuad          "naked-quad"           Subsets       Basics        []             50;
    HiddenQuad         "hidden-quad"          Subsets       Basics        []             54;
    LargeNakedSet      "large-naked-set"      Subsets       Basics        [LargeBoard]   58;
    LargeHiddenSet     "large-hidden-set"     Subsets       Basics        [LargeBoard]   60;
    Leftovers          "leftovers"            Layouts       Patterns      [Variant]      32;
    DigitCount         "digit-count"          Clues         Patterns      [Clues]        34;
    Polarity           "polarity"             Clues         Patterns      [Clues]        36;
    Parity             "parity"               Clues         Patterns      [Clues]        36;
    EqualCells         "equal-cells"          Clues         Patterns      [Clues]        36;
    LinkedClues        "linked-clues"         Clues         Patterns      [Clues]        38;
    CombinedCages      "combined-cages"       Clues         Patterns      [Clues]        40;
    ClueConflict       "clue-conflict"        Clues         Patterns      [Clues]        40;
    ExtendedRuleOf45   "extended-rule-of-45"  Clues         Patterns      [Clues]        42;
    JointBounds        "joint-bounds"         Clues         Patterns      [Clues]        46;
    HouseSums          "house-sums"           Clues         Patterns      [Clues]        48;
    SetEquivalence     "set-equivalence"      Clues         Patterns      [Clues]        55;
    XWing              "x-wing"               Fish          Patterns      []             32;
    Swordfish          "swordfish"            Fish          Patterns      []             38;
    Skyscraper         "skyscraper"           SingleDigit   Patterns      []             42;
    TwoStringKite      "two-string-kite"      SingleDigit   Patterns      []             42;
    TurbotFish         "turbot-fish"          SingleDigit   Patterns      []             42;
    XyWing             "xy-wing"              Wings         Patterns      []             42;
    EmptyRectangle     "empty-rectangle"      SingleDigit   Patterns      []             42;
    XyzWing            "xyz-wing"             Wings         Patterns      []             44;
    WWing              "w-wing"               Wings         Patterns      []             42;
    FinnedXWing        "finned-x-wing"        Fish          Patterns      []             42;
    SashimiXWing       "sashimi-x-wing"       Fish          Patterns      []             42;
    UniqueRectangle1   "unique-rectangle-1"   Uniqueness    Patterns      [OneSolution]  45;
    UniqueRectangle2   "unique-rectangle-2"   Uniqueness    Patterns      [OneSolution]  45;
    UniqueRectangle4   "unique-rectangle-4"   Uniqueness    Patterns      [OneSolution]  45;
    UniqueRectangle3   "unique-rectangle-3"   Uniqueness    Patterns      [OneSolution]  45;
    UniqueRectangle5   "unique-rectangle-5"   Uniqueness    Patterns      [OneSolution]  45;
    UniqueRectangle6   "unique-rectangle-6"   Uniqueness    Patterns      [OneSolution]  45;
    HiddenRectangle    "hidden-rectangle"     Uniqueness    Patterns      [OneSolution]  45;
    AvoidableRectangle "avoidable-rectangle"  Uniqueness    Patterns      [OneSolution]  45;
    UniqueLoop         "unique-loop"          Uniqueness    Patterns      [OneSolution]  46;
    RemotePair         "remote-pair"          Chains        Patterns      []             50;
    Jellyfish          "jellyfish"            Fish          Patterns      []             52;
    SimpleColoring     "simple-coloring"      Coloring      Patterns      []             53;
    FinnedSwordfish    "finned-swordfish"     Fish          Patterns      []             54;
    SashimiSwordfish   "sashimi-swordfish"    Fish          Patterns      []             54;
    BugPlusOne         "bug-plus-one"         Uniqueness    Patterns      [OneSolution]  56;
    Bug                "bug"                  Uniqueness    Patterns      [OneSolution]  57;
    MultiColoring      "multi-coloring"       Coloring      Patterns      []             60;
    FinnedJellyfish    "finned-jellyfish"     Fish          Patterns      []             62;
    SashimiJellyfish   "sashimi-jellyfish"    Fish          Patterns      []             62;
    LargeFish          "large-fish"           Fish          Patterns      [LargeBoard]   64;
    DigitMap           "digit-map"            Layouts       Patterns      [Variant]      48;
    MWing              "m-wing"               Wings         Patterns      []             46;
    SWing              "s-wing"               Wings         Patterns      []             48;
    HWing              "h-wing"               Wings         Patterns      []             50;
    LWing              "l-wing"               Wings         Patterns      []             52;
    BugPlusTwo         "bug-plus-two"         Uniqueness    Patterns      [OneSolution]  60;
    XChain             "x-chain"              Chains        Chains        []             65;
    XyChain            "xy-chain"             Chains        Chains        []             65;
    SueDeCoq           "sue-de-coq"           Als           Chains        []             66;
    AicLoop            "aic-loop"             Chains        Chains        []             70;
    Aic                "aic"                  Chains        Chains        []             70;
    AlsXz              "als-xz"               Als           GroupedChains []             66;
    AlignedExclusion   "aligned-exclusion"    Als           GroupedChains []             62;
    AlsXyWing          "als-xy-wing"          Als           GroupedChains []             70;
    AlsChain           "als-chain"            Als           GroupedChains []             70;
    GroupedAicLoop     "grouped-aic-loop"     Chains        GroupedChains []             70;
    GroupedAic         "grouped-aic"          Chains        GroupedChains []             70;
    DeathBlossom       "death-blossom"        Als           GroupedChains []             72;
    FrankenFish        "franken-fish"         Fish          GroupedChains []             75;
    MutantFish         "mutant-fish"          Fish          GroupedChains []             76;
    ExtendedRectangle  "extended-rectangle"   Uniqueness    ForcingChains [OneSolution, Boxes] 48;
    Medusa             "medusa"               Coloring      ForcingChains []             70;
    Firework           "firework"             Exotic        ForcingChains [Boxes]        76;
    Tridagon           "tridagon"             Exotic        ForcingChains [Boxes]        90;
    SkLoop             "sk-loop"              Exotic        ForcingChains [Boxes]        90;
    DoubleExocet       "double-exocet"        Exotic        ForcingChains [Boxes]        94;
    JuniorExocet       "junior-exocet"        Exotic        ForcingChains [Boxes]        92;
    Nishio             "nishio"               Forcing       ForcingChains []             75;
    Template           "template"             SingleDigit   ForcingChains []             80;
    ForcingChain       "forcing-chain"        Forcing       ForcingChains []             80;
    Msls               "msls"                 Exotic        ForcingChains [Boxes]        92;
    DynamicChain       "dynamic-chain"        Forcing       ForcingChains []             85;
    NestedChain        "nested-chain"         Forcing       ForcingChains []             95;
    Guess              "guess"                Search        ForcingChains []            200;
}

impl Technique {
    /// Every technique, easiest first. The four `Direct` ones belong to the SE pipeline alone.
    pub const ALL: &'static [Technique] = TECHNIQUES;

    /// Its index in [`Self::ALL`].
    pub(crate) const fn place(self) -> usize {
        self as usize
    }

    fn row(self) -> &'static Row {
        &ROWS[self.place()]
    }

    /// The id that options and JSON use, such as `x-wing`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// The English name for people, such as `X-wing`.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            TECHNIQUES.iter().map(|technique| Language::english().text(&technique.message())).collect()
        });
        &NAMES[self.place()]
    }

    /// The family that it belongs to.
    pub fn family(self) -> Family {
        self.row().family
    }

    /// What its simplest steps cost, on the SE scale where that has the technique.
    pub fn cost(self) -> f64 {
        self.base_cost().points()
    }

    /// Whether it is a single, an intersection or a subset, or in a variant as plain a use of its rules.
    pub fn is_basic(self) -> bool {
        self.tier() <= Tier::Basics
    }

    pub(crate) fn is_single(self) -> bool {
        self.family() == Family::Singles
    }

    pub(crate) fn is_direct(self) -> bool {
        matches!(self, Self::DirectPointing | Self::DirectClaiming | Self::DirectHiddenPair | Self::DirectHiddenTriple)
    }

    pub(crate) fn tier(self) -> Tier {
        self.row().tier
    }

    pub(crate) fn assumes(self) -> &'static [Assumption] {
        self.row().assumes
    }

    /// Its name, with its lesson as attributes.
    pub(crate) fn message(self) -> Message {
        Message::new(self.row().message, Vec::new())
    }

    pub(crate) fn base_cost(self) -> Cost {
        self.row().cost
    }
}

impl From<Technique> for Arg {
    fn from(technique: Technique) -> Self {
        technique.message().into()
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

serde_as_text!(Technique);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiers_never_go_down_the_table() {
        assert!(ROWS.is_sorted_by_key(|row| row.tier));
    }

    #[test]
    fn the_repertoire_has_words_for_each_technique_and_no_other() {
        let english = Language::english();
        assert_eq!(english.templates("technique-").count(), TECHNIQUES.len());
        for technique in TECHNIQUES {
            for part in ["within", "one", "look-for", "why"] {
                assert_ne!(english.attribute(&technique.message(), part), "", "{technique} has no `{part}`");
            }
        }
    }
}

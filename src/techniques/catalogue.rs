//! The one table of techniques. Its order is the default pipeline's, and that of `--upto`.

use std::fmt;
use std::sync::LazyLock;

use super::fish::Fins;
use super::{
    Assumption, Cost, Family, Finder, GO, Tier, als, chains, clues, coloring, direct, exotic, fish, forcing,
    intersections, layouts, medusa, single_digit, singles, subsets, templates, uniqueness, wings,
};
use crate::grid::serde_as_text;
use crate::language::{Arg, Language, Message};

struct Row {
    id: &'static str,
    message: &'static str,
    family: Family,
    tier: Tier,
    assumes: &'static [Assumption],
    cost: Cost,
    finder: Finder,
}

macro_rules! catalogue {
    ($($variant:ident $id:literal $family:ident $tier:ident [$($assumes:ident),*] $cost:literal $finder:expr;)*) => {
        /// A way of reasoning. Techniques compare by their order in the catalogue, easiest first.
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
            finder: $finder,
        },)*];
    };
}

// Tiers never go down the table.
catalogue! {
    FullHouse          "full-house"           Singles       Singles       []             10 singles::full_house;
    HiddenSingle       "hidden-single"        Singles       Singles       []             12 singles::hidden;
    DirectPointing     "direct-pointing"      Intersections Singles       []             17 direct::pointing;
    DirectClaiming     "direct-claiming"      Intersections Singles       []             19 direct::claiming;
    DirectHiddenPair   "direct-hidden-pair"   Subsets       Singles       []             20 direct::hidden::<2>;
    NakedSingle        "naked-single"         Singles       Singles       []             23 singles::naked;
    DirectHiddenTriple "direct-hidden-triple" Subsets       Basics        []             25 direct::hidden::<3>;
    OddEven            "odd-even"             Clues         Basics        [Clues]        10 clues::odd_even;
    ClueBounds         "clue-bounds"          Clues         Basics        [Clues]        16 clues::bounds;
    CluePairs          "clue-pairs"           Clues         Basics        [Clues]        17 clues::pairs;
    CageCombinations   "cage-combinations"    Clues         Basics        [Clues]        15 clues::cage_combinations;
    ClueCombinations   "clue-combinations"    Clues         Basics        [Clues]        20 clues::combinations;
    RuleOf45           "rule-of-45"           Clues         Basics        [Clues]        20 |at, sink| clues::rule_of_45(at, sink, Technique::RuleOf45);
    Pointing           "pointing"             Intersections Basics        []             26 intersections::pointing;
    Claiming           "claiming"             Intersections Basics        []             28 intersections::claiming;
    LockedPlaces       "locked-places"        Layouts       Basics        [Variant]      28 layouts::locked_places;
    CageDigit          "cage-digit"           Clues         Basics        [Clues]        28 |at, sink| clues::cage_digit(at, sink, Technique::CageDigit);
    ClueDigit          "clue-digit"           Clues         Basics        [Clues]        28 |at, sink| clues::cage_digit(at, sink, Technique::ClueDigit);
    NakedPair          "naked-pair"           Subsets       Basics        []             30 subsets::naked::<2>;
    HiddenPair         "hidden-pair"          Subsets       Basics        []             34 subsets::hidden::<2>;
    NakedTriple        "naked-triple"         Subsets       Basics        []             36 subsets::naked::<3>;
    HiddenTriple       "hidden-triple"        Subsets       Basics        []             40 subsets::hidden::<3>;
    NakedQuad          "naked-quad"           Subsets       Basics        []             50 subsets::naked::<4>;
    HiddenQuad         "hidden-quad"          Subsets       Basics        []             54 subsets::hidden::<4>;
    Leftovers          "leftovers"            Layouts       Patterns      [Variant]      32 layouts::leftovers;
    ClueConflict       "clue-conflict"        Clues         Patterns      [Clues]        40 clues::conflict;
    ExtendedRuleOf45   "extended-rule-of-45"  Clues         Patterns      [Clues]        42 |at, sink| clues::rule_of_45(at, sink, Technique::ExtendedRuleOf45);
    XWing              "x-wing"               Fish          Patterns      []             32 fish::basic::<2>;
    Swordfish          "swordfish"            Fish          Patterns      []             38 fish::basic::<3>;
    Skyscraper         "skyscraper"           SingleDigit   Patterns      []             42 single_digit::skyscraper;
    TwoStringKite      "two-string-kite"      SingleDigit   Patterns      []             42 single_digit::kite;
    TurbotFish         "turbot-fish"          SingleDigit   Patterns      []             42 single_digit::turbot;
    XyWing             "xy-wing"              Wings         Patterns      []             42 wings::xy;
    EmptyRectangle     "empty-rectangle"      SingleDigit   Patterns      []             42 single_digit::empty_rectangle;
    XyzWing            "xyz-wing"             Wings         Patterns      []             44 wings::xyz;
    WWing              "w-wing"               Wings         Patterns      []             42 wings::w;
    FinnedXWing        "finned-x-wing"        Fish          Patterns      []             42 |at, sink| fish::finned(at, sink, 2, Fins::Plain);
    SashimiXWing       "sashimi-x-wing"       Fish          Patterns      []             42 |at, sink| fish::finned(at, sink, 2, Fins::Sashimi);
    UniqueRectangle1   "unique-rectangle-1"   Uniqueness    Patterns      [OneSolution]  45 uniqueness::rectangle::<1>;
    UniqueRectangle2   "unique-rectangle-2"   Uniqueness    Patterns      [OneSolution]  45 uniqueness::rectangle::<2>;
    UniqueRectangle4   "unique-rectangle-4"   Uniqueness    Patterns      [OneSolution]  45 uniqueness::rectangle::<4>;
    UniqueRectangle3   "unique-rectangle-3"   Uniqueness    Patterns      [OneSolution]  45 uniqueness::rectangle::<3>;
    UniqueRectangle5   "unique-rectangle-5"   Uniqueness    Patterns      [OneSolution]  45 uniqueness::rectangle::<5>;
    UniqueRectangle6   "unique-rectangle-6"   Uniqueness    Patterns      [OneSolution]  45 uniqueness::rectangle::<6>;
    HiddenRectangle    "hidden-rectangle"     Uniqueness    Patterns      [OneSolution]  45 uniqueness::hidden_rectangle;
    AvoidableRectangle "avoidable-rectangle"  Uniqueness    Patterns      [OneSolution]  45 uniqueness::avoidable_rectangle;
    UniqueLoop         "unique-loop"          Uniqueness    Patterns      [OneSolution]  46 uniqueness::long_loops;
    RemotePair         "remote-pair"          Chains        Patterns      []             50 chains::remote_pair;
    Jellyfish          "jellyfish"            Fish          Patterns      []             52 fish::basic::<4>;
    SimpleColoring     "simple-coloring"      Coloring      Patterns      []             53 coloring::simple;
    FinnedSwordfish    "finned-swordfish"     Fish          Patterns      []             54 |at, sink| fish::finned(at, sink, 3, Fins::Plain);
    SashimiSwordfish   "sashimi-swordfish"    Fish          Patterns      []             54 |at, sink| fish::finned(at, sink, 3, Fins::Sashimi);
    BugPlusOne         "bug-plus-one"         Uniqueness    Patterns      [OneSolution]  56 uniqueness::bug_plus_one;
    Bug                "bug"                  Uniqueness    Patterns      [OneSolution]  57 uniqueness::bug;
    MultiColoring      "multi-coloring"       Coloring      Patterns      []             60 coloring::multi;
    FinnedJellyfish    "finned-jellyfish"     Fish          Patterns      []             62 |at, sink| fish::finned(at, sink, 4, Fins::Plain);
    SashimiJellyfish   "sashimi-jellyfish"    Fish          Patterns      []             62 |at, sink| fish::finned(at, sink, 4, Fins::Sashimi);
    XChain             "x-chain"              Chains        Chains        []             65 chains::x_chain;
    XyChain            "xy-chain"             Chains        Chains        []             65 chains::xy_chain;
    SueDeCoq           "sue-de-coq"           Als           Chains        []             66 als::sue_de_coq;
    AicLoop            "aic-loop"             Chains        Chains        []             70 chains::aic_loop;
    Aic                "aic"                  Chains        Chains        []             70 chains::aic;
    AlsXz              "als-xz"               Als           GroupedChains []             66 chains::als_xz;
    AlignedExclusion   "aligned-exclusion"    Als           GroupedChains []             62 als::aligned_exclusion;
    AlsXyWing          "als-xy-wing"          Als           GroupedChains []             70 chains::als_xy_wing;
    AlsChain           "als-chain"            Als           GroupedChains []             70 chains::als_chain;
    GroupedAicLoop     "grouped-aic-loop"     Chains        GroupedChains []             70 chains::grouped_aic_loop;
    GroupedAic         "grouped-aic"          Chains        GroupedChains []             70 chains::grouped_aic;
    DeathBlossom       "death-blossom"        Als           GroupedChains []             72 als::death_blossom;
    FrankenFish        "franken-fish"         Fish          GroupedChains []             75 fish::franken;
    MutantFish         "mutant-fish"          Fish          GroupedChains []             76 fish::mutant;
    ExtendedRectangle  "extended-rectangle"   Uniqueness    ForcingChains [OneSolution, Boxes] 48 uniqueness::extended_rectangle;
    Medusa             "medusa"               Coloring      ForcingChains []             70 medusa::medusa;
    Firework           "firework"             Exotic        ForcingChains [Boxes]        76 exotic::firework;
    Tridagon           "tridagon"             Exotic        ForcingChains [Boxes]        90 exotic::tridagon;
    SkLoop             "sk-loop"              Exotic        ForcingChains [Boxes]        90 exotic::sk_loop;
    DoubleExocet       "double-exocet"        Exotic        ForcingChains [Boxes]        94 exotic::double_exocet;
    JuniorExocet       "junior-exocet"        Exotic        ForcingChains [Boxes]        92 exotic::junior_exocet;
    Nishio             "nishio"               Forcing       ForcingChains []             75 forcing::nishio;
    Template           "template"             SingleDigit   ForcingChains []             80 templates::template;
    ForcingChain       "forcing-chain"        Forcing       ForcingChains []             80 forcing::multiple;
    Msls               "msls"                 Exotic        ForcingChains [Boxes]        92 exotic::msls;
    DynamicChain       "dynamic-chain"        Forcing       ForcingChains []             85 forcing::dynamic;
    NestedChain        "nested-chain"         Forcing       ForcingChains []             95 forcing::nested;
    Guess              "guess"                Search        ForcingChains []            200 |_, _| GO;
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

    pub(crate) fn finder(self) -> Finder {
        self.row().finder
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
    fn the_catalogue_has_words_for_each_technique_and_no_other() {
        let english = Language::english();
        assert_eq!(english.templates("technique-").count(), TECHNIQUES.len());
        for technique in TECHNIQUES {
            for part in ["within", "one", "look-for", "why"] {
                assert_ne!(english.attribute(&technique.message(), part), "", "{technique} has no `{part}`");
            }
        }
    }
}

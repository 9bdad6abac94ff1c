//! The techniques: for each family its patterns, and for each technique its finder.
//!
//! Nothing here imports `search`: a deduction cannot see the solution.

pub(crate) mod als;
pub(crate) mod chains;
mod changes;
pub(crate) mod clues;
pub(crate) mod coloring;
mod context;
pub(crate) mod direct;
mod doomed;
pub(crate) mod exotic;
pub(crate) mod fish;
pub(crate) mod forcing;
pub(crate) mod intersections;
pub(crate) mod layouts;
mod locked;
mod logic;
mod matrix;
pub(crate) mod medusa;
mod node;
mod pass;
mod pattern;
mod prover;
pub(crate) mod se;
mod short_chains;
mod single;
mod single_digit;
pub(crate) mod singles;
mod sink;
mod slots;
pub(crate) mod subsets;
pub(crate) mod templates;
pub(crate) mod uniqueness;
mod wings;

use super::engine;
pub(crate) use changes::Changes;
pub(crate) use context::{Context, Flow, GO, Memo, Stop};
use engine::WIDE;
use fish::Fins;
pub(crate) use locked::Lock;
pub(crate) use logic::{Effect, Logic};
pub(crate) use pass::Pass;
pub(crate) use pattern::{Deduction, Pattern};
pub(crate) use sink::{Finder, Sink};

use crate::model::Technique;

fn finder(technique: Technique) -> Finder {
    use Technique::*;
    match technique {
        FullHouse => singles::full_house,
        HiddenSingle => singles::hidden,
        NakedSingle => singles::naked,
        Pointing => intersections::pointing,
        Claiming => intersections::claiming,
        LockedPlaces => layouts::locked_places,
        NakedPair => subsets::naked::<2>,
        HiddenPair => subsets::hidden::<2>,
        NakedTriple => subsets::naked::<3>,
        HiddenTriple => subsets::hidden::<3>,
        NakedQuad => subsets::naked::<4>,
        HiddenQuad => subsets::hidden::<4>,
        Leftovers => layouts::leftovers,
        XWing => fish::basic::<2>,
        Swordfish => fish::basic::<3>,
        Skyscraper => single_digit::skyscraper,
        TwoStringKite => single_digit::kite,
        TurbotFish => single_digit::turbot,
        XyWing => wings::xy,
        EmptyRectangle => single_digit::empty_rectangle,
        XyzWing => wings::xyz,
        WWing => wings::w,
        MWing => |at, sink| short_chains::named(at, sink, MWing),
        SWing => |at, sink| short_chains::named(at, sink, SWing),
        HWing => |at, sink| short_chains::named(at, sink, HWing),
        LWing => |at, sink| short_chains::named(at, sink, LWing),
        FinnedXWing => |at, sink| fish::finned(at, sink, 2, Fins::Plain),
        SashimiXWing => |at, sink| fish::finned(at, sink, 2, Fins::Sashimi),
        RemotePair => chains::remote_pair,
        Jellyfish => fish::basic::<4>,
        SimpleColoring => coloring::simple,
        FinnedSwordfish => |at, sink| fish::finned(at, sink, 3, Fins::Plain),
        SashimiSwordfish => |at, sink| fish::finned(at, sink, 3, Fins::Sashimi),
        MultiColoring => coloring::multi,
        FinnedJellyfish => |at, sink| fish::finned(at, sink, 4, Fins::Plain),
        SashimiJellyfish => |at, sink| fish::finned(at, sink, 4, Fins::Sashimi),
        DigitMap => clues::digit_map,
        XChain => chains::x_chain,
        XyChain => chains::xy_chain,
        SueDeCoq => als::sue_de_coq,
        AicLoop => chains::aic_loop,
        Aic => chains::aic,
        AlsXz => chains::als_xz,
        AlignedExclusion => als::aligned_exclusion,
        AlsXyWing => chains::als_xy_wing,
        AlsChain => chains::als_chain,
        GroupedAicLoop => chains::grouped_aic_loop,
        GroupedAic => chains::grouped_aic,
        DeathBlossom => als::death_blossom,
        FrankenFish => fish::franken,
        MutantFish => fish::mutant,
        Medusa => medusa::medusa,
        Nishio => forcing::nishio::<false>,
        Template => templates::template,
        ForcingChain => forcing::multiple::<false>,
        DynamicChain => forcing::dynamic,
        NestedChain => forcing::nested,
        LargeNakedSet => subsets::large_naked,
        LargeHiddenSet => subsets::large_hidden,
        LargeFish => fish::large,
        Guess => |_, _| GO,
        // The others need clues or a classic board.
        _ if WIDE => |_, _| GO,
        DirectPointing => direct::pointing,
        DirectClaiming => direct::claiming,
        DirectHiddenPair => direct::hidden::<2>,
        DirectHiddenTriple => direct::hidden::<3>,
        OddEven => |at, sink| clues::narrowed(at, sink, OddEven),
        FirstMarks => clues::opening,
        ClueBounds => clues::bounds,
        CluePairs => clues::pairs,
        CageCombinations => |at, sink| clues::narrowed(at, sink, CageCombinations),
        ClueCombinations => |at, sink| clues::narrowed(at, sink, ClueCombinations),
        TakingTurns => |at, sink| clues::narrowed(at, sink, TakingTurns),
        Indexing => |at, sink| clues::narrowed(at, sink, Indexing),
        OutsideCount => |at, sink| clues::narrowed(at, sink, OutsideCount),
        CountingCircles => |at, sink| clues::narrowed(at, sink, CountingCircles),
        SandwichGeometry => |at, sink| clues::narrowed(at, sink, SandwichGeometry),
        RuleOf45 => |at, sink| clues::rule_of_45(at, sink, RuleOf45),
        CageDigit => |at, sink| clues::cage_digit(at, sink, CageDigit),
        ClueDigit => |at, sink| clues::cage_digit(at, sink, ClueDigit),
        DigitCount => |at, sink| clues::count(at, sink, DigitCount),
        Polarity => |at, sink| clues::polarity(at, sink, Polarity),
        Parity => |at, sink| {
            clues::count(at, sink, Parity)?;
            clues::polarity(at, sink, Parity)
        },
        EqualCells => clues::equal_cells,
        LinkedClues => clues::linked_clues,
        CombinedCages => clues::combined_cages,
        JointBounds => clues::joint_bounds,
        HouseSums => |at, sink| clues::over_houses(at, sink, HouseSums),
        SetEquivalence => |at, sink| clues::over_houses(at, sink, SetEquivalence),
        ClueConflict => clues::conflict,
        ExtendedRuleOf45 => |at, sink| clues::rule_of_45(at, sink, ExtendedRuleOf45),
        UniqueRectangle1 => uniqueness::rectangle::<1>,
        UniqueRectangle2 => uniqueness::rectangle::<2>,
        UniqueRectangle4 => uniqueness::rectangle::<4>,
        UniqueRectangle3 => uniqueness::rectangle::<3>,
        UniqueRectangle5 => uniqueness::rectangle::<5>,
        UniqueRectangle6 => uniqueness::rectangle::<6>,
        HiddenRectangle => uniqueness::hidden_rectangle,
        AvoidableRectangle => uniqueness::avoidable_rectangle,
        UniqueLoop => uniqueness::long_loops,
        BugPlusOne => uniqueness::bug_plus_one,
        Bug => uniqueness::bug,
        BugPlusTwo => uniqueness::bug_plus_two,
        ExtendedRectangle => uniqueness::extended_rectangle,
        Firework => exotic::firework,
        Tridagon => exotic::tridagon,
        SkLoop => exotic::sk_loop,
        DoubleExocet => exotic::double_exocet,
        JuniorExocet => exotic::junior_exocet,
        Msls => exotic::msls,
    }
}

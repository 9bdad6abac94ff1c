//! The passes of Sudoku Explainer 1.2.1, in its order. `docs/rating.md` describes the scale.

use super::{Pass, als, fish, forcing, subsets, uniqueness};
use crate::model::{Cost, Technique};

/// The usual pass, unless the scale's search for the technique has oddities.
fn pass_of(technique: Technique) -> Pass {
    use Technique::*;
    let finder = match technique {
        NakedPair => subsets::se_naked::<2>,
        NakedTriple => subsets::se_naked::<3>,
        NakedQuad => subsets::se_naked::<4>,
        HiddenPair => subsets::se_hidden::<2>,
        HiddenTriple => subsets::se_hidden::<3>,
        HiddenQuad => subsets::se_hidden::<4>,
        XWing => fish::se_basic::<2>,
        Swordfish => fish::se_basic::<3>,
        Jellyfish => fish::se_basic::<4>,
        BugPlusOne => uniqueness::se_bug_plus_one,
        Nishio => forcing::nishio::<true>,
        ForcingChain => forcing::multiple::<true>,
        _ => return Pass::of(technique),
    };
    Pass { finder, ..Pass::of(technique) }
}

pub(crate) fn passes() -> Vec<Pass> {
    use Technique::*;
    let pass = |techniques, floor, finder| Pass { techniques, floor: Cost(floor), finder };
    let loops = &[UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5, UniqueLoop];
    let mut passes = Vec::new();
    passes.extend([FullHouse, HiddenSingle, DirectPointing, DirectClaiming, DirectHiddenPair].map(pass_of));
    passes.extend([NakedSingle, DirectHiddenTriple, Pointing, Claiming, NakedPair, XWing, HiddenPair].map(pass_of));
    passes.extend([NakedTriple, Swordfish, HiddenTriple, XyWing, XyzWing].map(pass_of));
    passes.push(pass(loops, 45, uniqueness::all_loops));
    passes.extend([NakedQuad, Jellyfish, HiddenQuad, BugPlusOne, Bug].map(pass_of));
    passes.extend([
        pass(&[AlignedExclusion], 62, als::aligned_pairs),
        pass(&[XChain, XyChain, AicLoop, Aic], 65, forcing::unary_chains),
        pass(&[AlignedExclusion], 75, als::aligned_triples),
        pass_of(Nishio),
        pass_of(ForcingChain),
        pass(&[DynamicChain], 85, forcing::dynamic_at::<0>),
        pass(&[DynamicChain], 90, forcing::dynamic_at::<1>),
        pass(&[NestedChain], 95, forcing::dynamic_at::<2>),
        pass(&[NestedChain], 100, forcing::dynamic_at::<3>),
        pass(&[NestedChain], 105, forcing::dynamic_at::<4>),
        pass(&[NestedChain], 105, forcing::dynamic_at::<5>),
        pass(&[NestedChain], 105, forcing::dynamic_at::<6>),
        pass(&[NestedChain], 105, forcing::dynamic_at::<7>),
    ]);
    passes
}

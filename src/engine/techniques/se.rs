//! The passes of Sudoku Explainer 1.2.1, in its order. `docs/rating.md` describes the scale.

use super::{Finder, als, forcing, uniqueness};
use crate::model::{Cost, Technique};

/// A finder, with the techniques that it may name.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub techniques: &'static [Technique],
    /// None of its steps costs less.
    pub floor: Cost,
    pub finder: Finder,
}

impl Pass {
    pub fn of(technique: Technique) -> Self {
        let techniques = std::slice::from_ref(&Technique::ALL[technique.place()]);
        Self { techniques, floor: technique.base_cost(), finder: super::finder(technique) }
    }
}

pub(crate) fn passes() -> Vec<Pass> {
    use Technique::*;
    let pass = |techniques, floor, finder| Pass { techniques, floor: Cost(floor), finder };
    let loops = &[UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5, UniqueLoop];
    let mut passes = Vec::new();
    passes.extend([FullHouse, HiddenSingle, DirectPointing, DirectClaiming, DirectHiddenPair].map(Pass::of));
    passes.extend([NakedSingle, DirectHiddenTriple, Pointing, Claiming, NakedPair, XWing, HiddenPair].map(Pass::of));
    passes.extend([NakedTriple, Swordfish, HiddenTriple, XyWing, XyzWing].map(Pass::of));
    passes.push(pass(loops, 45, uniqueness::all_loops));
    passes.extend([NakedQuad, Jellyfish, HiddenQuad, BugPlusOne, Bug].map(Pass::of));
    passes.extend([
        pass(&[AlignedExclusion], 62, als::aligned_pairs),
        pass(&[XChain, XyChain, AicLoop, Aic], 65, forcing::unary_chains),
        pass(&[AlignedExclusion], 75, als::aligned_triples),
        Pass::of(Nishio),
        Pass::of(ForcingChain),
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

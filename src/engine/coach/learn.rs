//! What a player who is stuck should learn next.

use super::engine::grid::Position;
use super::engine::solver::Engine;
use crate::model::{Technique, TechniqueSet};

/// The goal of one more digit than this position has.
pub(crate) fn next_digit(stuck: &Position) -> impl Fn(&Position) -> bool + use<> {
    let open = stuck.open();
    move |position| position.open() != open
}

/// The techniques that lead to a goal when added to those known, easiest first. The hardest of them is as easy as can
/// be, and none can be spared, but for the basics beside a harder one.
pub(crate) fn to_learn(
    everything: &Engine,
    known: TechniqueSet,
    start: Position,
    is_reached: impl Fn(&Position) -> bool,
) -> Vec<Technique> {
    let advance = |mut position: Position, new: TechniqueSet| {
        everything.only(|technique| (known | new).contains(technique)).run(&mut position, &mut Vec::new(), &is_reached);
        position
    };
    let (stuck, without_nesting) =
        (advance(start, TechniqueSet::EMPTY), everything.only(|technique| technique != Technique::NestedChain));
    let (mut position, mut new) = (stuck.clone(), TechniqueSet::EMPTY);
    while !is_reached(&position) {
        // Nested chains always lead on, and are too slow to try just to say so.
        let Ok(easiest) = without_nesting.next(&position) else {
            return (everything.allowed() - known).iter().filter(|&last| last == Technique::NestedChain).collect();
        };
        new = new | (easiest.needs() - known);
        easiest.effect.apply(&mut position);
        position = advance(position, new);
    }
    // A chain can do the work of the basics, and is no way to learn them.
    let has_advanced = new.iter().any(|technique| !technique.is_basic());
    let may_go = |technique: &Technique| !has_advanced || !technique.is_basic();
    let hardest_first = new.iter().collect::<Vec<_>>().into_iter().rev().skip(1).filter(may_go);
    let needed = hardest_first.fold(new, |kept, spare| {
        Some(kept - spare.into()).filter(|&fewer| is_reached(&advance(stuck.clone(), fewer))).unwrap_or(kept)
    });
    needed.iter().collect()
}

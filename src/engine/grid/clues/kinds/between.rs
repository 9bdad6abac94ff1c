//! The digits along a between line lie strictly between those at its two ends.

use super::{Definition, LAYOUT, Repeats};
use crate::engine::grid::DigitSet;

pub(in crate::engine::grid::clues) const BETWEEN: Definition =
    Definition { cells: 3..=81, repeats: Repeats::Any, conditions: |clue, at| at.whole(clue, narrow), ..LAYOUT };

fn narrow(marks: &mut [DigitSet]) -> Option<DigitSet> {
    let [first, line @ .., last] = marks else { return None };
    let [mut firsts, mut lasts, mut inner] = [DigitSet::EMPTY; 3];
    for (one, other) in first.iter().flat_map(|one| last.iter().map(move |other| (one, other))) {
        let between = DigitSet::ALL.after(one.min(other)).before(one.max(other));
        if line.iter().all(|digits| digits.meets(between)) {
            (firsts, lasts, inner) = (firsts.with(one), lasts.with(other), inner | between);
        }
    }
    (*first, *last) = (firsts, lasts);
    line.iter_mut().for_each(|digits| *digits &= inner);
    Some(DigitSet::EMPTY)
}

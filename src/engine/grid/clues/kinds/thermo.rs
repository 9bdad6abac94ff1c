//! A thermometer's digits rise from its bulb.

use super::{Definition, LAYOUT};
use crate::engine::grid::DigitSet;

pub(in crate::engine::grid::clues) const THERMO: Definition =
    Definition { cells: 2..=9, conditions: |clue, at| at.whole(clue, narrow), ..LAYOUT };

fn narrow(marks: &mut [DigitSet]) -> Option<DigitSet> {
    for index in 1..marks.len() {
        let least = marks[index - 1].first()?;
        marks[index] = marks[index].after(least);
    }
    for index in (1..marks.len()).rev() {
        let most = marks[index].last()?;
        marks[index - 1] = marks[index - 1].before(most);
    }
    Some(DigitSet::EMPTY)
}

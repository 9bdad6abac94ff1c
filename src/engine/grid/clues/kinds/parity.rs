//! Cells that are odd, and cells that are even.

use super::{Definition, LAYOUT};
use crate::engine::grid::DigitSet;

pub(in crate::engine::grid::clues) const ODD: Definition =
    Definition { cells: 1..=81, conditions: |clue, at| at.whole(clue, |marks| only(marks, 0b1_0101_0101)), ..LAYOUT };

pub(in crate::engine::grid::clues) const EVEN: Definition =
    Definition { conditions: |clue, at| at.whole(clue, |marks| only(marks, 0b1010_1010)), ..ODD };

fn only(marks: &mut [DigitSet], mask: u16) -> Option<DigitSet> {
    marks.iter_mut().for_each(|digits| *digits &= DigitSet::from_bits(mask));
    Some(DigitSet::EMPTY)
}

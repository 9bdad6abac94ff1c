//! What conditions lately made of their cells. A search meets the same few states of a cage again and again.

use super::engine::grid::DigitSet;

/// A larger table has more answers, but waiting for memory costs more than they save.
const SLOTS: usize = 1 << 10;

/// The digits of more cells do not fit into a key, beside a condition's number.
const MOST_CELLS: usize = 12;

/// Each slot has a question and its answer, which is 0 if there is no filling. A newer one takes its place.
#[derive(Default)]
pub(crate) struct Recall {
    slots: Vec<[u128; 2]>,
}

impl Recall {
    /// What `narrow` does and gives, which must be the same whenever the number is.
    #[inline]
    pub(super) fn answer(
        &mut self,
        number: usize,
        marks: &mut [DigitSet],
        narrow: impl FnOnce(&mut [DigitSet]) -> Option<DigitSet>,
    ) -> Option<DigitSet> {
        if marks.len() > MOST_CELLS {
            return narrow(marks);
        } else if self.slots.is_empty() {
            self.slots = vec![[0; 2]; SLOTS];
        }
        let key = pack(0, marks) | (number as u128 + 1) << (9 * MOST_CELLS);
        let hash = (key as u64 ^ ((key >> 64) as u64).rotate_left(19)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = hash >> (64 - SLOTS.ilog2());
        let [question, answer] = &mut self.slots[slot as usize];
        if *question != key {
            let needed = narrow(marks);
            (*question, *answer) = (key, needed.map_or(0, |needed| pack(needed.bits().into(), marks)));
            return needed;
        }
        let mut rest = Some(*answer).filter(|&answer| answer != 0)?;
        for digits in marks.iter_mut().rev() {
            (*digits, rest) = (DigitSet::from_bits(rest as u16), rest >> 9);
        }
        Some(DigitSet::from_bits(rest as u16))
    }
}

fn pack(first: u128, marks: &[DigitSet]) -> u128 {
    marks.iter().fold(first, |packed, digits| packed << 9 | u128::from(digits.bits()))
}

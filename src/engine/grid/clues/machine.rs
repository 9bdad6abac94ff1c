//! Narrowing for a rule that can be tested cell by cell, with a small number to remember.

use super::engine::grid::{DigitSet, bits};

/// A bit for each state.
type States = [u64; 8];

/// `next` goes from a state, a cell's place and its value to the next state, unless that breaks the rule. The first is 0.
pub(super) fn read(marks: &mut [DigitSet], next: impl Fn(usize, usize, usize) -> Option<usize>) -> Option<DigitSet> {
    let each =
        |states: States| (0..states.len()).flat_map(move |word| bits(states[word]).map(move |bit| 64 * word + bit));
    let mut layers = vec![States::default(); marks.len() + 1];
    layers[0][0] = 1;
    for (place, digits) in marks.iter().enumerate() {
        for state in each(layers[place]) {
            for reached in digits.iter().filter_map(|digit| next(state, place, digit.get().into())) {
                layers[place + 1][reached / 64] |= 1 << (reached % 64);
            }
        }
    }
    for (place, digits) in marks.iter_mut().enumerate().rev() {
        let (onward, mut used) = (layers[place + 1], DigitSet::EMPTY);
        for state in each(std::mem::take(&mut layers[place])) {
            let leads_on = |reached: usize| onward[reached / 64] >> (reached % 64) & 1 == 1;
            let own = digits.filter(|digit| next(state, place, digit.get().into()).is_some_and(leads_on));
            layers[place][state / 64] |= u64::from(!own.is_empty()) << (state % 64);
            used |= own;
        }
        *digits = used;
    }
    Some(DigitSet::EMPTY)
}

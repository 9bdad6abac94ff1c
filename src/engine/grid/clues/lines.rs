//! How the digits along a line narrow each other.

use super::Combinations;
use super::engine::grid::{DigitSet, bits};
use super::machine::read;
use crate::model::ClueKind;

/// No arrow is long enough to make more.
const MOST_ON_ARROW: usize = 180;

pub(super) fn thermo(marks: &mut [DigitSet]) -> Option<DigitSet> {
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

pub(super) fn between(marks: &mut [DigitSet]) -> Option<DigitSet> {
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

/// The three sets of digits that take turns on an entropic or a modular line.
pub(crate) fn classes(kind: ClueKind, size: usize) -> [DigitSet; 3] {
    let class_of = |index: usize| if kind == ClueKind::Modular { index % 3 } else { 3 * index / size };
    [0, 1, 2].map(|class| DigitSet::up_to(size).filter(|digit| class_of(digit.index()) == class))
}

/// Tries each order in which the classes could take turns.
pub(super) fn cycle(marks: &mut [DigitSet], classes: [DigitSet; 3]) -> Option<DigitSet> {
    let mut used = [DigitSet::EMPTY; 3];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        if marks.iter().zip(order.iter().cycle()).all(|(digits, &class)| digits.meets(classes[class])) {
            used.iter_mut().zip(order).for_each(|(digits, class)| *digits |= classes[class]);
        }
    }
    marks.iter_mut().zip(used.iter().cycle()).for_each(|(digits, &used)| *digits &= used);
    Some(DigitSet::EMPTY)
}

/// A ten-line. The state is the present stretch's sum in tens, and the last digit if the next cell sees it.
pub(super) fn stretches_of(marks: &mut [DigitSet], sum: usize, sees_next: &[bool]) -> Option<DigitSet> {
    let last = marks.len() - 1;
    read(marks, |state, place, value| {
        let made = state / 10 + value;
        let fits = value != state % 10 && made <= sum && (place < last || made == sum);
        fits.then(|| made % sum * 10 + if place < last && sees_next[place] { value } else { 0 })
    })
}

/// An arrow from a number of several digits. The cells of each of the shaft's `runs` see each other.
pub(super) fn pill(marks: &mut [DigitSet], length: usize, runs: &[usize]) -> Option<DigitSet> {
    let (pill, mut shaft) = marks.split_at_mut(length);
    let runs: Vec<_> = runs.iter().filter_map(|&length| shaft.split_off_mut(..length)).collect();
    let sums: Vec<_> = runs.iter().map(|run| Combinations::sums(run)).collect();
    // For each run, what those before it can make.
    let mut made = vec![[false; MOST_ON_ARROW]; runs.len() + 1];
    made[0][0] = true;
    for (index, &own) in sums.iter().enumerate() {
        let before = made[index];
        for total in (0..MOST_ON_ARROW).filter(|&total| before[total]) {
            bits(own).for_each(|sum| made[index + 1][total + sum] = true);
        }
    }
    let (mut wanted, mut used) = (made[runs.len()], [DigitSet::EMPTY; 3]);
    for (total, is_wanted) in wanted.iter_mut().enumerate().filter(|(_, is_made)| **is_made) {
        let written =
            &[total / 100, total / 10 % 10, total % 10].map(|value| DigitSet::from_bits(1 << value >> 1))[3 - length..];
        *is_wanted =
            total < 10_usize.pow(length as u32) && written.iter().zip(&*pill).all(|(own, &digits)| own.meets(digits));
        used.iter_mut().zip(written).filter(|_| *is_wanted).for_each(|(digits, &own)| *digits |= own);
    }
    pill.copy_from_slice(&used[..length]);
    for (index, run) in runs.into_iter().enumerate().rev() {
        let (mut useful, mut earlier) = (0, [false; MOST_ON_ARROW]);
        for total in (0..MOST_ON_ARROW).filter(|&total| made[index][total]) {
            for sum in bits(sums[index]).filter(|sum| wanted[total + sum]) {
                (useful, earlier[total]) = (useful | 1 << sum, true);
            }
        }
        Combinations::narrow_to_sums(run, useful)?;
        wanted = earlier;
    }
    Some(DigitSet::EMPTY)
}

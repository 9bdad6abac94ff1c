//! How a clue about a whole row or column narrows it.

use super::Combinations;
use super::engine::grid::{Digit, DigitSet};
use super::machine::read;

/// Tries each two places for the *crusts*, the 1 and the highest digit.
pub(super) fn sandwich(marks: &mut [DigitSet], sum: usize) -> Option<DigitSet> {
    let size = marks.len();
    let crusts = [Digit::ALL[0], Digit::ALL[size - 1]];
    let fillings = DigitSet::ALL.after(crusts[0]).before(crusts[1]);
    let (rest, mut used) = (fillings.sum().checked_sub(sum)?, [DigitSet::EMPTY; 9]);
    for (left, right) in (0..size).flat_map(|left| (left + 1..size).map(move |right| (left, right))) {
        let orders = [crusts, [crusts[1], crusts[0]]].into_iter();
        let orders = orders.filter(|&[first, second]| marks[left].contains(first) && marks[right].contains(second));
        let count = right - left - 1;
        if orders.clone().count() == 0 || !(count * (count + 3) / 2..=count * (2 * size - 1 - count) / 2).contains(&sum)
        {
            continue;
        }
        // The cells inside come first.
        let places = || (left + 1..right).chain(0..left).chain(right + 1..size);
        let mut tried = [DigitSet::EMPTY; 7];
        tried.iter_mut().zip(places()).for_each(|(digits, place)| *digits = marks[place] & fillings);
        let (inside, outside) = tried[..size - 2].split_at_mut(count);
        if Combinations::making(sum).narrow(inside).and_then(|_| Combinations::making(rest).narrow(outside)).is_some() {
            places().zip(tried).for_each(|(place, digits)| used[place] |= digits);
            orders.for_each(|[first, second]| {
                (used[left], used[right]) = (used[left].with(first), used[right].with(second))
            });
        }
    }
    marks.copy_from_slice(&used[..size]);
    Some(DigitSet::EMPTY)
}

/// Tries each first digit.
pub(super) fn x_sum(marks: &mut [DigitSet], sum: usize) -> Option<DigitSet> {
    let (size, mut used) = (marks.len(), [DigitSet::EMPTY; 9]);
    let rest = DigitSet::up_to(size).sum().checked_sub(sum)?;
    for first in marks[0] {
        let mut tried = [DigitSet::of(first); 9];
        tried.iter_mut().zip(&*marks).skip(1).for_each(|(digits, own)| *digits = own.without(first));
        let (inside, outside) = tried[..size].split_at_mut(first.get().into());
        if Combinations::making(sum).narrow(inside).and_then(|_| Combinations::making(rest).narrow(outside)).is_some() {
            used.iter_mut().zip(tried).for_each(|(used, digits)| *used |= digits);
        }
    }
    marks.copy_from_slice(&used[..size]);
    Some(DigitSet::EMPTY)
}

/// The state is the highest digit so far in tens, and how many have been seen.
pub(super) fn skyscraper(marks: &mut [DigitSet], count: usize) -> Option<DigitSet> {
    let last = marks.len() - 1;
    read(marks, |state, place, value| {
        let (highest, seen) = ((state / 10).max(value), state % 10 + usize::from(value > state / 10));
        // The digits so far all differ, so the highest is at least their number.
        (value != state / 10 && highest > place && (place < last || seen == count)).then_some(10 * highest + seen)
    })
}

/// The digit at the place `pointer` says at which place, from 1, the line has its `target`.
pub(super) fn pointing(marks: &mut [DigitSet], pointer: usize, target: Digit) -> Option<DigitSet> {
    let held = marks.iter().position(|&digits| digits == DigitSet::of(target));
    let places = marks[pointer].filter(|digit| {
        (digit.index() == pointer) == (digit == target)
            && marks[digit.index()].contains(target)
            && held.is_none_or(|held| held == digit.index())
    });
    for (place, digits) in Digit::ALL.into_iter().zip(marks) {
        if place.index() == pointer {
            *digits = places;
        } else if places == DigitSet::of(place) {
            *digits = DigitSet::of(target);
        } else if !places.contains(place) {
            digits.remove(target);
        }
    }
    Some(DigitSet::EMPTY)
}

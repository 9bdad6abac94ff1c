//! A number outside a row or a column gives the sum of the digits between its 1 and its highest, the *crusts*.

use super::{Definition, LAYOUT, Presence};
use crate::engine::grid::clues::{Clue, Combinations};
use crate::engine::grid::{Digit, DigitSet};
use crate::language::{Message, msg};

pub(in crate::engine::grid::clues) const SANDWICH: Definition = Definition {
    cells: 4..=9,
    sum: Presence::Always,
    fault,
    conditions: |clue, at| {
        let sum = clue.sum.unwrap_or_default() as usize;
        at.whole(clue, move |marks| narrow(marks, sum))
    },
    ..LAYOUT
};

fn fault(Clue { cells, .. }: &Clue, size: usize) -> Option<Message> {
    let is_straight =
        cells.iter().all(|cell| cell.row() == cells[0].row()) || cells.iter().all(|cell| cell.col() == cells[0].col());
    let is_line = is_straight && cells.len() == size && (cells.is_sorted() || cells.iter().rev().is_sorted());
    (!is_line).then(|| msg!("clue-needs-line"))
}

/// Tries each two places for the crusts.
fn narrow(marks: &mut [DigitSet], sum: usize) -> Option<DigitSet> {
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

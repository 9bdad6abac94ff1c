//! What each kind of clue demands of its cells.

use super::equation::LONGEST_SIDE;
use super::setting::Setting;
use super::{Combinations, Condition, Origin};
use crate::engine::grid::{Cell, Digit, DigitSet, Layout};
use crate::model::{Clue, ClueKind, View};

/// A region sum line with more stretches than this has each compared with only so many after it.
const MOST_COMPARED: usize = 6;

/// Those of `clues[index]`.
pub(in crate::engine::grid) fn conditions(clues: &[Clue], index: usize, layout: &Layout) -> Vec<Condition> {
    let (clue, size) = (&clues[index], layout.size());
    let at = Setting { index, clues, layout, cells: clue.cells().iter().map(|&cell| cell.into()).collect() };
    let cells = &at.cells[..];
    match *clue {
        // These only make houses or peers.
        Clue::Diagonals(_) | Clue::Windows | Clue::DisjointGroups | Clue::AntiKnight | Clue::AntiKing => Vec::new(),
        Clue::Cage(_, sum) if clue.is_house(size) && sum.is_none_or(|sum| sum as usize == layout.digits().sum()) => {
            Vec::new()
        }
        Clue::Cage(_, Some(sum)) | Clue::LittleKiller(_, sum) => at.sum([cells, &[]], sum),
        Clue::Cage(_, None) => at.whole(|marks| Combinations::ALL.narrow(marks)),
        Clue::X(_) => at.sum([cells, &[]], 10),
        Clue::V(_) => at.sum([cells, &[]], 5),
        Clue::Arrow(_) => at.sum([&cells[1..], &cells[..1]], 0),
        Clue::Odd(_) => at.whole(|marks| only(marks, 0b1_0101_0101)),
        Clue::Even(_) => at.whole(|marks| only(marks, 0b1010_1010)),
        Clue::Greater(_) => at.along(&|a, b| a > b),
        Clue::WhiteDot(_) => at.along(&are_consecutive),
        Clue::BlackDot(_) => at.along(&is_double),
        Clue::Whisper(_) => at.along(&|a, b| usize::from(a.abs_diff(b)) >= size.div_ceil(2)),
        Clue::NonConsecutive => at.unmarked(&[], &|a, b| !are_consecutive(a, b)),
        Clue::AllDots => {
            at.unmarked(&[ClueKind::WhiteDot, ClueKind::BlackDot], &|a, b| !are_consecutive(a, b) && !is_double(a, b))
        }
        Clue::AllXv => at.unmarked(&[ClueKind::X, ClueKind::V], &|a, b| !matches!(a + b, 5 | 10)),
        Clue::Palindrome(_) => {
            let mirrored = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
            at.pairs(&mirrored.map(|(&one, &other)| [one, other]).collect::<Vec<_>>(), &|a, b| a == b)
        }
        Clue::Renban(_) => {
            let runs: Combinations =
                (0..=9 - cells.len()).map(|start| DigitSet::from_bits(((1 << cells.len()) - 1) << start)).collect();
            at.whole(move |marks| runs.narrow(marks))
        }
        Clue::Thermo(_) => at.whole(thermo),
        Clue::Between(_) => at.whole(between),
        Clue::RegionSum(_) => region_sum(&at),
        Clue::Sandwich(_, sum) => at.whole(move |marks| sandwich(marks, sum as usize)),
        Clue::Quadruple(_, ref digits) => {
            let listed: Vec<_> = digits.iter().filter_map(|&digit| Digit::new(digit as u8)).collect();
            at.whole(move |marks| {
                let mut used = [DigitSet::EMPTY; 4];
                lay(&listed, [marks[0], marks[1], marks[2], marks[3]], 0, &mut used);
                marks.copy_from_slice(&used);
                Some(listed.iter().copied().collect())
            })
        }
    }
}

fn are_consecutive(a: u8, b: u8) -> bool {
    a.abs_diff(b) == 1
}

fn is_double(a: u8, b: u8) -> bool {
    a.max(b) == 2 * a.min(b)
}

fn only(marks: &mut [DigitSet], mask: u16) -> Option<DigitSet> {
    marks.iter_mut().for_each(|digits| *digits &= DigitSet::from_bits(mask));
    Some(DigitSet::EMPTY)
}

fn thermo(marks: &mut [DigitSet]) -> Option<DigitSet> {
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

fn between(marks: &mut [DigitSet]) -> Option<DigitSet> {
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

fn region_sum(at: &Setting) -> Vec<Condition> {
    let region = |cell: &Cell| cell.home(View::Box, at.layout);
    let stretches: Vec<_> = at.cells.chunk_by(|a, b| region(a) == region(b)).collect();
    if stretches.iter().any(|stretch| stretch.len() > LONGEST_SIDE) {
        return at.whole(|_| None);
    }
    let later = |one: usize| (one + 1..stretches.len()).take(MOST_COMPARED).map(move |other| [one, other]);
    let equal = |pair: [usize; 2]| {
        Condition::sum(Origin::Stretches(at.index, pair), pair.map(|index| stretches[index]), 0, at.layout)
    };
    (0..stretches.len()).flat_map(later).map(equal).collect()
}

/// Tries each two places for the *crusts*, the 1 and the highest digit.
fn sandwich(marks: &mut [DigitSet], sum: usize) -> Option<DigitSet> {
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

/// Notes the candidates of every way to give each listed digit a cell of its own.
fn lay(listed: &[Digit], marks: [DigitSet; 4], taken: u8, used: &mut [DigitSet; 4]) {
    let Some((&digit, rest)) = listed.split_first() else {
        return used.iter_mut().zip(marks).for_each(|(used, digits)| *used |= digits);
    };
    for place in (0..4).filter(|&place| taken >> place & 1 == 0 && marks[place].contains(digit)) {
        let mut marks = marks;
        marks[place] = DigitSet::of(digit);
        lay(rest, marks, taken | 1 << place, used);
    }
}

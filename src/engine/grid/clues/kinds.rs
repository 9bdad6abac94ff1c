//! What each kind of clue demands of its cells.

use super::engine::grid::{Cell, Digit, DigitSet, Layout};
use super::equation::LONGEST_SIDE;
use super::setting::Setting;
use super::{Combinations, Condition, Origin, circles, lines, outside};
use crate::model::{Clue, ClueKind, View, Which};

/// A clue with more equal stretches than this has each compared with only so many after it.
const MOST_COMPARED: usize = 6;

/// Those of `clues[index]`.
pub(in super::super) fn conditions(clues: &[Clue], index: usize, layout: &Layout) -> Vec<Condition> {
    let (clue, size) = (&clues[index], layout.size());
    let at = Setting { index, clues, layout, cells: clue.cells().iter().map(|&cell| cell.into()).collect() };
    let cells = &at.cells[..];
    match *clue {
        // These only make houses or peers.
        Clue::Diagonals(_) | Clue::Windows | Clue::DisjointGroups | Clue::AntiKnight | Clue::AntiKing => Vec::new(),
        Clue::Cage(_, sum) if clue.is_house(size) && sum.is_none_or(|sum| sum as usize == layout.digits().sum()) => {
            Vec::new()
        }
        Clue::Cage(_, Some(sum)) | Clue::LittleKiller(_, sum) | Clue::Sum(_, sum) => at.sum([cells, &[]], sum),
        Clue::Cage(_, None) => at.whole(|marks| Combinations::ALL.narrow(marks)),
        Clue::X(_) => at.sum([cells, &[]], 10),
        Clue::V(_) => at.sum([cells, &[]], 5),
        Clue::Arrow(_, None | Some(1)) => at.sum([&cells[1..], &cells[..1]], 0),
        Clue::Arrow(_, Some(pill)) => {
            let runs = runs(&cells[pill as usize..], layout);
            at.whole(move |marks| lines::pill(marks, pill as usize, &runs))
        }
        Clue::DoubleArrow(_) => at.sum([&cells[1..cells.len() - 1], &[cells[0], cells[cells.len() - 1]]], 0),
        Clue::Odd(_) => at.whole(|marks| only(marks, 0b1_0101_0101)),
        Clue::Even(_) => at.whole(|marks| only(marks, 0b1010_1010)),
        Clue::Greater(_) => at.along(&|a, b| a > b),
        Clue::WhiteDot(_) => at.along(&are_consecutive),
        Clue::BlackDot(_) => at.along(&is_double),
        Clue::Difference(_, value) => at.along(&|a, b| u32::from(a.abs_diff(b)) == value),
        Clue::Ratio(_, value) => at.along(&|a, b| u32::from(a.max(b)) == value * u32::from(a.min(b))),
        Clue::ParityLine(_) => at.along(&|a, b| a % 2 != b % 2),
        Clue::Whisper(_, gap) => at.along(&|a, b| u32::from(a.abs_diff(b)) >= gap.unwrap_or(size.div_ceil(2) as u32)),
        Clue::NonConsecutive => at.unmarked(&[], &|a, b| !are_consecutive(a, b)),
        Clue::AllDots(which) => at.unmarked(&[ClueKind::WhiteDot, ClueKind::BlackDot], &|a, b| {
            !(which != Some(Which::Black) && are_consecutive(a, b) || which != Some(Which::White) && is_double(a, b))
        }),
        Clue::AllXv(which) => at.unmarked(&[ClueKind::X, ClueKind::V], &|a, b| {
            !(which != Some(Which::V) && a + b == 10 || which != Some(Which::X) && a + b == 5)
        }),
        Clue::Palindrome(_) => {
            let mirrored = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
            at.pairs(&mirrored.map(|(&one, &other)| [one, other]).collect::<Vec<_>>(), &|a, b| a == b)
        }
        Clue::Renban(_) => {
            let runs: Combinations =
                (0..=9 - cells.len()).map(|start| DigitSet::from_bits(((1 << cells.len()) - 1) << start)).collect();
            at.whole(move |marks| runs.narrow(marks))
        }
        Clue::Thermo(_) => at.whole(lines::thermo),
        Clue::Between(_) => at.whole(lines::between),
        Clue::SlowThermo(_) => slow_thermo(&at),
        Clue::Entropic(_) | Clue::Modular(_) => {
            let classes = lines::classes(clue.kind(), size);
            at.whole(move |marks| lines::cycle(marks, classes))
        }
        Clue::Nabner(_) => {
            let apart: Combinations =
                DigitSet::ALL.subsets().filter(|digits| digits.bits() & digits.bits() >> 1 == 0).collect();
            at.whole(move |marks| apart.narrow(marks))
        }
        Clue::TenLine(_, sum) => {
            let sees_next: Vec<_> = cells.windows(2).map(|pair| pair[0].sees(pair[1], layout)).collect();
            at.whole(move |marks| lines::stretches_of(marks, sum.unwrap_or(Clue::TEN) as usize, &sees_next))
        }
        Clue::Zipper(_) => zipper(&at),
        Clue::EqualSums(ref groups) => equal_sums(
            &at,
            &Vec::from_iter(groups.iter().map(|group| group.iter().map(|&cell| cell.into()).collect())),
            MOST_COMPARED,
        ),
        Clue::Circles(_) => circles::conditions(&at),
        Clue::Indexer(_, which) => cells.iter().map(|&cell| indexer(&at, cell, which)).collect(),
        Clue::NumberedRoom(_, value) => {
            at.whole(move |marks| outside::pointing(marks, 0, Digit::ALL[value as usize - 1]))
        }
        Clue::XSum(_, sum) => at.whole(move |marks| outside::x_sum(marks, sum as usize)),
        Clue::Skyscraper(_, value) => at.whole(move |marks| outside::skyscraper(marks, value as usize)),
        Clue::Table(_, ref allowed) => {
            let allowed: Vec<Vec<_>> =
                allowed.iter().map(|way| way.iter().map(|&digit| Digit::ALL[digit as usize - 1]).collect()).collect();
            at.whole(move |marks| table(marks, &allowed))
        }
        Clue::RegionSum(_) => region_sum(&at),
        Clue::Sandwich(_, sum) => at.whole(move |marks| outside::sandwich(marks, sum as usize)),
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

fn region_sum(at: &Setting) -> Vec<Condition> {
    let region = |cell: &Cell| cell.home(View::Box, at.layout);
    let stretches: Vec<_> = at.cells.chunk_by(|a, b| region(a) == region(b)).map(<[_]>::to_vec).collect();
    if stretches.iter().any(|stretch| stretch.len() > LONGEST_SIDE) {
        return at.whole(|_| None);
    }
    equal_sums(at, &stretches, MOST_COMPARED)
}

/// Its stretches are the middle, and then each two cells around that. Where the middle is a digit, that says all.
fn zipper(at: &Setting) -> Vec<Condition> {
    let (cells, last) = (&at.cells, at.cells.len() - 1);
    let around =
        |place: usize| if 2 * place == last { vec![cells[place]] } else { vec![cells[place], cells[last - place]] };
    let mut all = equal_sums(
        at,
        &Vec::from_iter((0..=last / 2).rev().map(around)),
        if last % 2 == 0 { last } else { MOST_COMPARED },
    );
    all.retain(|sum| last % 2 == 1 || matches!(sum.origin, Origin::Stretches(_, [0, _])));
    all
}

/// Each stretch with so many after it.
fn equal_sums(at: &Setting, stretches: &[Vec<Cell>], compared: usize) -> Vec<Condition> {
    let later = |one: usize| (one + 1..stretches.len()).take(compared).map(move |other| [one, other]);
    let equal = |pair: [usize; 2]| {
        Condition::sum(Origin::Stretches(at.index, pair), pair.map(|index| &stretches[index][..]), 0, at.layout)
    };
    (0..stretches.len()).flat_map(later).map(equal).collect()
}

/// Digits never fall, and so they rise from each cell to the next one that it sees.
fn slow_thermo(at: &Setting) -> Vec<Condition> {
    let sees = |&[one, other]: &[Cell; 2]| one.sees(other, at.layout);
    let onward = |place: usize| at.cells[place + 1..].iter().map(move |&later| [at.cells[place], later]);
    let rising: Vec<_> = (0..at.cells.len()).filter_map(|place| onward(place).find(sees)).collect();
    let level: Vec<_> =
        (0..at.cells.len()).filter_map(|place| onward(place).next().filter(|pair| !sees(pair))).collect();
    at.pairs(&rising, &|a, b| a < b).into_iter().chain(at.pairs(&level, &|a, b| a <= b)).collect()
}

/// The cell comes first, and then the rest of the line in which it points.
fn indexer(at: &Setting, cell: Cell, which: Option<Which>) -> Condition {
    let house = cell.home(if which.is_some() { View::Column } else { View::Row }, at.layout).cells(at.layout);
    let place = house.before(cell).len();
    at.over([cell].into_iter().chain(house.without(cell)).collect(), move |marks| {
        marks[..=place].rotate_left(1);
        let needed = outside::pointing(marks, place, Digit::ALL[place]);
        marks[..=place].rotate_right(1);
        needed
    })
}

/// The lengths of the runs into which a line falls, where a run goes on while its cells all see each other.
fn runs(mut line: &[Cell], layout: &Layout) -> Vec<usize> {
    let next = || {
        let sees_all = |&end: &usize| line[..end].iter().all(|earlier| earlier.sees(line[end], layout));
        let length = (0..line.len()).take_while(sees_all).count();
        line = &line[length..];
        (length > 0).then_some(length)
    };
    std::iter::from_fn(next).collect()
}

fn table(marks: &mut [DigitSet], allowed: &[Vec<Digit>]) -> Option<DigitSet> {
    let (mut used, mut needed) = (vec![DigitSet::EMPTY; marks.len()], DigitSet::ALL);
    for way in allowed.iter().filter(|way| way.iter().zip(&*marks).all(|(&digit, digits)| digits.contains(digit))) {
        used.iter_mut().zip(way).for_each(|(digits, &digit)| digits.insert(digit));
        needed &= way.iter().copied().collect();
    }
    marks.copy_from_slice(&used);
    Some(needed)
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

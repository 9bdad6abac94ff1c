//! The checker's own account of each kind of clue, as a machine that reads its cells one by one.

use super::board::Board;
use crate::model::{Cell, Cells, Clue, ClueKind, Digits, HouseKind, Marks, WIDEST};

/// A state may have a bit for each value, and a number above those.
pub(super) const VALUE_BITS: u32 = WIDEST as u32 + 1;

/// From a state, a cell's place and its value to the next state, unless that breaks the clue. The first state is 0.
type Move<'a> = Box<dyn Fn(u32, usize, u32) -> Option<u32> + 'a>;

pub(super) struct Reading<'a> {
    pub cells: Vec<Cell>,
    next: Move<'a>,
}

impl<'a> Reading<'a> {
    pub fn new(cells: &[Cell], next: impl Fn(u32, usize, u32) -> Option<u32> + 'a) -> Self {
        Self { cells: cells.to_vec(), next: Box::new(next) }
    }

    /// Of a rule for every edge, only the edges among the listed cells are read.
    pub fn is_within(&self, listed: Cells) -> bool {
        self.cells.len() != 2 || self.cells.iter().all(|&cell| listed.contains(cell))
    }

    /// Keeps the digits that some reading to the end uses. Gives the number of moves tried, unless that is too many.
    pub fn narrow(&self, marks: &mut Marks, most: usize) -> Option<usize> {
        let (mut layers, mut moves, before) = (vec![vec![0]], 0, *marks);
        for (place, &cell) in self.cells.iter().enumerate() {
            moves += layers[place].len() * before[cell].len();
            (moves <= most).then_some(())?;
            let from = |&state: &u32| {
                before[cell].iter().filter_map(move |digit| (self.next)(state, place, digit.get().into()))
            };
            let mut reached: Vec<_> = layers[place].iter().flat_map(from).collect();
            reached.sort_unstable();
            reached.dedup();
            layers.push(reached);
        }
        for (place, &cell) in self.cells.iter().enumerate().rev() {
            let (onward, mut used) = (layers.pop()?, Digits::EMPTY);
            layers[place].retain(|&state| {
                let leads_on = |value: u8| {
                    (self.next)(state, place, value.into()).is_some_and(|next| onward.binary_search(&next).is_ok())
                };
                let digits = before[cell].filter(|digit| leads_on(digit.get()));
                used |= digits;
                !digits.is_empty()
            });
            marks[cell] &= used;
        }
        Some(moves)
    }
}

/// Nothing for a layout, whose houses and moves every line knows.
pub(super) fn readings<'a>(clue: &'a Clue, board: &Board) -> Vec<Reading<'a>> {
    use Clue::*;
    let (cells, size) = (clue.cells(), board.rules.size() as u32);
    let last = cells.len().saturating_sub(1);
    let neighbors = move |cells: &[Cell], holds: fn(u32, u32, u32) -> bool| {
        Reading::new(cells, move |before, place, value| (place == 0 || holds(before, value, size)).then_some(value))
    };
    let unmarked = |kinds: &[ClueKind], holds| {
        let is_marked = |pair: &[Cell; 2]| {
            board
                .rules
                .clues()
                .iter()
                .any(|mark| kinds.contains(&mark.kind()) && pair.iter().all(|cell| mark.cells().contains(cell)))
        };
        let after = |cell: Cell| {
            [(0, 1), (1, 0)].map(|(down, right)| Some([cell, Cell::new(cell.row() + down, cell.col() + right)?]))
        };
        let edges = board.cells.iter().flat_map(after).flatten();
        edges
            .filter(|pair| board.cells.contains(pair[1]) && !is_marked(pair))
            .map(|pair| neighbors(&pair, holds))
            .collect()
    };
    // The state has a bit for each value so far.
    let different = |ends_well: Box<dyn Fn(u32) -> bool>| {
        Reading::new(cells, move |used, place, value| {
            Some(used | 1 << value).filter(|&now| now != used && (place < last || ends_well(now)))
        })
    };
    let reading = match *clue {
        Diagonals(_) | Windows | DisjointGroups | AntiKnight | AntiKing => return Vec::new(),
        NonConsecutive => return unmarked(&[], |a, b, _| a.abs_diff(b) != 1),
        AllDots => {
            return unmarked(&[ClueKind::WhiteDot, ClueKind::BlackDot], |a, b, _| {
                a.abs_diff(b) != 1 && a != 2 * b && b != 2 * a
            });
        }
        AllXv => return unmarked(&[ClueKind::X, ClueKind::V], |a, b, _| a + b != 5 && a + b != 10),
        Palindrome(_) => {
            return (0..cells.len() / 2)
                .map(|at| neighbors(&[cells[at], cells[last - at]], |a, b, _| a == b))
                .collect();
        }
        Whisper(_) => {
            return cells.windows(2).map(|pair| neighbors(pair, |a, b, size| 2 * a.abs_diff(b) >= size)).collect();
        }
        Odd(_) | Even(_) => {
            return cells
                .chunks(1)
                .map(|cell| {
                    Reading::new(cell, move |_, _, value| ((value % 2 == 1) == matches!(clue, Odd(_))).then_some(0))
                })
                .collect();
        }
        Thermo(_) => neighbors(cells, |a, b, _| a < b),
        Greater(_) => neighbors(cells, |a, b, _| a > b),
        WhiteDot(_) => neighbors(cells, |a, b, _| a.abs_diff(b) == 1),
        BlackDot(_) => neighbors(cells, |a, b, _| a == 2 * b || b == 2 * a),
        X(_) => neighbors(cells, |a, b, _| a + b == 10),
        V(_) => neighbors(cells, |a, b, _| a + b == 5),
        Cage(_, sum) => different(Box::new(move |used| {
            sum.is_none_or(|sum| (1..=size).filter(|value| used >> value & 1 == 1).sum::<u32>() == sum)
        })),
        Renban(_) => different(Box::new(|used| ((used >> used.trailing_zeros()) + 1).is_power_of_two())),
        Arrow(_) => Reading::new(cells, move |left, place, value| match place {
            0 => Some(value),
            _ => left.checked_sub(value).filter(|&left| place < last || left == 0),
        }),
        LittleKiller(_, sum) => Reading::new(cells, move |made, place, value| {
            Some(made + value).filter(|&made| place < last || made == sum)
        }),
        // The ends are read first, and kept as hundreds and ones.
        Between(_) => Reading::new(&[&cells[last..], &cells[..last]].concat(), |ends, place, value| match place {
            0 | 1 => Some(100 * ends + value),
            _ => ((ends / 100).min(ends % 100) < value && value < (ends / 100).max(ends % 100)).then_some(ends),
        }),
        // The state is the first stretch's sum in thousands, and the present one's.
        RegionSum(_) => {
            let ends: Vec<_> = stretches(clue, board)
                .iter()
                .flat_map(|stretch| (1..=stretch.len()).map(|at| at == stretch.len()))
                .collect();
            Reading::new(cells, move |state, place, value| match (ends[place], state / 1000, state % 1000 + value) {
                (false, ..) => Some(state + value),
                (true, first, made) => (first == 0 || first == made).then_some(1000 * made),
            })
        }
        // The state has a bit for each value so far, and above those the sum between the crusts.
        Sandwich(_, sum) => Reading::new(cells, move |state, place, value| {
            let is_inside = state >> 1 & 1 != state >> size & 1 && value != 1 && value != size;
            let now = (state | 1 << value) + if is_inside { value << VALUE_BITS } else { 0 };
            (state >> value & 1 == 0 && now >> VALUE_BITS <= sum && (place < last || now >> VALUE_BITS == sum))
                .then_some(now)
        }),
        // The state has a bit for each listed digit that has been met.
        Quadruple(_, ref digits) => Reading::new(cells, move |met, place, value| {
            let unmet = (0..digits.len()).find(|&at| met >> at & 1 == 0 && digits[at] == value);
            Some(met | unmet.map_or(0, |at| 1 << at))
                .filter(|met| place < last || met.count_ones() as usize == digits.len())
        }),
    };
    vec![reading]
}

/// The parts into which the boxes or regions cut a line.
pub(super) fn stretches<'a>(line: &'a Clue, board: &Board) -> Vec<&'a [Cell]> {
    let regions = || [HouseKind::Box, HouseKind::Region].into_iter().flat_map(|kind| &board.houses[kind as usize]);
    line.cells().chunk_by(|&a, &b| regions().any(|region| region.contains(a) && region.contains(b))).collect()
}

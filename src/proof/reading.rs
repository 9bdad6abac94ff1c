//! A test of some cells, mostly as a machine that reads them one by one.

use crate::model::{Cell, Cells, Digits, Marks, WIDEST};

/// A state may have a bit for each value, and a number above those.
pub(super) const VALUE_BITS: u32 = WIDEST as u32 + 1;

/// From a state, a cell's place and its value to the next state, unless that breaks the clue. The first state is 0.
type Move<'a> = Box<dyn Fn(u32, usize, u32) -> Option<u32> + 'a>;

pub(super) struct Reading<'a> {
    pub cells: Vec<Cell>,
    test: Test<'a>,
}

enum Test<'a> {
    Machine(Move<'a>),
    /// For a rule that would take too many states. It takes away digits that cannot be.
    Direct(Box<dyn Fn(&mut Marks) + 'a>),
}

/// What a direct test counts for.
const DIRECT_MOVES: usize = 1000;

impl<'a> Reading<'a> {
    pub fn new(cells: &[Cell], next: impl Fn(u32, usize, u32) -> Option<u32> + 'a) -> Self {
        Self { cells: cells.to_vec(), test: Test::Machine(Box::new(next)) }
    }

    pub fn direct(cells: Cells, narrow: impl Fn(&mut Marks) + 'a) -> Self {
        Self { cells: cells.iter().collect(), test: Test::Direct(Box::new(narrow)) }
    }

    /// Of a rule for every edge, only the edges among the listed cells are read.
    pub fn is_within(&self, listed: Cells) -> bool {
        self.cells.len() != 2 || self.cells.iter().all(|&cell| listed.contains(cell))
    }

    /// Keeps the digits that some reading to the end uses. Gives the number of moves tried, unless that is too many.
    pub fn narrow(&self, marks: &mut Marks, most: usize) -> Option<usize> {
        let next = match &self.test {
            Test::Machine(next) => next,
            Test::Direct(narrow) => {
                narrow(marks);
                return (DIRECT_MOVES <= most).then_some(DIRECT_MOVES);
            }
        };
        let (mut layers, mut moves, before) = (vec![vec![0]], 0, *marks);
        for (place, &cell) in self.cells.iter().enumerate() {
            moves += layers[place].len() * before[cell].len();
            (moves <= most).then_some(())?;
            let mut reached = Vec::with_capacity(layers[place].len() * before[cell].len());
            for digit in before[cell].iter() {
                reached.extend(layers[place].iter().filter_map(|&state| next(state, place, digit.get().into())));
            }
            reached.sort_unstable();
            reached.dedup();
            layers.push(reached);
        }
        for (place, &cell) in self.cells.iter().enumerate().rev() {
            let (onward, mut used) = (layers.pop()?, Digits::EMPTY);
            layers[place].retain(|&state| {
                let leads_on = |value: u8| {
                    next(state, place, value.into()).is_some_and(|next| onward.binary_search(&next).is_ok())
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

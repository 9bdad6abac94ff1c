use super::engine::SIDE;
use super::{Candidate, Cell, CellSet, Digit, DigitSet, House, Layout};

/// A digit or a blank for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid(
    [u8; Cell::COUNT],
    /// The size.
    u8,
);

impl Grid {
    /// The widest grid, all blank.
    pub const EMPTY: Self = Self([0; Cell::COUNT], SIDE as u8);

    /// The number of its rows, and of its columns. A smaller grid has the cells from r1c1 on.
    pub fn size(&self) -> usize {
        self.1.into()
    }

    /// The same digits, which must all fit, on a board of this size.
    pub fn with_size(self, size: usize) -> Self {
        Self(self.0, size as u8)
    }

    /// The digit in a cell.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit or a blank, whether or not the rules allow it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// From the values of the widest grid in reading order, with 0 for a blank.
    pub fn from_values(values: [u8; Cell::COUNT]) -> Self {
        debug_assert!(values.iter().all(|&value| usize::from(value) <= SIDE));
        Self(values, SIDE as u8)
    }

    pub fn values(&self) -> &[u8; Cell::COUNT] {
        &self.0
    }

    /// The digits that are there, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> {
        Cell::ALL.into_iter().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    pub fn filled(&self) -> CellSet {
        self.cells_where(|value| value != 0)
    }

    pub fn cells_of(&self, digit: Digit) -> CellSet {
        self.cells_where(|value| value == digit.get())
    }

    fn cells_where(&self, holds: impl Fn(u8) -> bool) -> CellSet {
        let word = |values: &[u8]| values.iter().rfold(0, |bits: u64, &value| bits << 1 | u64::from(holds(value)));
        CellSet::from_words(|index| word(&self.0[64 * index..Cell::COUNT.min(64 * index + 64)]))
    }

    pub fn count(&self, digit: Digit) -> usize {
        self.0.iter().filter(|&&value| value == digit.get()).count()
    }

    pub fn digits_in(&self, house: House, layout: &Layout) -> DigitSet {
        house.places(layout).iter().filter_map(|&cell| self.get(cell)).collect()
    }
}

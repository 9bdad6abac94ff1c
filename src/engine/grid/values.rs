use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit, DigitSet, House, Layout, NotationError, serde_as_text};
use crate::language::msg;

/// A digit or a blank for each cell, written as 81 characters with `.` for a blank.
///
/// ```
/// let grid: stepdoku::Grid = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
/// assert_eq!(grid.get("r2c3".parse()?), stepdoku::Digit::new(2));
/// # Ok::<(), stepdoku::NotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid(
    [u8; 81],
    /// The size.
    u8,
);

impl Grid {
    /// The grid of 81 blanks.
    pub const EMPTY: Self = Self([0; 81], 9);

    /// The number of its rows, and of its columns. A smaller grid than 9x9 has the cells from r1c1 on.
    pub fn size(&self) -> usize {
        self.1.into()
    }

    /// The same digits, which must all fit, on a board of this size.
    pub(crate) fn with_size(self, size: usize) -> Self {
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

    /// The digits that one of their peers holds too.
    pub(crate) fn clashes(&self, layout: &Layout) -> Vec<Candidate> {
        self.entries()
            .filter(|entry| entry.cell.peers(layout).iter().any(|peer| self.get(peer) == Some(entry.digit)))
            .collect()
    }

    /// From 81 values in reading order, none above 9, with 0 for a blank.
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values, 9)
    }

    pub(crate) fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digits that are there, in reading order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Candidate> {
        Cell::ALL.into_iter().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.cells_where(|value| value != 0)
    }

    pub(crate) fn cells_of(&self, digit: Digit) -> CellSet {
        self.cells_where(|value| value == digit.get())
    }

    fn cells_where(&self, holds: impl Fn(u8) -> bool) -> CellSet {
        let word = |values: &[u8]| values.iter().rfold(0, |bits: u64, &value| bits << 1 | u64::from(holds(value)));
        CellSet::from_bits(u128::from(word(&self.0[..64])) | u128::from(word(&self.0[64..])) << 64)
    }

    pub(crate) fn count(&self, digit: Digit) -> usize {
        self.0.iter().filter(|&&value| value == digit.get()).count()
    }

    pub(crate) fn digits_in(&self, house: House, layout: &Layout) -> DigitSet {
        house.places(layout).iter().filter_map(|&cell| self.get(cell)).collect()
    }

    /// From the values of a square board in reading order, with 0 for a blank.
    pub(crate) fn from_square(values: &[u8]) -> Self {
        let mut grid = Self::EMPTY.with_size(values.len().isqrt());
        super::board(grid.size()).iter().zip(values).for_each(|(cell, &value)| grid.0[cell.index()] = value);
        grid
    }

    /// The 81 characters.
    pub(crate) fn to_ascii(self) -> [u8; 81] {
        self.0.map(|value| if value == 0 { b'.' } else { b'0' + value })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (symbols, size) = (self.to_ascii(), self.size());
        let mut write = |symbols| f.write_str(str::from_utf8(symbols).map_err(|_| fmt::Error)?);
        if size == 9 { write(&symbols) } else { symbols.chunks(9).take(size).try_for_each(|row| write(&row[..size])) }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Takes exactly 81 characters, with `.` or `0` for a blank. [`Puzzle`](crate::Puzzle) parses every other form.
impl FromStr for Grid {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        <[u8; 81]>::try_from(text.as_bytes())
            .ok()
            .map(|bytes| bytes.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }))
            .filter(|values| values.iter().all(|&value| value <= 9))
            .map(Self::from_values)
            .ok_or_else(|| NotationError::new(text, msg!("a-grid")))
    }
}

serde_as_text!(Grid);

use super::engine::SIDE;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Not, Sub, SubAssign};

use super::{Cell, CellSet, Digit, DigitSet};
use crate::model::set_operators;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const COUNT: usize = Cell::COUNT * SIDE;

    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// By cell, then by digit.
    pub const fn index(self) -> usize {
        self.cell.index() * SIDE + self.digit.index()
    }
}

/// A candidate that is true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fact {
    pub candidate: Candidate,
    pub on: bool,
}

impl Fact {
    pub const fn on(candidate: Candidate) -> Self {
        Self { candidate, on: true }
    }

    pub const fn off(candidate: Candidate) -> Self {
        Self { candidate, on: false }
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self { on: !self.on, ..self }
    }
}

/// Any set of candidates, as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct CandidateSet([CellSet; SIDE]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; SIDE]);
    pub const ALL: Self = Self([CellSet::ALL; SIDE]);

    /// Each of these digits in each of these cells.
    pub fn product(cells: CellSet, digits: DigitSet) -> Self {
        Self(Digit::ALL.map(|digit| if digits.contains(digit) { cells } else { CellSet::EMPTY }))
    }

    pub fn of_digit(digit: Digit, cells: CellSet) -> Self {
        Self::product(cells, DigitSet::of(digit))
    }

    pub fn of(candidate: Candidate) -> Self {
        Self::of_digit(candidate.digit, CellSet::of(candidate.cell))
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    pub fn cells(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::from_bits((0..SIDE).fold(0, |digits, index| digits | u16::from(!self.0[index].is_empty()) << index))
    }

    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        DigitSet::ALL.filter(|digit| self[digit].contains(cell))
    }

    /// By digit, then by cell.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::ALL.into_iter().flat_map(move |digit| self[digit].iter().map(move |cell| Candidate::new(cell, digit)))
    }

    /// By cell, then by digit.
    pub fn sorted(self) -> Vec<Candidate> {
        let mut candidates: Vec<_> = self.iter().collect();
        candidates.sort_unstable();
        candidates
    }

    fn zip(self, other: Self, combine: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(std::array::from_fn(|digit| combine(self.0[digit], other.0[digit])))
    }
}

set_operators!(CandidateSet, |a, b| a.zip(b, CellSet::bitand), a.zip(b, CellSet::bitor), a.zip(b, CellSet::sub));

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

/// The union.
impl FromIterator<CandidateSet> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = CandidateSet>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.sorted()).finish()
    }
}

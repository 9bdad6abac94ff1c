//! Many searches at once, one to a bit.

use std::ops::{BitAnd, BitOr, Not};

use super::engine::grid::bits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Lanes<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Lanes<WORDS> {
    pub const COUNT: usize = 64 * WORDS;

    pub fn of(lane: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == lane / 64) << (lane % 64)))
    }

    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| bits(self.0[word]).map(move |bit| 64 * word + bit))
    }
}

impl<const WORDS: usize> Default for Lanes<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize> BitOr for Lanes<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitAnd for Lanes<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Not for Lanes<WORDS> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// The lanes in which at least one of some candidates has a property, and those in which two have.
#[derive(Clone, Copy, Default)]
pub(super) struct Count<const WORDS: usize> {
    pub one: Lanes<WORDS>,
    two: Lanes<WORDS>,
}

impl<const WORDS: usize> Count<WORDS> {
    pub fn add(self, lanes: Lanes<WORDS>) -> Self {
        Self { one: self.one | lanes, two: self.two | (self.one & lanes) }
    }

    /// The lanes in which some candidate other than this one has it.
    pub fn besides(self, own: Lanes<WORDS>) -> Lanes<WORDS> {
        self.two | (self.one & !own)
    }
}

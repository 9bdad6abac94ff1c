//! Nine 16-bit lanes, one for each box, and the few operations that the search needs on them.
//!
//! The search is written once over [`Lanes`], so every processor finds the same solutions in the same order.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, Sub};

/// The lanes in memory: four for each band, so that they fill a vector. See [`lane`] for those that are boxes.
pub(super) type Words = [u16; 16];

/// The lane of the box where a band and a stack cross.
pub(super) const fn lane(band: usize, stack: usize) -> usize {
    4 * band + stack
}

/// This word for every box, and zero in the spare lanes.
pub(super) const fn in_every_box(word: u16) -> Words {
    [word, word, word, 0, word, word, word, 0, word, word, word, 0, 0, 0, 0, 0]
}

/// A word for each box. The operators work lane by lane, and wrap.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self> + Sub<Output = Self>
{
    fn load(words: Words) -> Self;

    fn words(self) -> Words;

    fn without(self, other: Self) -> Self;

    /// All ones in the lanes that are equal, and zero in the others.
    fn equals(self, other: Self) -> Self;

    fn max(self, other: Self) -> Self;

    fn is_zero(self) -> bool;

    /// Gives each box the word of the box `STEPS` to its right, round the band.
    fn across<const STEPS: usize>(self) -> Self;

    /// Gives each box the word of the box `STEPS` below it, round the stack.
    fn down<const STEPS: usize>(self) -> Self;

    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self::load([word; 16])
    }

    /// All ones in the lanes that are zero, and zero in the others.
    #[inline(always)]
    fn zeros(self) -> Self {
        self.equals(Self::splat(0))
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & (self - Self::splat(1))
    }
}

/// Plain arrays, for any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable(Words);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self(from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $combine:expr) => {
        impl $trait for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $combine)
            }
        }
    };
}
operator!(BitAnd, bitand, u16::bitand);
operator!(BitOr, bitor, u16::bitor);
operator!(Add, add, u16::wrapping_add);
operator!(Sub, sub, u16::wrapping_sub);

impl Lanes for Portable {
    #[inline(always)]
    fn load(words: Words) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn words(self) -> Words {
        self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { u16::MAX } else { 0 })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, u16::max)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    fn across<const STEPS: usize>(self) -> Self {
        Self(from_fn(|at| self.0[if at % 4 < 3 { lane(at / 4, (at % 4 + STEPS) % 3) } else { at }]))
    }

    #[inline(always)]
    fn down<const STEPS: usize>(self) -> Self {
        Self(from_fn(|at| self.0[if at / 4 < 3 { lane((at / 4 + STEPS) % 3, at % 4) } else { at }]))
    }
}

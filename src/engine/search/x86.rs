//! The lanes as one 256-bit vector, for x86-64 processors that have AVX2.
//!
//! This is the only unsafe code in the crate. It is sound because [`Vector`] is private, and is used only under the
//! two functions that enable AVX2, which run only once the processor has been found to have their features.

#![allow(unsafe_code, reason = "vector instructions that are chosen at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, Sub};

use super::board::Marks;
use super::lanes::{Lanes, Words};
use super::solutions::{Bound, Solutions};
use super::tree;

/// Searches with AVX-512, if the processor has it.
pub(super) fn search_avx512(marks: &Marks, bound: Bound) -> Option<Solutions> {
    // The same code as for AVX2: the compiler finds the extra registers, three-way logic and masks by itself.
    #[target_feature(enable = "avx512vl,avx512bw")]
    fn search(marks: &Marks, bound: Bound) -> Solutions {
        tree::search::<Vector>(marks, bound)
    }
    let supported = is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512bw");
    // SAFETY: the processor has the features.
    supported.then(|| unsafe { search(marks, bound) })
}

/// Searches with AVX2, if the processor has it.
pub(super) fn search_avx2(marks: &Marks, bound: Bound) -> Option<Solutions> {
    #[target_feature(enable = "avx2")]
    fn search(marks: &Marks, bound: Bound) -> Solutions {
        tree::search::<Vector>(marks, bound)
    }
    // SAFETY: the processor has the feature.
    is_x86_feature_detected!("avx2").then(|| unsafe { search(marks, bound) })
}

#[derive(Clone, Copy)]
struct Vector(__m256i);

// SAFETY: these instructions are in AVX2.
macro_rules! operator {
    ($trait:ident, $method:ident, $instruction:ident) => {
        impl $trait for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    };
}
operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(Add, add, _mm256_add_epi16);
operator!(Sub, sub, _mm256_sub_epi16);

/// Shuffles that turn the first three of four items by one step and by two.
const TURN_ONCE: i32 = 0b11_00_10_01;
const TURN_TWICE: i32 = 0b11_01_00_10;

// SAFETY: every instruction is in AVX2, and any 32 bytes are valid both as `Words` and as a vector.
impl Lanes for Vector {
    #[inline(always)]
    fn load(words: Words) -> Self {
        Self(unsafe { transmute::<Words, __m256i>(words) })
    }

    #[inline(always)]
    fn words(self) -> Words {
        unsafe { transmute::<__m256i, Words>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm256_max_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn across<const STEPS: usize>(self) -> Self {
        Self(unsafe {
            match STEPS {
                1 => _mm256_shufflehi_epi16::<TURN_ONCE>(_mm256_shufflelo_epi16::<TURN_ONCE>(self.0)),
                _ => _mm256_shufflehi_epi16::<TURN_TWICE>(_mm256_shufflelo_epi16::<TURN_TWICE>(self.0)),
            }
        })
    }

    #[inline(always)]
    fn down<const STEPS: usize>(self) -> Self {
        Self(unsafe {
            match STEPS {
                1 => _mm256_permute4x64_epi64::<TURN_ONCE>(self.0),
                _ => _mm256_permute4x64_epi64::<TURN_TWICE>(self.0),
            }
        })
    }
}

//! Sets of combinations, for cells that all differ. A combination is a set of digits, so there are 512, one to a bit.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr};

use super::engine::grid::{Digit, DigitSet, bits};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Combinations([u64; 8]);

/// Within a word, the combinations that have each of the first six digits.
const HAVING: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

static BY_SUM: [Combinations; 46] = {
    let (mut all, mut mask) = ([Combinations::NONE; 46], 0);
    while mask < 512 {
        all[DigitSet::from_bits(mask as u16).sum()].0[mask / 64] |= 1 << (mask % 64);
        mask += 1;
    }
    all
};

impl Combinations {
    const NONE: Self = Self([0; 8]);
    pub const ALL: Self = Self([u64::MAX; 8]);

    pub fn making(sum: usize) -> Self {
        BY_SUM.get(sum).copied().unwrap_or_default()
    }

    /// Those that can be laid into cells with these candidates.
    pub fn fitting(marks: &[DigitSet]) -> Self {
        marks.iter().fold(Self::from_iter([DigitSet::EMPTY]), |so_far, &digits| so_far.extended(digits))
    }

    pub fn iter(self) -> impl Iterator<Item = DigitSet> {
        (0..8).flat_map(move |word| bits(self.0[word]).map(move |bit| DigitSet::from_bits((64 * word + bit) as u16)))
    }

    /// Keeps the candidates that some way to lay out one of these uses, and gives the digits that every way has.
    pub fn narrow(self, marks: &mut [DigitSet]) -> Option<DigitSet> {
        let (mut open, mut count, mut settled) = ([0; 9], 0, DigitSet::EMPTY);
        for (index, &digits) in marks.iter().enumerate() {
            open[count] = index;
            count += usize::from(digits.has_many());
            settled |= if digits.has_many() { DigitSet::EMPTY } else { digits };
        }
        (settled.len() + count == marks.len()).then_some(())?;
        let (mut so_far, mut before) = (Self::from_iter([settled]), [Self::NONE; 9]);
        for (&index, before) in open[..count].iter().zip(&mut before) {
            (*before, so_far) = (so_far, so_far.extended(marks[index]));
        }
        let mut wanted = Some(self & so_far).filter(|fitting| !fitting.is_empty())?;
        let needed = wanted.common_digits();
        for (&index, before) in open[..count].iter().zip(&before).rev() {
            let (mut earlier, mut kept) = (Self::NONE, 0);
            for_each_digit(
                #[inline(always)]
                |digit| {
                    let ways = wanted.without(digit).only_if(marks[index].contains(digit)) & *before;
                    earlier = earlier | ways;
                    kept |= u16::from(!ways.is_empty()) << digit.index();
                },
            );
            (wanted, marks[index]) = (earlier, DigitSet::from_bits(kept));
        }
        Some(needed)
    }

    /// A bit for each sum that cells with these candidates can make.
    pub fn sums(marks: &[DigitSet]) -> u64 {
        let values = |digits: DigitSet| u64::from(digits.bits()) << 1;
        let of_two =
            |a: DigitSet, b: DigitSet| a.iter().fold(0, |sums, one| sums | values(b.without(one)) << one.get());
        match *marks {
            [] => 1,
            [a] => values(a),
            [a, b] => of_two(a, b),
            [a, b, c] => a.iter().fold(0, |sums, one| sums | of_two(b.without(one), c.without(one)) << one.get()),
            _ => {
                let (fitting, least) = (Self::fitting(marks), marks.len() * (marks.len() + 1) / 2);
                let made = (least..=10 * marks.len() - least).filter(|&sum| !(fitting & BY_SUM[sum]).is_empty());
                made.fold(0, |sums, sum| sums | 1 << sum)
            }
        }
    }

    /// As [`narrow`](Self::narrow), to the combinations that make a sum whose bit is set.
    pub fn narrow_to_sums(marks: &mut [DigitSet], sums: u64) -> Option<DigitSet> {
        let rest = |digit: Digit| DigitSet::from_bits((sums >> (digit.get() + 1)) as u16).without(digit);
        match marks {
            [a] => *a &= DigitSet::from_bits((sums >> 1) as u16),
            [a, b] => {
                *a = a.filter(|digit| rest(digit).meets(*b));
                *b &= a.iter().map(rest).collect();
                let is_needed =
                    |digit: Digit| a.without(digit).iter().all(|other| (rest(other) & *b).without(digit).is_empty());
                return (!a.is_empty())
                    .then(|| if (*a | *b).len() <= 3 { (*a | *b).filter(is_needed) } else { DigitSet::EMPTY });
            }
            _ => return bits(sums).map(Self::making).fold(Self::NONE, Self::bitor).narrow(marks),
        }
        (!marks[0].is_empty()).then_some(DigitSet::EMPTY)
    }

    fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    fn common_digits(self) -> DigitSet {
        let (low, words) = (self.0.into_iter().fold(0, u64::bitor), (0..8).filter(|&word| self.0[word] != 0));
        let first_six = (0..6).fold(0, |common, digit| common | usize::from(low & !HAVING[digit] == 0) << digit);
        DigitSet::from_bits((first_six | words.fold(7, usize::bitand) << 6) as u16)
    }

    /// Each with one more digit from these.
    fn extended(self, digits: DigitSet) -> Self {
        let mut all = Self::NONE;
        for_each_digit(
            #[inline(always)]
            |digit| all = all | self.with(digit).only_if(digits.contains(digit)),
        );
        all
    }

    #[inline(always)]
    fn only_if(self, holds: bool) -> Self {
        self & Self([0_u64.wrapping_sub(holds.into()); 8])
    }

    /// Those that lack the digit, with it.
    #[inline(always)]
    fn with(self, digit: Digit) -> Self {
        let moved = |step: usize| Self(from_fn(|word| if word & step != 0 { self.0[word ^ step] } else { 0 }));
        match digit.index() {
            low @ ..6 => Self(self.0.map(|word| (word & !HAVING[low]) << (1 << low))),
            6 => moved(1),
            7 => moved(2),
            _ => moved(4),
        }
    }

    /// Those that have the digit, without it.
    #[inline(always)]
    fn without(self, digit: Digit) -> Self {
        let moved = |step: usize| Self(from_fn(|word| if word & step == 0 { self.0[word ^ step] } else { 0 }));
        match digit.index() {
            low @ ..6 => Self(self.0.map(|word| (word & HAVING[low]) >> (1 << low))),
            6 => moved(1),
            7 => moved(2),
            _ => moved(4),
        }
    }
}

/// Spelled out, so that every shift is by a constant and nothing branches.
#[inline(always)]
fn for_each_digit(mut visit: impl FnMut(Digit)) {
    macro_rules! each {
        ($($index:literal)*) => { $(visit(Digit::ALL[$index]);)* };
    }
    each!(0 1 2 3 4 5 6 7 8);
}

impl BitAnd for Combinations {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Combinations {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl FromIterator<DigitSet> for Combinations {
    fn from_iter<I: IntoIterator<Item = DigitSet>>(combinations: I) -> Self {
        let mut all = Self::NONE;
        combinations.into_iter().for_each(|digits| all.0[usize::from(digits.bits() / 64)] |= 1 << (digits.bits() % 64));
        all
    }
}

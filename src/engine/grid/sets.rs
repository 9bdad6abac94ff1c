//! Small sets as bitmasks, so that finders read as set algebra.

use super::engine::{SIDE, WIDE};
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::engine::narrow_or_wide;
use super::house::range;
use super::words::{ONES, in_one_word};
use super::{Cell, Digit, House, View};
use crate::model::{HouseKind as Kind, set_operators};

macro_rules! bit_set {
    ($name:ident, $item:ident) => {
        #[allow(dead_code, reason = "not every kind of set needs every operation")]
        impl $name {
            /// Whether there are at least two members; cheaper than counting them.
            pub const fn has_many(self) -> bool {
                !self.without_lowest().is_empty()
            }

            pub const fn is_pair(self) -> bool {
                self.has_many() && !self.without_lowest().has_many()
            }

            pub const fn contains(self, item: $item) -> bool {
                self.meets(Self::of(item))
            }

            pub const fn is_subset(self, other: Self) -> bool {
                self.minus(other).is_empty()
            }

            pub const fn meets(self, other: Self) -> bool {
                !self.and(other).is_empty()
            }

            pub const fn with(self, item: $item) -> Self {
                self.or(Self::of(item))
            }

            pub const fn without(self, item: $item) -> Self {
                self.minus(Self::of(item))
            }

            /// The members that come before this item.
            pub const fn before(self, item: $item) -> Self {
                self.and(Self::below(item))
            }

            /// The members that come after this item.
            pub const fn after(self, item: $item) -> Self {
                self.minus(Self::below(item)).without(item)
            }

            pub fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            pub fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            pub fn first(self) -> Option<$item> {
                (!self.is_empty()).then(|| self.lowest())
            }

            /// The member, if there is exactly one.
            pub fn only(self) -> Option<$item> {
                if self.has_many() { None } else { self.first() }
            }

            /// The members, if there are exactly two.
            pub fn pair(self) -> Option<[$item; 2]> {
                let first = self.first()?;
                Some([first, self.without_lowest().only()?])
            }

            pub fn iter(self) -> Members<Self> {
                Members(self)
            }

            pub fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }
        }

        impl Iterator for Members<$name> {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                let first = self.0.first()?;
                self.0 = self.0.without_lowest();
                Some(first)
            }
        }

        impl IntoIterator for $name {
            type Item = $item;
            type IntoIter = Members<Self>;

            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// The union.
        impl FromIterator<$name> for $name {
            fn from_iter<I: IntoIterator<Item = $name>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, Self::bitor)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        set_operators!($name, |a, b| a.and(b), a.or(b), a.minus(b));
    };
}

#[derive(Clone)]
pub(crate) struct Members<Set>(Set);

in_one_word!(DigitSet, Digit, u16);
in_one_word!(HouseSet, House, u128);
narrow_or_wide! { { in_one_word!(CellSet, Cell, u128); } { super::words::in_two_words!(CellSet, Cell); } }

bit_set!(DigitSet, Digit);
bit_set!(HouseSet, House);
bit_set!(CellSet, Cell);

impl DigitSet {
    /// From 1 to this value.
    pub const fn up_to(value: usize) -> Self {
        Self(((1_u32 << value) - 1) as u16)
    }

    pub const fn sum(self) -> usize {
        let (mut sum, mut index) = (0, 0);
        while index < SIDE {
            sum += (self.0 as usize >> index & 1) * (index + 1);
            index += 1;
        }
        sum
    }

    /// In the order of their masks.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::EMPTY), move |&last| {
            (last != self).then(|| Self(last.0.wrapping_sub(self.0) & self.0))
        })
    }
}

impl HouseSet {
    pub const fn of_kind(kind: Kind) -> Self {
        Self((1 << range(kind).end) - (1 << range(kind).start))
    }

    /// The rows, the columns, or all others.
    pub const fn of_view(view: View) -> Self {
        let [rows, columns] = [Self::of_kind(Kind::Row).0, Self::of_kind(Kind::Column).0];
        Self([Self::ALL.0 - rows - columns, rows, columns][view as usize])
    }
}

/// The digits side by side, as pencil marks are written: `179`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

/// The indices of a word's set bits, upwards.
pub(crate) fn bits(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut word = word.into();
    std::iter::from_fn(move || {
        let index = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(index)
    })
}

/// A square table of bits, with its rows as its columns.
pub(crate) fn transposed(table: [u16; SIDE]) -> [u16; SIDE] {
    if WIDE {
        return std::array::from_fn(|column| table.iter().rfold(0, |bits, row| bits << 1 | row >> column & 1));
    }
    /// Each row as a first column.
    static UPRIGHT: [u128; 512] = {
        let (mut upright, mut row) = ([0; 512], 1_usize);
        while row < 512 {
            upright[row] = upright[row & (row - 1)] | 1 << (9 * row.trailing_zeros());
            row += 1;
        }
        upright
    };
    let columns = table.iter().rfold(0, |columns, &row| columns << 1 | UPRIGHT[usize::from(row & 0o777)]);
    std::array::from_fn(|column| (columns >> (9 * column)) as u16 & 0o777)
}

impl CellSet {
    /// For each row, a bit for each column.
    pub fn rows(self) -> [u16; SIDE] {
        std::array::from_fn(|row| self.window(SIDE * row) & DigitSet::ALL.0)
    }
}

//! Small sets as bitmasks, so that finders read as set algebra.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::house::range;
use super::{Cell, Digit, House, View};
use crate::model::{HouseKind as Kind, set_operators};

const ONES: [u8; 512] = {
    let mut ones = [0; 512];
    let mut index = 0;
    while index < 512 {
        ones[index] = index.count_ones() as u8;
        index += 1;
    }
    ones
};

macro_rules! bit_set {
    ($name:ident, $item:ident, $word:ty) => {
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(pub(super) $word);

        #[allow(dead_code, reason = "not every kind of set needs every operation")]
        impl $name {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $item::ALL.len()) - 1);

            pub const fn from_bits(bits: $word) -> Self {
                Self(bits & Self::ALL.0)
            }

            pub const fn bits(self) -> $word {
                self.0
            }

            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            pub const fn len(self) -> usize {
                // Without a CPU feature that the build cannot assume, a table beats counting.
                if <$word>::BITS == 16 { ONES[self.0 as usize & 0o777] as usize } else { self.0.count_ones() as usize }
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether there are at least two members; cheaper than counting them.
            pub const fn has_many(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            pub const fn is_pair(self) -> bool {
                self.has_many() && !Self(self.0 & (self.0 - 1)).has_many()
            }

            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 != 0
            }

            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | 1 << item.index())
            }

            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !(1 << item.index()))
            }

            /// The members that come before this item.
            pub const fn before(self, item: $item) -> Self {
                Self(self.0 & ((1 << item.index()) - 1))
            }

            /// The members that come after this item.
            pub const fn after(self, item: $item) -> Self {
                Self(self.0 & !((2 << item.index()) - 1))
            }

            pub fn last(self) -> Option<$item> {
                self.0.checked_ilog2().map(|index| $item::from_index(index as usize))
            }

            pub fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            pub fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $item::from_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            pub fn only(self) -> Option<$item> {
                if self.has_many() { None } else { self.first() }
            }

            /// The members, if there are exactly two.
            pub fn pair(self) -> Option<[$item; 2]> {
                let first = self.first()?;
                Some([first, Self(self.0 & (self.0 - 1)).only()?])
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
                self.0.0 &= self.0.0 - 1;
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

        set_operators!($name, |a, b| Self(a.0 & b.0), Self(a.0 | b.0), Self(a.0 & !b.0));
    };
}

#[derive(Clone)]
pub(crate) struct Members<Set>(Set);

bit_set!(DigitSet, Digit, u16);
bit_set!(CellSet, Cell, u128);
bit_set!(HouseSet, House, u128);

impl DigitSet {
    /// From 1 to this value.
    pub const fn up_to(value: usize) -> Self {
        Self((1 << value) - 1)
    }

    pub const fn sum(self) -> usize {
        let (mut sum, mut index) = (0, 0);
        while index < 9 {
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

/// A table of 9 by 9 bits, with its rows as its columns.
pub(crate) fn transposed(table: [u16; 9]) -> [u16; 9] {
    /// Each row as a first column.
    static UPRIGHT: [u128; 512] = {
        let (mut upright, mut row) = ([0; 512], 1_usize);
        while row < 512 {
            upright[row] = upright[row & (row - 1)] | 1 << (9 * row.trailing_zeros());
            row += 1;
        }
        upright
    };
    CellSet(table.iter().rfold(0, |columns, &row| columns << 1 | UPRIGHT[usize::from(row & 0o777)])).rows()
}

impl CellSet {
    /// For each row, a bit for each column.
    pub fn rows(self) -> [u16; 9] {
        std::array::from_fn(|row| (self.0 >> (9 * row)) as u16 & 0o777)
    }
}

//! What a set needs of the words that hold its bits.

/// Without a CPU feature that the build cannot assume, a table beats counting.
pub(super) const ONES: [u8; 512] = {
    let mut ones = [0; 512];
    let mut index = 0;
    while index < 512 {
        ones[index] = index.count_ones() as u8;
        index += 1;
    }
    ones
};

macro_rules! in_one_word {
    ($name:ident, $item:ident, $word:ty) => {
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name($word);

        #[allow(dead_code, reason = "not every kind of set needs every operation")]
        impl $name {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self(<$word>::MAX >> (<$word>::BITS as usize - $item::ALL.len()));

            pub const fn from_bits(bits: $word) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// From the bits of each 64 items.
            pub fn from_words(word: impl Fn(usize) -> u64) -> Self {
                Self((u128::from(word(0)) | u128::from(word(1)) << 64) as $word)
            }

            pub const fn bits(self) -> $word {
                self.0
            }

            /// The bits of 16 items from this index on.
            pub const fn window(self, index: usize) -> u16 {
                (self.0 >> index) as u16
            }

            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// All that come before this item.
            const fn below(item: $item) -> Self {
                Self((1 << item.index()) - 1)
            }

            pub const fn len(self) -> usize {
                if $item::ALL.len() == 9 {
                    ONES[self.0 as usize & 0o777] as usize
                } else {
                    self.0.count_ones() as usize
                }
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn lowest(self) -> $item {
                $item::from_index(self.0.trailing_zeros() as usize)
            }

            pub fn last(self) -> Option<$item> {
                self.0.checked_ilog2().map(|index| $item::from_index(index as usize))
            }

            const fn without_lowest(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }

            const fn and(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }

            pub const fn or(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            const fn minus(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}
pub(super) use in_one_word;

/// The same for 256 items.
#[allow(unused_macros, reason = "only the wide engine has so many cells")]
macro_rules! in_two_words {
    ($name:ident, $item:ident) => {
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name([u128; 2]);

        impl $name {
            pub const EMPTY: Self = Self([0; 2]);
            pub const ALL: Self = Self([u128::MAX; 2]);

            pub fn from_words(word: impl Fn(usize) -> u64) -> Self {
                Self([0, 2].map(|low| u128::from(word(low)) | u128::from(word(low + 1)) << 64))
            }

            /// The index must be a multiple of 16.
            pub const fn window(self, index: usize) -> u16 {
                (self.0[index / 128] >> (index % 128)) as u16
            }

            pub const fn of(item: $item) -> Self {
                let bit = 1 << (item.index() % 128);
                Self(if item.index() < 128 { [bit, 0] } else { [0, bit] })
            }

            const fn below(item: $item) -> Self {
                let bits = (1 << (item.index() % 128)) - 1;
                Self(if item.index() < 128 { [bits, 0] } else { [u128::MAX, bits] })
            }

            pub const fn len(self) -> usize {
                (self.0[0].count_ones() + self.0[1].count_ones()) as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0[0] | self.0[1] == 0
            }

            pub const fn lowest(self) -> $item {
                let [low, high] = self.0;
                $item::from_index(if low != 0 { low.trailing_zeros() } else { 128 + high.trailing_zeros() } as usize)
            }

            pub fn last(self) -> Option<$item> {
                let index = self.0[1].checked_ilog2().map(|index| 128 + index).or(self.0[0].checked_ilog2())?;
                Some($item::from_index(index as usize))
            }

            const fn without_lowest(self) -> Self {
                let [low, high] = self.0;
                Self(if low != 0 { [low & (low - 1), high] } else { [0, high & high.wrapping_sub(1)] })
            }

            const fn and(self, other: Self) -> Self {
                Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
            }

            pub const fn or(self, other: Self) -> Self {
                Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
            }

            const fn minus(self, other: Self) -> Self {
                Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
            }
        }
    };
}
#[allow(unused_imports, reason = "only the wide engine has so many cells")]
pub(super) use in_two_words;

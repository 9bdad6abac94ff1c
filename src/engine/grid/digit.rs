use super::engine::SIDE;
use super::indices::all;

/// A digit, from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digit(u8);

impl Digit {
    /// The digits, upwards.
    pub const ALL: [Digit; SIDE] = all!(Digit, SIDE);

    /// The digit with this value, if there is one.
    pub const fn new(value: u8) -> Option<Self> {
        if value >= 1 && value as usize <= SIDE { Some(Self(value - 1)) } else { None }
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

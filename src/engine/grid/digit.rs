use std::fmt::{self, Write};
use std::str::FromStr;

use super::{NotationError, all};
use crate::language::msg;

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The nine digits, upwards.
    pub const ALL: [Digit; 9] = all!(Digit, 9);

    /// The digit with this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if value >= 1 && value <= 9 { Some(Self(value - 1)) } else { None }
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    pub(crate) const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Digit {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| NotationError::new(text, msg!("a-digit")))
    }
}

impl serde::Serialize for Digit {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

//! How the digits of a large board are shown. Records always have `1` to `9`, and then `A` to `G`.

use serde::{Deserialize, Serialize};

use super::{Digit, Digits, Grid};
use crate::language::{DigitNames, LETTERS_AFTER_NINE, Language};

/// How digits are shown to people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Symbols {
    /// 1 to 9, and then A to G.
    #[default]
    Letters,
    /// 0 to F.
    Hex,
    /// 1 to 16.
    Numbers,
    /// A to P.
    Alphabet,
}

impl Symbols {
    pub(crate) const ALL: [Self; 4] = [Self::Letters, Self::Numbers, Self::Hex, Self::Alphabet];

    pub fn names(self) -> &'static DigitNames {
        match self {
            Self::Letters => &LETTERS_AFTER_NINE,
            Self::Hex => &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F"],
            Self::Numbers => &["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"],
            Self::Alphabet => &["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"],
        }
    }

    pub fn is_usual(&self) -> bool {
        *self == Self::Letters
    }

    pub fn of(self, digit: Digit) -> &'static str {
        self.names()[digit.index()]
    }

    /// The digit of that name, if a board of this size has it.
    pub fn read(self, name: &str, size: usize) -> Option<Digit> {
        self.names()[..size].iter().position(|own| own.eq_ignore_ascii_case(name)).map(Digit::from_index)
    }

    /// What goes between two in a row.
    pub fn gap(self) -> &'static str {
        if self == Self::Numbers { " " } else { "" }
    }

    pub fn list(self, digits: Digits) -> String {
        Vec::from_iter(digits.iter().map(|digit| self.of(digit))).join(if self == Self::Numbers { "/" } else { "" })
    }

    pub fn cells(self, grid: &Grid) -> Vec<&'static str> {
        grid.cells().map(|cell| grid.get(cell).map_or(".", |digit| self.of(digit))).collect()
    }

    pub fn line(self, grid: &Grid) -> String {
        if self.is_usual() { grid.to_string() } else { self.cells(grid).join(self.gap()) }
    }

    /// The language with these for its digits, unless they are the usual ones.
    pub fn in_words(self, language: &Language) -> Option<Language> {
        (!self.is_usual()).then(|| language.with_digits(self.names()))
    }
}

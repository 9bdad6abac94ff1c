use std::fmt;

use crate::language::Arg;

/// How hard a step is, in tenths of a point on the SE scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cost(pub u8);

impl Cost {
    pub const MAX: Self = Self(u8::MAX);

    pub fn points(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub fn plus(self, tenths: usize) -> Self {
        Self(self.0.saturating_add(u8::try_from(tenths).unwrap_or(u8::MAX)))
    }

    /// Adds a tenth for each bound that a chain of this many facts passes: 2 more than 4, 6, 8, 12, 16, 24...
    pub fn with_length(self, complexity: usize) -> Self {
        self.plus(bounds().take_while(|&bound| complexity > bound).count())
    }

    /// The greatest complexity that keeps a chain of this base cost within a ceiling.
    pub fn longest_within(self, ceiling: Self) -> Option<usize> {
        Some(bounds().nth(usize::from(ceiling.0.checked_sub(self.0)?)).unwrap_or(usize::MAX))
    }
}

fn bounds() -> impl Iterator<Item = usize> {
    (0..40).map(|index| 2 + ((4 + 2 * (index & 1)) << (index / 2)))
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl From<Cost> for Arg {
    fn from(cost: Cost) -> Self {
        cost.to_string().into()
    }
}

#[cfg(test)]
mod tests {
    use super::Cost;

    #[test]
    fn length_adds_a_tenth_just_past_each_bound() {
        for (tenths, bound) in [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258].into_iter().enumerate() {
            assert_eq!(Cost(0).with_length(bound), Cost(0).plus(tenths));
            assert_eq!(Cost(0).with_length(bound + 1), Cost(1).plus(tenths));
        }
    }
}

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

use super::{Assumption, Family, Technique};

/// A set of techniques.
///
/// ```
/// use stepdoku::{Technique, TechniqueSet};
///
/// let known = TechniqueSet::up_to(Technique::XyzWing) - "fish, hidden-quad".parse()?;
/// assert!(known.contains(Technique::XyWing) && !known.contains(Technique::XWing));
/// # Ok::<(), stepdoku::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

impl TechniqueSet {
    /// No technique.
    pub const EMPTY: Self = Self(0);
    /// Every technique.
    pub const ALL: Self = Self((1 << Technique::ALL.len()) - 1);

    /// This technique and all that come before it in the repertoire.
    pub const fn up_to(technique: Technique) -> Self {
        Self((2 << technique.place()) - 1)
    }

    /// Whether the technique is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique.place() & 1 != 0
    }

    /// The members, easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }

    /// Those whose assumptions all hold.
    pub(crate) fn assuming(holds: impl Fn(Assumption) -> bool) -> Self {
        static NEEDING: LazyLock<[(Assumption, TechniqueSet); 5]> = LazyLock::new(|| {
            [Assumption::Variant, Assumption::Clues, Assumption::OneSolution, Assumption::Boxes, Assumption::LargeBoard]
                .map(|assumption| {
                    (assumption, TechniqueSet::ALL.filter(|technique| technique.assumes().contains(&assumption)))
                })
        });
        NEEDING
            .iter()
            .filter(|&&(assumption, _)| !holds(assumption))
            .fold(Self::ALL, |fitting, &(_, unfit)| fitting - unfit)
    }

    pub(crate) fn filter(self, keep: impl Fn(Technique) -> bool) -> Self {
        self.iter().filter(|&technique| keep(technique)).collect()
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self(1 << technique.place())
    }
}

impl From<Family> for TechniqueSet {
    fn from(family: Family) -> Self {
        Self::ALL.filter(|technique| technique.family() == family)
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().map(Self::from).fold(Self::EMPTY, Self::bitor)
    }
}

impl BitOr for TechniqueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for TechniqueSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for TechniqueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

//! Choosing techniques by name.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use super::{Family, Technique};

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

    /// This technique and all that come before it in the catalogue.
    pub const fn up_to(technique: Technique) -> Self {
        Self((2 << technique as u32) - 1)
    }

    /// Whether the technique is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 != 0
    }

    /// The members, easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }

    pub(crate) fn filter(self, keep: impl Fn(Technique) -> bool) -> Self {
        self.iter().filter(|&technique| keep(technique)).collect()
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self(1 << technique as u32)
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

/// An id that names no technique. The message suggests the nearest one that does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no technique {typed:?}; did you mean {nearest:?}?")]
pub struct UnknownTechnique {
    typed: String,
    nearest: &'static str,
}

impl UnknownTechnique {
    fn new(typed: &str, ids: impl Iterator<Item = &'static str>) -> Self {
        let typed: String = typed.chars().take(60).collect();
        let likeness = |id: &&str| strsim::jaro(&typed, id) + strsim::normalized_damerau_levenshtein(&typed, id);
        let nearest = ids.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
        Self { typed, nearest }
    }
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let all = || TechniqueSet::ALL.iter();
        // For a family's name, the nearest technique is one of its own.
        let near = || id.parse().unwrap_or(TechniqueSet::ALL).iter().map(Technique::id);
        all()
            .find(|technique| technique.id().eq_ignore_ascii_case(id.trim()))
            .ok_or_else(|| UnknownTechnique::new(id, near()))
    }
}

/// Takes a comma-separated list of techniques and families. `basics` stands for the first three families.
impl FromStr for TechniqueSet {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let names = |technique: Technique| {
            [technique.id(), technique.family().id()].into_iter().chain(technique.is_basic().then_some("basics"))
        };
        list.split(',').map(str::trim).try_fold(Self::EMPTY, |set, id| {
            match Self::ALL.filter(|technique| names(technique).any(|name| name.eq_ignore_ascii_case(id))) {
                Self::EMPTY => Err(UnknownTechnique::new(id, Self::ALL.iter().flat_map(names))),
                named => Ok(set | named),
            }
        })
    }
}

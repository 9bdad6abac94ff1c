//! The rules of a puzzle: its size, its regions and its clues. Classic Sudoku is one such value.

mod broken;
mod houses;
mod record;

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

pub use broken::BrokenClue;
pub(crate) use houses::windows;
pub(crate) use record::{Description, Regions, RulesError};

use super::clues::{Agenda, Clue, Condition, implied_sums, is_tight};
use super::layout::{self, Layout};

/// The rules of a puzzle. By default they are those of classic 9x9 Sudoku.
///
/// They read and write as the field `rules` of a JSON record.
///
/// ```
/// let rules: stepdoku::Rules = serde_json::from_str(r#"{"size": 6, "clues": [{"kind": "diagonals"}]}"#)?;
/// assert!(rules.size() == 6 && !rules.is_classic());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Default, serde::Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "Description"))]
#[serde(try_from = "Description")]
pub struct Rules(
    /// Classic rules are `None`, so that copying a classic position counts no references.
    Option<Arc<Variant>>,
);

struct Variant {
    description: Description,
    layout: Layout,
    conditions: Vec<Arc<Condition>>,
    implied: OnceLock<Vec<Arc<Condition>>>,
    propagation: OnceLock<(Vec<Arc<Condition>>, Agenda)>,
}

impl Rules {
    pub(crate) const CLASSIC: Self = Self(None);

    /// The number of rows, of columns and of digits: from 4 to 9.
    pub fn size(&self) -> usize {
        self.layout().size()
    }

    /// Whether it is 9x9 with the usual boxes, and nothing else.
    pub fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn description(&self) -> &Description {
        static CLASSIC: Description = Description::CLASSIC;
        self.0.as_ref().map_or(&CLASSIC, |variant| &variant.description)
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.description().clues
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        self.0.as_ref().map_or(layout::CLASSIC, |variant| &variant.layout)
    }

    /// What the clues demand beyond houses and peers.
    pub(crate) fn conditions(&self) -> &[Arc<Condition>] {
        self.0.as_ref().map_or(&[], |variant| &variant.conditions)
    }

    /// The sums that follow by the rule of 45, the smallest first.
    pub(crate) fn implied(&self) -> &[Arc<Condition>] {
        let find = || implied_sums(self.conditions(), self.layout()).into_iter().map(Arc::new).collect();
        self.0.as_ref().map_or(&[], |variant| variant.implied.get_or_init(find))
    }

    /// The conditions that are worth following after every change, with an empty agenda for them.
    pub(crate) fn propagation(&self) -> (&[Arc<Condition>], &Agenda) {
        static NONE: LazyLock<Agenda> = LazyLock::new(|| Agenda::new(&[], 0));
        let Some(variant) = &self.0 else { return (&[], &NONE) };
        let (conditions, agenda) = variant.propagation.get_or_init(|| {
            let all: Vec<_> =
                self.conditions().iter().chain(self.implied().iter().filter(|sum| is_tight(sum))).cloned().collect();
            let agenda = Agenda::new(&all, self.conditions().len());
            (all, agenda)
        });
        (conditions, agenda)
    }

    /// Whether it is more than a layout.
    pub(crate) fn has_clues(&self) -> bool {
        !self.conditions().is_empty()
    }

    /// Whether the size says all.
    pub(crate) fn is_plain(&self) -> bool {
        self.description().regions.is_none() && self.clues().is_empty()
    }
}

impl TryFrom<Description> for Rules {
    type Error = RulesError;

    fn try_from(description: Description) -> Result<Self, RulesError> {
        let description = description.checked()?;
        if description == Description::CLASSIC {
            return Ok(Self::CLASSIC);
        }
        let (layout, mut conditions) = (houses::layout(&description), Vec::new());
        for index in 0..description.clues.len() {
            let own = Clue::conditions(&description.clues, index, &layout);
            conditions.extend(own.map_err(|fault| description.fault_of(index, fault))?.into_iter().map(Arc::new));
        }
        Ok(Self(Some(Arc::new(Variant {
            description,
            layout,
            conditions,
            implied: OnceLock::new(),
            propagation: OnceLock::new(),
        }))))
    }
}

impl serde::Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.description().serialize(serializer)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.description() == other.description()
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.description().fmt(f)
    }
}

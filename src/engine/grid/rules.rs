//! A puzzle's rules as tables and conditions, which are built once.

use super::engine::WIDE;
use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::clues::{
    Agenda, Condition, Domains, Reckoning, conditions, implied_sums, is_short, is_tight, joint_sums, sums_over_houses,
};
use super::layout::{self, Layout};
use super::{Candidate, CellSet, DigitSet, Grid};
use crate::model::{self, Assumption, BrokenClue, Clue, Description, RulesError, TechniqueSet};
use crate::proof::Board;

/// Classic rules are `None`, so that copying a classic position counts no references.
#[derive(Clone)]
pub(crate) struct Rules(Option<Arc<Variant>>);

struct Variant {
    stated: model::Rules,
    checker: OnceLock<Cow<'static, Board>>,
    layout: Layout,
    is_miscounted: OnceLock<bool>,
    conditions: Vec<Arc<Condition>>,
    implied: OnceLock<Vec<Arc<Condition>>>,
    joint: OnceLock<Vec<Arc<Reckoning>>>,
    over_houses: OnceLock<Vec<Arc<Reckoning>>>,
    propagation: OnceLock<(Vec<Arc<Condition>>, Agenda)>,
}

impl Rules {
    pub const CLASSIC: Self = Self(None);

    pub fn new(stated: &model::Rules) -> Self {
        Self((!stated.is_classic()).then(|| {
            let (layout, clues) = (Layout::new(stated), stated.clues());
            let conditions = if WIDE {
                Vec::new()
            } else {
                (0..clues.len()).flat_map(|index| conditions(clues, index, &layout)).map(Arc::new).collect()
            };
            let (checker, is_miscounted, implied, joint, over_houses, propagation) = Default::default();
            Arc::new(Variant {
                stated: stated.clone(),
                layout,
                conditions,
                checker,
                is_miscounted,
                implied,
                joint,
                over_houses,
                propagation,
            })
        }))
    }

    /// Refuses a clue that no digits can fill.
    pub fn admit(stated: &model::Rules) -> Result<(), RulesError> {
        let rules = Self::new(stated);
        let unfillable =
            rules.conditions().iter().find(|condition| !condition.is_possible(&Domains::all(rules.layout())));
        let Some(index) = unfillable.and_then(|condition| condition.clue()) else { return Ok(()) };
        let clue = &stated.clues()[index];
        Err(clue.stated().refused(index, stated.size(), clue.unfillable()))
    }

    pub fn size(&self) -> usize {
        self.layout().size()
    }

    /// Whether it is 9x9 with the usual boxes, and nothing else.
    pub fn is_classic(&self) -> bool {
        !WIDE && self.0.is_none()
    }

    pub fn description(&self) -> &Description {
        self.stated().description()
    }

    pub fn stated(&self) -> &model::Rules {
        static CLASSIC: model::Rules = model::Rules::CLASSIC;
        self.0.as_ref().map_or(&CLASSIC, |variant| &variant.stated)
    }

    /// The checker's own reading of them.
    pub(super) fn for_checker(&self) -> Cow<'_, Board> {
        let read = || Board::of(self.stated());
        match &self.0 {
            Some(variant) => Cow::Borrowed(variant.checker.get_or_init(read)),
            None => read(),
        }
    }

    pub fn clues(&self) -> &[Clue] {
        &self.description().clues
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        self.0.as_ref().map_or(layout::CLASSIC, |variant| &variant.layout)
    }

    /// What the clues demand beyond houses and peers.
    pub fn conditions(&self) -> &[Arc<Condition>] {
        self.0.as_ref().map_or(&[], |variant| &variant.conditions)
    }

    /// The sums that follow by the rule of 45, the smallest first.
    pub fn implied(&self) -> &[Arc<Condition>] {
        let find = || implied_sums(self.conditions(), self.layout(), is_short).into_iter().map(Arc::new).collect();
        self.0.as_ref().map_or(&[], |variant| variant.implied.get_or_init(find))
    }

    /// Sums that are tight together.
    pub fn joint_sums(&self) -> &[Arc<Reckoning>] {
        let find = || joint_sums(self.conditions(), self.clues(), self.layout()).into_iter().map(Arc::new).collect();
        self.0.as_ref().map_or(&[], |variant| variant.joint.get_or_init(find))
    }

    /// Houses and sums that are tight together.
    pub fn sums_over_houses(&self) -> &[Arc<Reckoning>] {
        let find = || sums_over_houses(self.conditions(), self.clues(), self.layout());
        self.0
            .as_ref()
            .map_or(&[], |variant| variant.over_houses.get_or_init(|| find().into_iter().map(Arc::new).collect()))
    }

    /// The conditions that are worth following after every change, with an empty agenda for them.
    pub fn propagation(&self) -> (&[Arc<Condition>], &Agenda) {
        static NONE: LazyLock<Agenda> = LazyLock::new(|| Agenda::new(&[], 0));
        let Some(variant) = &self.0 else { return (&[], &NONE) };
        let (conditions, agenda) = variant.propagation.get_or_init(|| {
            let tight = implied_sums(self.conditions(), self.layout(), is_tight).into_iter().map(Arc::new);
            let all: Vec<_> = self.conditions().iter().cloned().chain(tight).collect();
            let agenda = Agenda::new(&all, self.conditions().len());
            (all, agenda)
        });
        (conditions, agenda)
    }

    /// Whether cages fill some houses and total the wrong sum. A search could take very long to find that out.
    pub fn is_miscounted(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|variant| *variant.is_miscounted.get_or_init(|| !variant.stated.miscounts().is_empty()))
    }

    /// Whether it is more than a layout.
    pub fn has_clues(&self) -> bool {
        !self.conditions().is_empty()
    }

    /// Those that are true, and of use, under these rules.
    pub fn techniques(&self) -> TechniqueSet {
        TechniqueSet::assuming(|assumption| match assumption {
            Assumption::Variant => !self.is_classic(),
            Assumption::Clues => self.has_clues(),
            Assumption::LargeBoard => WIDE,
            Assumption::OneSolution => self.is_classic(),
            Assumption::Boxes => self.layout().has_classic_houses(),
        })
    }

    /// The clues that a grid's digits break, as anyone can see. A repeat is left out, since it is among the clashes.
    pub fn broken_by(&self, grid: &Grid) -> Vec<BrokenClue> {
        let broken = |condition: &Condition| {
            let mut cells =
                Some(condition.area & grid.filled()).filter(|&cells| self.breaks(condition, cells, grid))?;
            let repeats = |one: Candidate| {
                (one.cell.peers(self.layout()) & cells).iter().any(|other| grid.get(other) == Some(one.digit))
            };
            (!grid.entries().filter(|entry| cells.contains(entry.cell)).any(repeats)).then_some(())?;
            for cell in cells {
                cells = Some(cells.without(cell)).filter(|&rest| self.breaks(condition, rest, grid)).unwrap_or(cells);
            }
            let digits = grid.entries().filter(|entry| cells.contains(entry.cell)).map(Into::into).collect();
            Some(BrokenClue { clue: condition.clue()? + 1, digits })
        };
        let mut all: Vec<_> = self.conditions().iter().filter_map(|condition| broken(condition)).collect();
        all.dedup();
        all
    }

    fn breaks(&self, condition: &Condition, cells: CellSet, grid: &Grid) -> bool {
        let mut domains = Domains::all(self.layout());
        cells.iter().for_each(|cell| domains.marks[cell.index()] = DigitSet::from_iter(grid.get(cell)));
        !condition.is_possible(&domains)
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

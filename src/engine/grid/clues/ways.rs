//! The ways to fill a few cells under some conditions.

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use super::engine::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Layout};
use super::{Condition, Domains};

/// Nobody goes through more.
const MOST_WAYS: usize = 500;

/// Where a condition has further cells, these are the ways that narrowing does not refuse.
#[derive(Debug)]
pub(crate) struct Ways {
    pub cells: Vec<Cell>,
    /// Way after way, in the order of the cells.
    digits: Vec<Digit>,
    /// For each cell and digit, the ways that have it there.
    having: OnceLock<Vec<[WaySet; 9]>>,
}

/// A bit for each way.
type WaySet = [u64; MOST_WAYS.div_ceil(64)];

impl Ways {
    /// `None` if they are too many.
    pub fn new(conditions: &[Arc<Condition>], cells: CellSet, domains: &Domains, layout: &Layout) -> Option<Self> {
        let area = conditions.iter().fold(cells, |area, condition| area | condition.area);
        let mut ways = Self { cells: cells.iter().collect(), digits: Vec::new(), having: OnceLock::new() };
        ways.fill(0, conditions, area, *domains, layout, &mut (8 * MOST_WAYS))?;
        Some(ways)
    }

    fn fill(
        &mut self,
        place: usize,
        conditions: &[Arc<Condition>],
        area: CellSet,
        mut domains: Domains,
        layout: &Layout,
        tries: &mut usize,
    ) -> Option<()> {
        *tries = tries.checked_sub(1)?;
        if !conditions.iter().all(|condition| condition.narrow(&mut domains)) {
            return Some(());
        }
        let Some(&cell) = self.cells.get(place) else {
            self.digits.extend(self.cells.iter().filter_map(|&cell| domains.of(cell).first()));
            return (self.len() <= MOST_WAYS).then_some(());
        };
        for digit in domains.of(cell) {
            let mut next = domains;
            if next.settle(Candidate::new(cell, digit), area, layout) {
                self.fill(place + 1, conditions, area, next, layout, tries)?;
            }
        }
        Some(())
    }

    pub fn len(&self) -> usize {
        self.digits.len() / self.cells.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Digit]> + Clone {
        self.digits.chunks(self.cells.len())
    }

    pub fn candidates(&self, way: &[Digit]) -> impl Iterator<Item = Candidate> {
        self.cells.iter().zip(way).map(|(&cell, &digit)| Candidate::new(cell, digit))
    }

    /// Whether one of them uses only these digits. All do in the cells that have not changed.
    pub fn has_one_within(&self, domains: &Domains) -> bool {
        let mut left: WaySet = [u64::MAX; _];
        let cells = self.cells.iter().zip(self.having.get_or_init(|| self.by_candidate()));
        for (&cell, having) in cells.filter(|&(&cell, _)| domains.changed.contains(cell)) {
            let digits = domains.of(cell).iter().map(|digit| &having[digit.index()]);
            let able = digits.fold(WaySet::default(), |able, own| from_fn(|word| able[word] | own[word]));
            left = from_fn(|word| left[word] & able[word]);
        }
        left != WaySet::default()
    }

    fn by_candidate(&self) -> Vec<[WaySet; 9]> {
        let mut having = vec![[WaySet::default(); 9]; self.cells.len()];
        for (number, way) in self.iter().enumerate() {
            for (having, digit) in having.iter_mut().zip(way) {
                having[digit.index()][number / 64] |= 1 << (number % 64);
            }
        }
        having
    }

    /// The digits that a way has in some of the cells.
    pub fn digits_in(&self, way: &[Digit], cells: CellSet) -> DigitSet {
        self.candidates(way).filter(|own| cells.contains(own.cell)).map(|own| own.digit).collect()
    }
}

//! A total, cut into shares whose least worth is known.

use std::sync::Arc;

use super::engine::grid::{CandidateSet, Cell, CellSet, DigitSet, Layout};
use super::equation::largest_group;
use super::{Combinations, Condition, Domains};

/// Some cells less some others. The cells of each side see each other.
#[derive(Clone, Debug, Default)]
pub(crate) struct Share {
    pub plus: CellSet,
    pub minus: CellSet,
    pub times: i32,
    pub least: i32,
    /// The clue without which it could be worth less.
    pub by: Option<Arc<Condition>>,
    /// The candidates with which it would be worth too much.
    pub victims: CandidateSet,
}

impl Share {
    pub fn of(plus: CellSet, least: usize) -> Self {
        Self { plus, times: 1, least: least as i32, ..Self::default() }
    }

    pub fn cells(&self) -> CellSet {
        self.plus | self.minus
    }

    /// The least that its digits can sum to, or `None` if they cannot be placed at all.
    pub fn least_sum(&self, domains: &Domains) -> Option<i32> {
        let sums = |cells: CellSet| {
            let mut marks = [DigitSet::EMPTY; 9];
            marks.iter_mut().zip(cells).for_each(|(marks, cell)| *marks = domains.of(cell));
            Some(Combinations::sums(&marks[..cells.len()])).filter(|&sums| sums != 0)
        };
        let apart = sums(self.plus)?.trailing_zeros() as i32 - sums(self.minus)?.ilog2() as i32;
        // A clue here is a rise, whose cells come in order.
        let place = |rise: &Condition, cells: CellSet| rise.cells.iter().position(|&cell| cells.contains(cell));
        let steps = self.by.as_ref().and_then(|rise| Some(place(rise, self.plus)?.abs_diff(place(rise, self.minus)?)));
        Some(steps.map_or(apart, |steps| apart.max(steps as i32)))
    }

    /// Cuts a multiple of each cell into shares, so that their least sums come to much. `rises` has each two cells of
    /// which a clue makes the first greater, the farthest apart first.
    pub(super) fn divide(
        mut weights: [i8; Cell::COUNT],
        rises: &[([Cell; 2], Arc<Condition>)],
        domains: &Domains,
        layout: &Layout,
    ) -> Option<Vec<Self>> {
        let mut shares = Vec::new();
        for (cells, rise) in rises {
            let [high, low] = cells.map(Cell::index);
            let times = weights[high].min(-weights[low]);
            if times > 0 && cells.iter().all(|&cell| domains.of(cell).has_many()) {
                let [plus, minus] = cells.map(CellSet::of);
                shares.push(Self { plus, minus, times: times.into(), by: Some(Arc::clone(rise)), ..Self::default() });
                (weights[high], weights[low]) = (weights[high] - times, weights[low] + times);
            }
        }
        for sign in [1, -1] {
            let mut left = layout.cells().filter(|cell| weights[cell.index()] * sign > 0);
            while let Some(first) = left.first() {
                let open = left.filter(|cell| domains.of(cell).has_many());
                let group =
                    Some(largest_group(open, layout)).filter(|group| !group.is_empty()).unwrap_or(CellSet::of(first));
                let times = group.iter().map(|cell| weights[cell.index()] * sign).min()?;
                group.iter().for_each(|cell| weights[cell.index()] -= sign * times);
                left = left.filter(|cell| weights[cell.index()] != 0);
                let (plus, minus) = if sign > 0 { (group, CellSet::EMPTY) } else { (CellSet::EMPTY, group) };
                shares.push(Self { plus, minus, times: times.into(), ..Self::default() });
            }
        }
        shares.into_iter().map(|share| Some(Self { least: share.least_sum(domains)?, ..share })).collect()
    }
}

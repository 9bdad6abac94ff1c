//! Random solutions, and random regions to go with them.

use fastrand::Rng;

use crate::grid::{Cell, CellSet, Description, Digit, Grid, Regions, Rules};
use crate::search;

/// How often a jigsaw's regions try to trade two cells, for each cell.
const TRADES: usize = 30;

/// `Rng` draws a `usize` in its own helpers, with which a seed would give other puzzles on 32 bits.
pub(super) fn below(rng: &mut Rng, count: usize) -> usize {
    rng.u32(..count as u32) as usize
}

pub(super) fn shuffled<T>(rng: &mut Rng, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    (1..items.len()).for_each(|last| items.swap(last, below(rng, last + 1)));
    items
}

pub(super) fn any_of(rng: &mut Rng, cells: CellSet) -> Option<Cell> {
    cells.iter().nth(below(rng, cells.len().max(1)))
}

/// Writes random digits, keeping each that leaves a solution, until only one is left.
pub(super) fn random_solution(mut grid: Grid, rules: &Rules, rng: &mut Rng) -> Option<Grid> {
    shuffled(rng, rules.layout().cells() - grid.filled()).into_iter().find_map(|cell| {
        let found = shuffled(rng, rules.layout().digits()).into_iter().find_map(|digit| {
            grid.set(cell, Some(digit));
            Some(search::solve_briefly(&grid, rules, 2)).filter(|found| found.count > 0)
        });
        if found.is_none() {
            grid.set(cell, None);
        }
        found.filter(|found| found.count == 1 && !found.stopped)?.first
    })
}

/// Neighbouring regions trade cells that hold the same digit, so the solution stays one.
pub(super) fn random_jigsaw(rules: &Rules, solution: &Grid, rng: &mut Rng) -> Option<Rules> {
    let (layout, mut regions) = (rules.layout(), rules.description().boxes());
    for _ in 0..TRADES * layout.cells().len() {
        let [one, other] = [(); 2].map(|()| below(rng, regions.len()));
        // Two digits at once get out of shapes, such as rows, in which no one trade keeps both regions whole.
        let traded: CellSet =
            (0..=below(rng, 2)).map(|_| solution.cells_of(Digit::ALL[below(rng, layout.size())])).collect();
        let after =
            [(one, other), (other, one)].map(|(own, theirs)| (regions[own] - traded) | (regions[theirs] & traded));
        if after.into_iter().all(CellSet::is_connected) {
            [regions[one], regions[other]] = after;
        }
    }
    regions.sort_by_key(|region| region.first());
    let jigsaw = Rules::try_from(Description { regions: Some(Regions(regions)), ..rules.description().clone() });
    jigsaw.ok().filter(|jigsaw| jigsaw != rules)
}

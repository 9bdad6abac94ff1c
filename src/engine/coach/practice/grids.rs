//! Random solutions, and random regions to go with them.

use fastrand::Rng;

use super::engine::grid::{Cell, CellSet, Grid, Rules};
use super::meter::Meter;
use crate::model::{Description, Regions};

/// A jigsaw's regions change in so many rounds.
const ROUNDS: usize = 16;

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
pub(super) fn random_solution(mut grid: Grid, rules: &Rules, meter: &Meter, rng: &mut Rng) -> Option<Grid> {
    shuffled(rng, rules.layout().cells() - grid.filled()).into_iter().find_map(|cell| {
        let found = shuffled(rng, rules.layout().digits()).into_iter().find_map(|digit| {
            grid.set(cell, Some(digit));
            Some(meter.solve(&grid, rules, 2)).filter(|found| found.count > 0)
        });
        if found.is_none() {
            grid.set(cell, None);
        }
        found.filter(|found| found.count == 1 && !found.stopped)?.first
    })
}

/// Neighbouring regions trade cells. Many maps have no solution, so a round of trades counts only if one is left.
pub(super) fn random_jigsaw(rules: &Rules, meter: &Meter, rng: &mut Rng) -> Option<Rules> {
    let (mut jigsaw, empty) = (rules.clone(), Grid::EMPTY.with_size(rules.size()));
    for _ in 0..ROUNDS {
        let mut regions = jigsaw.description().boxes().into_iter().map(CellSet::from).collect::<Vec<_>>();
        for _ in 0..regions.len().pow(2) {
            trade(&mut regions, rng);
        }
        regions.sort_by_key(|region| region.first());
        let regions = Some(Regions(regions.into_iter().map(Into::into).collect()));
        let next = Description { regions, ..rules.description().clone() }.try_into().ok().map(|next| Rules::new(&next));
        jigsaw = next.filter(|next| meter.solve(&empty, next, 1).count > 0).unwrap_or(jigsaw);
    }
    Some(jigsaw).filter(|jigsaw| jigsaw != rules)
}

/// Two random regions swap a cell each, if they touch and both stay whole.
fn trade(regions: &mut [CellSet], rng: &mut Rng) -> Option<()> {
    let [one, other] = [(); 2].map(|()| below(rng, regions.len()));
    let border = |own: usize, theirs: usize| regions[own].filter(|cell| cell.beside().meets(regions[theirs]));
    let (given, taken) = (any_of(rng, border(one, other))?, any_of(rng, border(other, one))?);
    let after = [regions[one].without(given).with(taken), regions[other].without(taken).with(given)];
    (one != other && after.into_iter().all(CellSet::is_connected)).then(|| [regions[one], regions[other]] = after)
}

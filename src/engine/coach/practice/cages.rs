//! Random cages on a solution.

use fastrand::Rng;

use super::grids::{any_of, below, shuffled};
use crate::engine::grid::{Cell, CellSet, DigitSet, Grid, Rules};
use crate::model::Clue;

/// No cage grows past this, even to take in a cell that would be left alone.
const LARGEST: usize = 5;

/// Adds cages of two to `largest` cells that cover these, with no digit twice.
pub(super) fn cut(mut loose: CellSet, solution: &Grid, largest: usize, cages: &mut Vec<CellSet>, rng: &mut Rng) {
    let can_join = |cage: CellSet, cell: Cell| {
        cell.beside().meets(cage) && solution.get(cell).is_some_and(|digit| !digits(cage, solution).contains(digit))
    };
    // The most hemmed-in cell goes first, so that few are left alone.
    while let Some(start) = shuffled(rng, loose).into_iter().min_by_key(|cell| (cell.beside() & loose).len()) {
        let mut cage = CellSet::of(start);
        for _ in 0..=below(rng, largest - 1) {
            cage |= CellSet::from_iter(any_of(rng, (loose - cage).filter(|cell| can_join(cage, cell))));
        }
        loose -= cage;
        let hosts = cages.iter_mut().filter(|host| !cage.has_many() && host.len() < LARGEST && can_join(**host, start));
        match hosts.min_by_key(|host| host.len()) {
            Some(host) => *host |= cage,
            None => cages.push(cage),
        }
    }
}

pub(super) fn killer(plain: &Rules, cages: &mut [CellSet], solution: &Grid) -> Option<Rules> {
    cages.sort_by_key(|cage| cage.first());
    let mut rules = plain.description().clone();
    rules.clues.extend(
        cages
            .iter()
            .map(|&cage| Clue::Cage(cage.iter().map(Into::into).collect(), Some(digits(cage, solution).sum() as u32))),
    );
    Some(Rules::new(&rules.try_into().ok()?))
}

fn digits(cage: CellSet, solution: &Grid) -> DigitSet {
    cage.iter().filter_map(|cell| solution.get(cell)).collect()
}

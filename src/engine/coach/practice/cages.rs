//! Random cages on a solution.

use fastrand::Rng;

use super::engine::grid::{Cell, CellSet, DigitSet, Grid, Rules};
use super::grids::{any_of, below, shuffled};
use crate::model::{Clue, Symmetry};

/// No cage grows past this, even to take in a cell that would be left alone.
const LARGEST: usize = 5;

/// Adds cages of two to `largest` cells that cover these, with no digit twice, each with its images under the symmetry.
pub(super) fn cut(
    mut loose: CellSet,
    solution: &Grid,
    symmetry: Symmetry,
    largest: usize,
    cages: &mut Vec<CellSet>,
    rng: &mut Rng,
) {
    let images =
        |cage: CellSet| Vec::from_iter(symmetry.images(cage.into(), solution.size()).into_iter().map(CellSet::from));
    // A cage that meets one of its images takes that in.
    let closed = |cage: CellSet| {
        let cage = (0..2).fold(cage, |cage, _| images(cage).into_iter().filter(|image| image.meets(cage)).collect());
        let differs = |image: &CellSet| digits(*image, solution).len() == image.len();
        (cage.len() <= LARGEST && images(cage).iter().all(differs)).then_some(cage)
    };
    let grown = |cage: CellSet, cell: Cell| closed(cage.with(cell)).filter(|_| cell.beside().meets(cage));
    // The most hemmed-in cell goes first, so that few are left alone.
    while let Some(start) = shuffled(rng, loose).into_iter().min_by_key(|cell| (cell.beside() & loose).len()) {
        let mut cage = CellSet::of(start);
        for _ in 0..=below(rng, largest - 1) {
            let next = any_of(rng, (loose - cage).filter(|cell| grown(cage, cell).is_some()));
            cage = next.and_then(|cell| grown(cage, cell)).unwrap_or(cage);
        }
        let hosts = cages.iter().filter(|_| !cage.has_many()).filter_map(|&host| grown(host, start));
        let own = images(hosts.min_by_key(|host| host.len()).unwrap_or(cage));
        let covered: CellSet = own.iter().copied().collect();
        loose -= covered;
        cages.retain(|cage| !cage.meets(covered));
        cages.extend(own);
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

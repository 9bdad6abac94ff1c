//! Naked sets, hidden sets and basic fish are one search: `n` rows of a square bit table whose union
//! has `n` bits. They are one argument too, a lock: as many truths as places to put them.

use super::engine::SIDE;
use super::engine::grid::{CandidateSet, Constraint, DigitSet, Layout, Proof, bits};
use super::{Flow, GO};

/// Bases whose candidates all lie in as many covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lock {
    pub bases: Vec<Constraint>,
    pub covers: Vec<Constraint>,
}

impl Lock {
    pub fn new(bases: impl IntoIterator<Item = Constraint>, covers: impl IntoIterator<Item = Constraint>) -> Self {
        Self { bases: bases.into_iter().collect(), covers: covers.into_iter().collect() }
    }

    pub fn based(&self, layout: &Layout) -> CandidateSet {
        self.bases.iter().map(|base| base.candidates(layout)).collect()
    }

    pub fn covered(&self, layout: &Layout) -> CandidateSet {
        self.covers.iter().map(|cover| cover.candidates(layout)).collect()
    }

    /// What is false if there are as many covers as bases: the rest of the covers, and whatever lies in two.
    pub fn victims(&self, layout: &Layout) -> CandidateSet {
        let add = |(once, twice), cover: &Constraint| {
            (once | cover.candidates(layout), twice | (once & cover.candidates(layout)))
        };
        let (once, twice) = self.covers.iter().fold((CandidateSet::EMPTY, CandidateSet::EMPTY), add);
        (once - self.based(layout)) | twice
    }

    pub fn prove(&self, proof: &mut Proof) {
        proof.count(self.bases.iter().copied(), self.covers.iter().copied());
    }
}

/// Visits each choice of `size` rows, all with at least two bits, whose union has `size` bits. It
/// gives the rows and the union as masks, in the order of the rows' mask.
pub(super) fn locked_rows(table: &[u16; SIDE], size: usize, visit: &mut impl FnMut(u16, u16) -> Flow) -> Flow {
    let usable = (0..SIDE).fold(0, |rows, row| rows | u16::from((2..=size).contains(&ones(table[row]))) << row);
    if ones(usable) < size { GO } else { extend(table, size, usable, (0, 0), visit) }
}

fn extend(
    table: &[u16; SIDE],
    size: usize,
    usable: u16,
    (rows, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let missing = size - ones(rows);
    if missing == 0 {
        return if ones(union) == size { visit(rows, union) } else { GO };
    }
    for row in bits(usable).skip(missing - 1).filter(|&row| ones(union | table[row]) <= size) {
        extend(table, size, usable & ((1 << row) - 1), (rows | 1 << row, union | table[row]), visit)?;
    }
    GO
}

fn ones(mask: u16) -> usize {
    DigitSet::from_bits(mask).len()
}

//! The changes that leave a puzzle the same puzzle: new names for the digits, and new orders for the lines.

use std::array;

use fastrand::Rng;

use super::{Candidate, CandidateSet, Cell, Digit, Grid, Position};

/// Where each row, column and digit goes. Rows stay in their bands, and columns in their stacks.
pub(crate) struct Transformation {
    rows: [usize; 9],
    columns: [usize; 9],
    digits: [usize; 9],
    transposes: bool,
}

impl Transformation {
    pub fn random(rng: &mut Rng) -> Self {
        Self { rows: lines(rng), columns: lines(rng), digits: order(rng), transposes: rng.u32(..2) == 1 }
    }

    /// The position must be classic.
    pub fn position(&self, position: &Position) -> Position {
        let givens = self.grid(position.digits_placed(position.givens()).iter());
        let mut image = Position::in_progress(&givens, &self.grid(position.grid().entries()), position.rules());
        let kept: CandidateSet = position.candidates().iter().map(|candidate| self.candidate(candidate)).collect();
        image.remove_all(CandidateSet::ALL - kept);
        image
    }

    fn grid(&self, entries: impl Iterator<Item = Candidate>) -> Grid {
        let mut grid = Grid::EMPTY;
        entries.map(|entry| self.candidate(entry)).for_each(|entry| grid.set(entry.cell, Some(entry.digit)));
        grid
    }

    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.index() / 9], self.columns[cell.index() % 9]);
        let index = if self.transposes { column * 9 + row } else { row * 9 + column };
        Candidate::new(Cell::from_index(index), Digit::from_index(self.digits[digit.index()]))
    }
}

fn lines(rng: &mut Rng) -> [usize; 9] {
    let (bands, within) = (order::<3>(rng), [(); 3].map(|()| order::<3>(rng)));
    array::from_fn(|line| bands[line / 3] * 3 + within[line / 3][line % 3])
}

/// `Rng::shuffle` draws a `usize`, which would give another order in WebAssembly.
fn order<const N: usize>(rng: &mut Rng) -> [usize; N] {
    let mut order = array::from_fn(|index| index);
    (1..N).for_each(|last| order.swap(last, rng.u32(..=last as u32) as usize));
    order
}

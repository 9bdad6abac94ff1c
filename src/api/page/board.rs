//! What the page needs to know to draw the player's grid. Cells are counted from 0, in reading order.

use serde::Serialize;

use super::sheet::{Sheet, seen};
use crate::grid::{Cell, Digit, Grid, Marks, Position};
use crate::render::Highlight;
use crate::render::svg::Picture;

#[derive(Serialize)]
pub(super) struct Board {
    /// The player writes on the same board that the pictures have, so that one can lie on the other.
    svg: String,
    names: Vec<&'static str>,
    peers: Vec<Vec<usize>>,
}

pub(super) fn empty() -> Board {
    Board {
        svg: Picture::new(&Position::new(&Grid::EMPTY), &Highlight::default()).board(""),
        names: Cell::ALL.map(Cell::name).into(),
        peers: Cell::ALL.map(|cell| cell.peers().iter().map(Cell::index).collect()).into(),
    }
}

/// What the rules alone say of the digits. It gives nothing away.
#[derive(Serialize)]
pub(super) struct View {
    clashes: Vec<usize>,
    /// The digits that each cell sees.
    ruled_out: Marks,
    /// How many more of each digit the grid needs.
    left: Vec<usize>,
    finished: bool,
}

pub(super) fn view(Sheet { cells, .. }: &Sheet) -> View {
    let clashes: Vec<_> = cells.conflicts().iter().map(|clash| clash.cell.index()).collect();
    let left: Vec<_> = Digit::ALL.map(|digit| Digit::ALL.len().saturating_sub(cells.count(digit))).into();
    View {
        finished: clashes.is_empty() && left.iter().all(|&count| count == 0),
        ruled_out: Marks::new(|cell| seen(cells, cell)),
        clashes,
        left,
    }
}

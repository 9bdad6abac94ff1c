use serde::Serialize;

use crate::grid::{Cell, Digit, Puzzle, View};

/// A cell's value, candidates, coordinates and houses.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "ok")]
pub(crate) struct CellFacts {
    pub cell: Cell,
    /// 0 for a blank.
    value: u8,
    /// The record's `candidates` are those of the whole position.
    pub cell_candidates: Vec<Digit>,
    /// Its house and its place in that house, both from 0.
    #[cfg_attr(test, schemars(with = "ByView<[u8; 8]>"))]
    locations: ByView<(usize, usize)>,
    /// Each house's other values.
    regions: ByView<[u8; 8]>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ByView<T> {
    row: T,
    col: T,
    r#box: T,
}

impl CellFacts {
    pub fn new(puzzle: &Puzzle, cell: Cell) -> Self {
        Self {
            cell,
            value: puzzle.cells.get(cell).map_or(0, Digit::get),
            cell_candidates: puzzle.candidates(cell),
            locations: by_view(|view| cell.location(view)),
            regions: by_view(|view| puzzle.cells.region(cell, view)),
        }
    }
}

fn by_view<T>(value: impl Fn(View) -> T) -> ByView<T> {
    ByView { row: value(View::Row), col: value(View::Column), r#box: value(View::Box) }
}

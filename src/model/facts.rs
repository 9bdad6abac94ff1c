use super::{Cell, Cells, Digit, Puzzle, View};
use serde::Serialize;

/// A cell's value, candidates, coordinates and houses.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "ok")]
#[non_exhaustive]
pub struct CellFacts {
    /// Which cell.
    pub cell: Cell,
    /// 0 for a blank.
    value: u8,
    /// The record's `candidates` are those of the whole position.
    pub cell_candidates: Vec<Digit>,
    /// Its house and its place in that house, both from 0.
    #[cfg_attr(test, schemars(with = "ByView<[u8; 2]>"))]
    pub(crate) locations: ByView<(usize, usize)>,
    /// Each house's other values.
    pub(crate) regions: ByView<Vec<u8>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ByView<T> {
    pub row: T,
    pub col: T,
    /// In a jigsaw, the region.
    pub r#box: T,
}

impl CellFacts {
    pub(crate) fn new(puzzle: &Puzzle, cell: Cell) -> Self {
        let (home, value) = (|view| puzzle.rules.home(cell, view), |cell| puzzle.cells.get(cell).map_or(0, Digit::get));
        let place = |cells: Cells| cells.iter().take_while(|&other| other != cell).count();
        Self {
            cell,
            value: value(cell),
            cell_candidates: puzzle.candidates(cell),
            locations: by_view(|view| (usize::from(home(view).0.index), place(home(view).1))),
            regions: by_view(|view| home(view).1.without(cell).iter().map(value).collect()),
        }
    }
}

fn by_view<T>(value: impl Fn(View) -> T) -> ByView<T> {
    ByView { row: value(View::Row), col: value(View::Column), r#box: value(View::Box) }
}

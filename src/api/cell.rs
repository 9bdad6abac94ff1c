use serde::Serialize;

use crate::engine::grid::{Cell, Digit, Puzzle, View};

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
    #[cfg_attr(test, schemars(with = "ByView<[u8; 2]>"))]
    pub locations: ByView<(usize, usize)>,
    /// Each house's other values.
    pub regions: ByView<Vec<u8>>,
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
    pub fn new(puzzle: &Puzzle, cell: Cell) -> Self {
        let (house, value) =
            (|view| cell.home(view, puzzle.layout()), |cell| puzzle.cells.get(cell).map_or(0, Digit::get));
        let cells = |view| house(view).cells(puzzle.layout());
        Self {
            cell,
            value: value(cell),
            cell_candidates: puzzle.candidates(cell),
            locations: by_view(|view| (usize::from(house(view).number()) - 1, cells(view).before(cell).len())),
            regions: by_view(|view| cells(view).without(cell).iter().map(value).collect()),
        }
    }
}

fn by_view<T>(value: impl Fn(View) -> T) -> ByView<T> {
    ByView { row: value(View::Row), col: value(View::Column), r#box: value(View::Box) }
}

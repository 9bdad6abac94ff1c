//! The borders of the boxes cut a region sum line into stretches, which all have one sum.

use super::{Definition, LAYOUT, Repeats, Setting};
use crate::engine::grid::clues::equation::LONGEST_SIDE;
use crate::engine::grid::clues::{Clue, Condition, Origin};
use crate::engine::grid::{Cell, View};

pub(in crate::engine::grid::clues) const REGION_SUM: Definition =
    Definition { cells: 2..=81, repeats: Repeats::Any, conditions, ..LAYOUT };

/// With more stretches than this, each is compared with only so many after it.
const MOST_COMPARED: usize = 6;

fn conditions(clue: &Clue, at: &Setting) -> Vec<Condition> {
    let region = |cell: &Cell| cell.home(View::Box, at.layout);
    let stretches: Vec<_> = clue.cells.chunk_by(|a, b| region(a) == region(b)).collect();
    if stretches.iter().any(|stretch| stretch.len() > LONGEST_SIDE) {
        return at.whole(clue, |_| None);
    }
    let later = |one: usize| (one + 1..stretches.len()).take(MOST_COMPARED).map(move |other| [one, other]);
    let equal = |pair: [usize; 2]| {
        Condition::sum(Origin::Stretches(at.index, pair), pair.map(|index| stretches[index]), 0, at.layout)
    };
    (0..stretches.len()).flat_map(later).map(equal).collect()
}

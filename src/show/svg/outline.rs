//! The border of any set of cells.

use super::geometry::{CELL, Point};
use crate::model::{Cell, Cells};
use crate::show::markup::put;

/// Down and to the right, clockwise from the top. The edge on each side runs towards the next.
const SIDES: [[i8; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/// A path's data: a closed line round each patch and each hole, this far inside the border.
pub(super) fn outline(cells: Cells, inset: f64) -> String {
    let beside = |cell: Cell, side: usize| {
        cell.moved(SIDES[side % 4][0], SIDES[side % 4][1]).filter(|&next| cells.contains(next))
    };
    let way = |side: usize| Point::new(SIDES[side % 4][1].into(), SIDES[side % 4][0].into());
    let (mut path, mut drawn) = (String::new(), [Cells::EMPTY; 4]);
    for (mut cell, mut side) in cells.iter().flat_map(|cell| (0..4).map(move |side| (cell, side))) {
        let mut pen = 'M';
        while beside(cell, side).is_none() && !drawn[side].contains(cell) {
            drawn[side].insert(cell);
            let (next, turned) = match beside(cell, side + 1) {
                None => (cell, (side + 1) % 4),
                Some(ahead) => beside(ahead, side).map_or((ahead, side), |round| (round, (side + 3) % 4)),
            };
            if turned != side {
                put!(
                    path,
                    "{pen}{}",
                    Point::center(cell) + (way(side) + way(side + 1)) * (CELL / 2.0)
                        - (way(side) + way(turned)) * inset
                );
                pen = ' ';
            }
            (cell, side) = (next, turned);
        }
        path.extend((pen == ' ').then_some('z'));
    }
    path
}

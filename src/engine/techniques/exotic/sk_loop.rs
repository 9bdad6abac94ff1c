//! Four filled pivots make a rectangle in four boxes. The cells beside them form a ring through the rectangle's rows,
//! boxes and columns, and the ring is an SK loop if it is a locked set (see `locked_set`) with links in those houses.

use super::engine::grid::{CLASSIC, CellSet, House, HouseSet, View};
use super::engine::techniques::{Context, Flow, GO, Sink};
use super::locked_set::{self, Outline, beside};

/// With more of its sixteen cells filled, the ring falls apart into smaller patterns.
const FEWEST_CELLS: usize = 13;

pub(in super::super) fn sk_loop(at: &Context, sink: &mut Sink) -> Flow {
    let open = at.position.open();
    let may_pivot = (CellSet::ALL - open).filter(|cell| (beside(CellSet::of(cell)) & open).len() >= 3);
    let beyond = |line: House, block: House| (line.cells(CLASSIC) & may_pivot) - block.cells(CLASSIC);
    for last in may_pivot {
        let [block, row, column] = last.homes(CLASSIC);
        for (left, above) in beyond(row, block)
            .before(last)
            .iter()
            .flat_map(|left| beyond(column, block).before(last).iter().map(move |above| (left, above)))
        {
            let lines = HouseSet::from_iter([row, column, above.house(View::Row), left.house(View::Column)]);
            let pivots = lines.overlap(CLASSIC);
            let cells = beside(pivots) & open;
            if pivots.is_subset(may_pivot) && cells.len() >= FEWEST_CELLS {
                locked_set::offer(at.position, Outline::Ring(pivots), cells, pivots.houses(CLASSIC), sink)?;
            }
        }
    }
    GO
}

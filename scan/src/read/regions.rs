//! The parts that walls divide a board into. A cell's sides are numbered clockwise from its top.

/// The cell beyond a side.
pub fn neighbour(cell: usize, side: usize) -> Option<usize> {
    let (row, column) = (cell / 9, cell % 9);
    let (is_inside, step) = [(row > 0, -9), (column < 8, 1), (row < 8, 9), (column > 0, -1)][side];
    is_inside.then(|| cell.wrapping_add_signed(step))
}

/// Each region's cells in rising order. `is_open` takes a cell, one of its sides, and the cell beyond.
pub fn regions(is_open: impl Fn(usize, usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut free = [true; 81];
    let mut regions = Vec::new();
    while let Some(first) = free.iter().position(|&is_free| is_free) {
        let (mut region, mut waiting) = (Vec::new(), vec![first]);
        while let Some(cell) = waiting.pop() {
            if std::mem::take(&mut free[cell]) {
                region.push(cell);
                waiting
                    .extend((0..4).filter_map(|side| neighbour(cell, side).filter(|&next| is_open(cell, side, next))));
            }
        }
        region.sort_unstable();
        regions.push(region);
    }
    regions
}

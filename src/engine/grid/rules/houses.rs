//! The houses and the peers that rules make.

use super::record::Description;
use crate::engine::grid::clues::{Diagonal, Kind as ClueKind};
use crate::engine::grid::house::Kind;
use crate::engine::grid::layout::{Layout, board, usual_boxes};
use crate::engine::grid::{Cell, CellSet, House};

pub(super) fn layout(rules @ Description { size, regions, clues }: &Description) -> Layout {
    let (size, all) = (*size, board(*size));
    let mut layout = Layout::with_lines(size);
    let mut add = |kind, houses: &[CellSet]| {
        houses.iter().enumerate().for_each(|(index, &cells)| layout.add_house(House::new(kind, index), cells));
    };
    let boxes = usual_boxes(size).unwrap_or_default();
    match regions {
        Some(regions) => add(Kind::Region, &regions.0),
        None => add(Kind::Box, &boxes),
    }
    let diagonal = |which, cells: CellSet| {
        if clues.iter().any(|clue| clue.kind == ClueKind::Diagonals && clue.which.is_none_or(|own| own == which)) {
            cells
        } else {
            CellSet::EMPTY
        }
    };
    let main = diagonal(Diagonal::Main, all.filter(|cell| cell.row() == cell.col()));
    add(
        Kind::Diagonal,
        &[main, diagonal(Diagonal::Anti, all.filter(|cell| usize::from(cell.row() + cell.col()) == size + 1))],
    );
    if rules.has(ClueKind::Windows) {
        add(Kind::Window, &windows());
    }
    if rules.has(ClueKind::DisjointGroups) {
        let group = |place| boxes.iter().filter_map(|cells| cells.iter().nth(place)).collect();
        add(Kind::Group, &(0..size).map(group).collect::<Vec<_>>());
    }
    add(Kind::Extra, &clues.iter().filter(|clue| clue.is_house(size)).map(|clue| clue.area()).collect::<Vec<_>>());
    for (clue, is_move) in
        [(ClueKind::AntiKnight, Cell::is_knights_move as fn(_, _) -> _), (ClueKind::AntiKing, Cell::touches)]
    {
        if rules.has(clue) {
            all.iter().for_each(|cell| layout.add_peers(cell, all.filter(|other| is_move(cell, other))));
        }
    }
    for clue in clues.iter().filter(|clue| clue.kind.parts_its_cells()) {
        layout.add_group(clue.area(), clue.kind == ClueKind::Cage);
    }
    layout
}

/// The four windows, and then the five houses that they imply: rows 2 to 4 hold each digit three times, and two
/// windows take two of those, so the rest of those rows hold the third.
pub(crate) fn windows() -> [CellSet; 9] {
    const BANDS: [[u8; 3]; 3] = [[2, 3, 4], [6, 7, 8], [1, 5, 9]];
    [(0, 0), (0, 1), (1, 0), (1, 1), (2, 2), (2, 0), (2, 1), (0, 2), (1, 2)].map(|(rows, cols): (usize, usize)| {
        CellSet::ALL.filter(|cell| BANDS[rows].contains(&cell.row()) && BANDS[cols].contains(&cell.col()))
    })
}

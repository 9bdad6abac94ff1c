//! The houses and the peers that rules make.

use super::description::Description;
use super::regions::{boxes_of, usual_boxes};
use crate::model::{Cell, Cells, Clue, ClueKind, House, HouseKind, WIDEST, Which, board};

/// In their order.
pub(super) fn houses(rules @ &Description { size, ref regions, ref clues, .. }: &Description) -> Vec<(House, Cells)> {
    let (all, boxes) = (board(size), usual_boxes(size).unwrap_or_default());
    let diagonal = |which, is_on: &dyn Fn(Cell) -> bool| {
        let is_stated =
            clues.iter().any(|clue| matches!(clue, Clue::Diagonals(own) if own.is_none_or(|own| own == which)));
        if is_stated { all.filter(is_on) } else { Cells::EMPTY }
    };
    let of_kind = |kind| match kind {
        HouseKind::Box if regions.is_none() => boxes.clone(),
        HouseKind::Row => boxes_of([1, size]),
        HouseKind::Column => boxes_of([size, 1]),
        HouseKind::Region if regions.is_some() => rules.boxes(),
        HouseKind::Window if rules.has(ClueKind::Windows) => windows().into(),
        HouseKind::Group if rules.has(ClueKind::DisjointGroups) => {
            (0..size).map(|place| boxes.iter().filter_map(|cells| cells.iter().nth(place)).collect()).collect()
        }
        HouseKind::Diagonal => vec![
            diagonal(Which::Main, &|cell| cell.row() == cell.col()),
            diagonal(Which::Anti, &|cell| usize::from(cell.row() + cell.col()) == size + 1),
        ],
        HouseKind::Extra => clues.iter().filter(|clue| clue.is_house(size)).map(Clue::area).collect(),
        HouseKind::Box | HouseKind::Region | HouseKind::Window | HouseKind::Group => Vec::new(),
    };
    let named =
        |kind| of_kind(kind).into_iter().enumerate().map(move |(index, cells)| (House::new(kind, index), cells));
    HouseKind::ALL.into_iter().flat_map(named).filter(|(_, cells)| !cells.is_empty()).collect()
}

/// For each cell's slot, the cells that cannot hold the same digit.
pub(super) fn peers(rules: &Description, houses: &[(House, Cells)]) -> Vec<Cells> {
    let (all, mut peers) = (board(rules.size), vec![Cells::EMPTY; WIDEST * WIDEST]);
    let groups = rules.clues.iter().filter(|clue| clue.parts_its_cells()).map(Clue::area);
    for group in houses.iter().map(|&(_, cells)| cells).chain(groups) {
        group.iter().for_each(|cell| peers[cell.slot()] |= group.without(cell));
    }
    for (kind, is_move) in
        [(ClueKind::AntiKnight, Cell::is_knights_move as fn(_, _) -> _), (ClueKind::AntiKing, Cell::touches)]
    {
        if rules.has(kind) {
            all.iter().for_each(|cell| peers[cell.slot()] |= all.filter(|other| is_move(cell, other)));
        }
    }
    peers
}

/// The four windows, and then the five houses that they imply: rows 2 to 4 hold each digit three times, and two
/// windows take two of those, so the rest of those rows hold the third.
pub(crate) fn windows() -> [Cells; 9] {
    const BANDS: [[u8; 3]; 3] = [[2, 3, 4], [6, 7, 8], [1, 5, 9]];
    [(0, 0), (0, 1), (1, 0), (1, 1), (2, 2), (2, 0), (2, 1), (0, 2), (1, 2)].map(|(rows, cols): (usize, usize)| {
        board(9).filter(|cell| BANDS[rows].contains(&cell.row()) && BANDS[cols].contains(&cell.col()))
    })
}

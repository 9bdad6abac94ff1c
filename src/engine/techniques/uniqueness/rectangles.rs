//! The smallest frame: four cells in two rows, two columns and two boxes.

use super::engine::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, HouseSet, Layout, Position, View};
use super::engine::techniques::{Context, Flow, GO, Sink};
use super::{Deadly, Escape, Frame, Partners, confined, naked_sets};
use crate::model::Technique;

pub(in super::super) fn rectangle<const TYPE: u8>(at: &Context, sink: &mut Sink) -> Flow {
    use Technique::*;
    let technique =
        [UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5, UniqueRectangle6]
            [usize::from(TYPE) - 1];
    let position = at.position;
    each(at, |corners, pair| {
        let loose = CellSet::from_iter(corners).filter(|cell| !position.marks(cell).is_subset(pair));
        let (shared, aligned) =
            ((position.marks_in(loose) - pair).only(), loose.shared_houses(position.layout()).next().is_some());
        let frame = || Frame::uniform(&corners, pair);
        let mut offer = |escape| sink.offer(Deadly { technique, frame: frame(), escape });
        match (TYPE, loose.len(), aligned) {
            (1, 1, _) => offer(Escape::Lone),
            (2, 2, true) | (5, 2 | 3, false) => shared.map_or(GO, |digit| offer(Escape::Shared(digit))),
            (3, 2, true) => {
                let extras = frame().extras(position);
                (2..=7).try_for_each(|size| {
                    let mut visit = |others: Partners| offer(Escape::Naked(others));
                    loose
                        .shared_houses(position.layout())
                        .try_for_each(|house| naked_sets(position, &extras, house, size, &mut visit))
                })
            }
            (4, 2, true) => confined(position, &frame(), loose).try_for_each(offer),
            (6, 2, false) => crosswise(position, corners, pair, loose).try_for_each(offer),
            _ => GO,
        }
    })
}

/// The extras lie on a diagonal, and a digit makes an X-wing on the rectangle.
fn crosswise(position: &Position, corners: [Cell; 4], pair: DigitSet, loose: CellSet) -> impl Iterator<Item = Escape> {
    pair.iter().filter_map(move |digit| {
        let lines = [View::Row, View::Column]
            .map(|view| loose.iter().map(|cell| cell.home(view, position.layout())).collect::<HouseSet>());
        let fits = |lines: &HouseSet| {
            (position.places(digit) & lines.cells(position.layout())).is_subset(CellSet::from_iter(corners))
        };
        Some(Escape::Confined {
            digit,
            houses: lines.into_iter().find(fits)?,
            victims: CandidateSet::of_digit(digit, loose),
        })
    })
}

/// Opposite a corner without extras, one digit is confined to the rectangle in both lines.
pub(in super::super) fn hidden_rectangle(at: &Context, sink: &mut Sink) -> Flow {
    let position = at.position;
    each(at, |corners, pair| {
        for index in (0..4).filter(|&index| position.marks(corners[index]) == pair) {
            let opposite = corners[(index + 2) % 4];
            let houses = HouseSet::from_iter([View::Row, View::Column].map(|view| opposite.home(view, at.layout())));
            for digit in pair {
                if (position.places(digit) & houses.cells(position.layout())).is_subset(CellSet::from_iter(corners)) {
                    let victims = pair.without(digit).iter().map(|other| Candidate::new(opposite, other)).collect();
                    let (frame, escape) = (Frame::uniform(&corners, pair), Escape::Confined { digit, houses, victims });
                    sink.offer(Deadly { technique: Technique::HiddenRectangle, frame, escape })?;
                }
            }
        }
        GO
    })
}

/// Some corners are already filled, by the player and not by the setter.
pub(in super::super) fn avoidable_rectangle(at: &Context, sink: &mut Sink) -> Flow {
    let (position, grid) = (at.position, at.position.grid());
    let ungiven = at.layout().cells() - position.givens();
    let entered = if at.unique { ungiven - position.open() } else { CellSet::EMPTY };
    for first in entered {
        for corners in through(first, ungiven, at.layout()) {
            let cells = CellSet::from_iter(corners);
            let pair: DigitSet = corners.into_iter().filter_map(|cell| grid.get(cell)).collect();
            let open = cells & position.open();
            let fits = |cell| position.marks(cell).meets(pair);
            if (cells & entered).first() == Some(first) && pair.is_pair() && open.iter().all(fits) {
                let escape = match (open.len(), (position.marks_in(open) - pair).only()) {
                    (1, _) => Escape::Lone,
                    (2, Some(digit)) => Escape::Shared(digit),
                    _ => continue,
                };
                let frame = Frame::uniform(&corners, pair);
                sink.offer(Deadly { technique: Technique::AvoidableRectangle, frame, escape })?;
            }
        }
    }
    GO
}

/// Visits each open rectangle with a corner that holds just the pair. Other corners may have lost
/// one digit of it, though not to a digit placed in their houses, which would make the swap no threat.
fn each(at: &Context, mut visit: impl FnMut([Cell; 4], DigitSet) -> Flow) -> Flow {
    let position = at.position;
    for anchor in if at.unique { position.cells_with(2) } else { CellSet::EMPTY } {
        let pair = position.marks(anchor);
        for corners in through(anchor, pair.iter().map(|digit| position.places(digit)).collect(), at.layout()) {
            let is_first = corners.iter().all(|&cell| cell >= anchor || position.marks(cell) != pair);
            let unblocked = |cell: Cell| {
                let placed = |house| position.grid().digits_in(house, position.layout()).meets(pair);
                pair.is_subset(position.marks(cell)) || !cell.homes(position.layout()).into_iter().any(placed)
            };
            if is_first && corners.into_iter().all(unblocked) {
                visit(corners, pair)?;
            }
        }
    }
    GO
}

/// The rectangles of allowed cells that have this corner, each in order round its edge.
fn through(corner: Cell, allowed: CellSet, layout: &Layout) -> impl Iterator<Item = [Cell; 4]> {
    let [block, row, column] = corner.homes(layout).map(|house| (house.cells(layout) & allowed).without(corner));
    row.iter().flat_map(move |across| {
        let downs = if block.contains(across) { column - block } else { column & block };
        downs.iter().filter_map(move |down| {
            let opposite = Cell::new(down.row(), across.col()).filter(|&cell| allowed.contains(cell))?;
            Some([corner, across, opposite, down])
        })
    })
}

//! A pivot's every digit forces `z` into a two-candidate cell that it sees, or is `z` itself
//! (XY- and XYZ-wing). Or two cells with the same two digits cannot both be `x`, because some house
//! would have no `x` left, so one of them is `z` (W-wing).

use super::als::{Als, Blossom};
use super::chains::{Chain, Link, Node, conjugates};
use super::engine::grid::{Cell, Digit, Position};
use super::{Context, Flow, GO, Sink};
use crate::model::Technique;

pub(super) fn xy(at: &Context, sink: &mut Sink) -> Flow {
    pivots(at, sink, Technique::XyWing, 2)
}

pub(super) fn xyz(at: &Context, sink: &mut Sink) -> Flow {
    pivots(at, sink, Technique::XyzWing, 3)
}

fn pivots(at: &Context, sink: &mut Sink, technique: Technique, size: usize) -> Flow {
    let (position, pairs) = (at.position, at.position.cells_with(2));
    for stem in position.cells_with(size) {
        let (marks, near) = (position.marks(stem), pairs & stem.peers(position.layout()));
        if !near.with(stem).meets(at.changes.cells) {
            continue;
        }
        // A wing has one of the pivot's two digits, or two of its three.
        let mut wings = near.filter(|wing| (position.marks(wing) & marks).len() == size - 1);
        for first in wings {
            wings.remove(first);
            for second in wings {
                let (one, other) = (position.marks(first), position.marks(second));
                let Some(digit) = (one & other).only() else { continue };
                if marks.without(digit) == (one | other).without(digit) {
                    let petal = |cell: Cell| {
                        position.marks(cell).without(digit).iter().map(move |key| (key, Als::cell(position, cell)))
                    };
                    let mut petals: Vec<_> = petal(first).chain(petal(second)).collect();
                    petals.sort_by_key(|petal| petal.0);
                    sink.offer(Blossom::new(position, technique, stem, digit, petals))?;
                }
            }
        }
    }
    GO
}

pub(super) fn w(at: &Context, sink: &mut Sink) -> Flow {
    let layout = at.layout();
    let (position, mut pairs) = (at.position, at.position.cells_with(2));
    for first in pairs {
        pairs.remove(first);
        for second in (pairs - first.peers(layout)).filter(|cell| position.marks(cell) == position.marks(first)) {
            let Some([a, b]) = position.marks(first).pair() else { continue };
            for (x, z) in [(a, b), (b, a)] {
                if position.places(z).meets(first.peers(layout) & second.peers(layout)) {
                    bridge(position, sink, [first, second], x, z)?;
                }
            }
        }
    }
    GO
}

fn bridge(position: &Position, sink: &mut Sink, [first, second]: [Cell; 2], x: Digit, z: Digit) -> Flow {
    let layout = position.layout();
    for (house, near, far) in conjugates(position, x) {
        if near.sees(first, layout) && far.sees(second, layout) {
            let middle = Link::in_house(house, Node::at(near, x), Node::at(far, x));
            let links = vec![Link::in_cell(first, z, x), middle, Link::in_cell(second, x, z)];
            sink.offer(Chain::open(Technique::WWing, links))?;
        }
    }
    GO
}

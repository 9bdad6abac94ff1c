//! Two strong links on one digit, with an end of each in one house. Those ends cannot both be true,
//! so one of the far ends is, and whatever sees both far ends goes.

use super::chains::{Chain, Link, Node, conjugates};
use super::engine::grid::{Cell, CellSet, House, Layout, View};
use super::{Context, Flow, GO, Sink};
use crate::model::Technique;

pub(super) fn skyscraper(at: &Context, sink: &mut Sink) -> Flow {
    two_links(at, sink, Technique::Skyscraper, |first, second, [far, near, other_near, other_far], _| {
        let across = if first.view() == View::Row { View::Column } else { View::Row };
        let parallel = first.is_line() && first.view() == second.view();
        parallel && near.house(across) == other_near.house(across) && far.house(across) != other_far.house(across)
    })
}

pub(super) fn kite(at: &Context, sink: &mut Sink) -> Flow {
    two_links(at, sink, Technique::TwoStringKite, |first, second, [_, near, other_near, _], layout| {
        let crossed = first.view() == View::Row && second.view() == View::Column;
        crossed && near.home(View::Box, layout) == other_near.home(View::Box, layout)
    })
}

pub(super) fn turbot(at: &Context, sink: &mut Sink) -> Flow {
    two_links(at, sink, Technique::TurbotFish, |_, _, _, _| true)
}

fn two_links(
    at: &Context,
    sink: &mut Sink,
    technique: Technique,
    fits: fn(House, House, [Cell; 4], &Layout) -> bool,
) -> Flow {
    let layout = at.layout();
    for digit in at.doomed_digits() {
        let links = conjugates(at.position, digit);
        for &(first, far, near) in &links {
            for &(second, other_near, other_far) in
                links.iter().filter(|link| link.0 > first && near.sees(link.1, layout))
            {
                let cells = [far, near, other_near, other_far];
                if at.position.places(digit).meets(far.peers(layout) & other_far.peers(layout))
                    && CellSet::from_iter(cells).len() == 4
                    && fits(first, second, cells, at.layout())
                {
                    let [a, b, c, d] = cells.map(|cell| Node::at(cell, digit));
                    sink.offer(Chain::open(
                        technique,
                        vec![Link::in_house(first, a, b), Link::in_house(second, c, d)],
                    ))?;
                }
            }
        }
    }
    GO
}

/// One of the two strong links is a box whose places all lie in one row and one column.
pub(super) fn empty_rectangle(at: &Context, sink: &mut Sink) -> Flow {
    let layout = at.layout();
    for digit in at.doomed_digits() {
        for (line, far, near) in conjugates(at.position, digit).into_iter().filter(|link| link.0.is_line()) {
            let arm = near.house(if line.view() == View::Row { View::Column } else { View::Row });
            for block in
                at.layout().all_in(View::Box).iter().filter(|block| !block.cells(layout).meets(line.cells(layout)))
            {
                let places = at.position.places_in(block, digit);
                let (seen, rest) = (places & arm.cells(layout), places - arm.cells(layout));
                let Some(other_arm) = rest.shared_houses(layout).find(|house| house.view() == line.view()) else {
                    continue;
                };
                if !seen.is_empty()
                    && at.position.places_in(other_arm, digit).meets(far.peers(layout) - block.cells(layout))
                {
                    let pair = Link::in_house(line, Node::at(far, digit), Node::at(near, digit));
                    let corner = Link::in_house(block, Node { digit, cells: seen }, Node { digit, cells: rest });
                    sink.offer(Chain::open(Technique::EmptyRectangle, vec![pair, corner]))?;
                }
            }
        }
    }
    GO
}

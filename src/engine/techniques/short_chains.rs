//! The chains of three strong links that players name by where those lie: in a cell, or in a house.

use super::chains::{Bond, Chain, Link, Node, conjugates};
use super::engine::grid::{Candidate, CandidateSet, Constraint, Position};
use super::{Context, Flow, Sink};
use crate::model::Technique;

struct Found(Vec<Chain>);

pub(super) fn named(at: &Context, sink: &mut Sink, technique: Technique) -> Flow {
    let Found(all) = at.shared(|| Found(all(at.position)));
    all.iter().filter(|chain| chain.technique == technique).try_for_each(|chain| sink.offer(chain.clone()))
}

/// Those that remove something. Each starts at its cell, if it has one at an end.
fn all(position: &Position) -> Vec<Chain> {
    let links = strong_links(position);
    let ends = |link: &Link| [link.from, link.to].map(|node| Candidate::new(node.cells.lowest(), node.digit));
    let ends = Vec::from_iter(links.iter().map(ends));
    let rivals = |end: Candidate| end.rivals(position.layout()) & position.candidates();
    let rivals: Vec<[CandidateSet; 2]> = ends.iter().map(|ends| ends.map(rivals)).collect();
    let (mut chains, mut lasts) = (Vec::new(), Vec::new());
    for (middle, (&[near, far], [before, after])) in ends.iter().zip(&rivals).enumerate() {
        let is_apart = |link: usize| !ends[link].contains(&near) && !ends[link].contains(&far);
        lasts.clear();
        lasts.extend((0..links.len()).filter(|&last| after.contains(ends[last][0]) && is_apart(last)));
        for first in (0..links.len()).filter(|&first| before.contains(ends[first][1]) && is_apart(first)) {
            let removes = |&&last: &&usize| ends[first][0] != ends[last][1] && rivals[first][0].meets(&rivals[last][1]);
            for &last in lasts.iter().filter(removes) {
                let three = [first, middle, last].map(|link| links[link]);
                chains.extend(name(three).map(|technique| Chain::open(technique, three.into())));
            }
        }
    }
    chains
}

/// In both directions.
fn strong_links(position: &Position) -> Vec<Link> {
    let in_cells = position.cells_with(2).iter().filter_map(|cell| Some((cell, position.marks(cell).pair()?)));
    let in_houses = position.layout().digits().iter().flat_map(|digit| {
        let link = move |(house, from, to)| Link::in_house(house, Node::at(from, digit), Node::at(to, digit));
        conjugates(position, digit).into_iter().map(link)
    });
    in_cells
        .flat_map(|(cell, [a, b])| [Link::in_cell(cell, a, b), Link::in_cell(cell, b, a)])
        .chain(in_houses)
        .collect()
}

/// The other shapes are XY-wings, W-wings, chains of one digit, or these from their other end.
fn name(links @ [first, middle, last]: [Link; 3]) -> Option<Technique> {
    match links.map(|link| matches!(link.bond, Bond::Constraint(Constraint::Cell(_)))) {
        [true, false, false] if first.from.digit == last.to.digit => Some(Technique::MWing),
        [true, _, false] => Some(Technique::HWing),
        [false, true, false] => Some(Technique::SWing),
        [false, false, false] if first.to.digit != middle.to.digit || middle.to.digit != last.to.digit => {
            Some(Technique::LWing)
        }
        _ => None,
    }
}

//! The chains of three strong links that players name by where those lie: in a cell, or in a house.

use super::chains::{Bond, Chain, Link, Node, conjugates};
use super::engine::grid::{Candidate, Constraint, Position};
use super::matrix::{Matrix, Row};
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
    let rivals = Vec::from_iter(ends.iter().map(|&[_, far]| rivals(far)));
    // For each candidate, the links that end in a rival of it, and those that start in one.
    let [mut ending, mut starting] = [(); 2].map(|()| Matrix::new(Candidate::COUNT, links.len()));
    for (link, rivals) in rivals.iter().enumerate() {
        rivals.iter().for_each(|rival| {
            ending[rival.index()].set(link);
            starting[rival.index()].set(reversed(link));
        });
    }
    // For each link, those whose end shares a rival with its start.
    let mut allies = Matrix::new(links.len(), links.len());
    for (link, rivals) in rivals.iter().enumerate() {
        let own = &mut allies[reversed(link)];
        rivals.iter().for_each(|rival| own.add(&ending[rival.index()]));
    }
    let mut chains = Vec::new();
    for (middle, &[near, far]) in ends.iter().enumerate() {
        let is_apart = |link: usize| !ends[link].contains(&near) && !ends[link].contains(&far);
        ending[near.index()].each(|first| {
            starting[far.index()].each_in(&allies[first], |last| {
                if ends[first][0] != ends[last][1] && is_apart(first) && is_apart(last) {
                    let three = [first, middle, last].map(|link| links[link]);
                    chains.extend(name(three).map(|technique| Chain::open(technique, three.into())));
                }
            })
        });
    }
    chains
}

fn reversed(link: usize) -> usize {
    link ^ 1
}

/// Each is followed by its reverse.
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

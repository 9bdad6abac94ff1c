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
    let (layout, links) = (position.layout(), strong_links(position));
    let ends = |link: &Link| [link.from, link.to].map(|node| Candidate::new(node.cells.lowest(), node.digit));
    let links: Vec<_> = links.into_iter().map(|link| (link, ends(&link))).collect();
    let clash = |one: Candidate, other: Candidate| match one.cell == other.cell {
        true => one.digit != other.digit,
        false => one.digit == other.digit && one.cell.sees(other.cell, layout),
    };
    let mut chains = Vec::new();
    for &(middle, [near, far]) in &links {
        let is_apart = |own: &[Candidate; 2]| !own.contains(&near) && !own.contains(&far);
        let lasts: Vec<_> = links.iter().filter(|(_, own)| clash(far, own[0]) && is_apart(own)).collect();
        for &(first, [start, _]) in links.iter().filter(|(_, own)| clash(own[1], near) && is_apart(own)) {
            let seen: CandidateSet = start.rivals(layout) & position.candidates();
            for &&(last, [_, end]) in &lasts {
                let technique = name([first, middle, last]).filter(|_| start != end && seen.meets(&end.rivals(layout)));
                chains.extend(technique.map(|technique| Chain::open(technique, vec![first, middle, last])));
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

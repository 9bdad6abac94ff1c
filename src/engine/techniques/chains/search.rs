//! One breadth-first search for every kind of chain. All starts advance together, so shorter chains come first.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::engine::grid::{CandidateSet, CellSet, Position};
use super::engine::techniques::matrix::Row;
use super::engine::techniques::{Context, Flow, GO, Sink};
use super::graph::Graph;
use super::{Bond, Chain, Link, Reach};
use crate::model::Technique;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Closing {
    Open,
    Loops,
    /// Open, but a loop where the ends allow it.
    Either,
}

pub(super) struct Wanted {
    pub technique: Technique,
    /// In strong links.
    pub lengths: RangeInclusive<usize>,
    pub closing: Closing,
}

struct Walk {
    start: usize,
    goals: Vec<u64>,
    frontier: Vec<u64>,
    visited: Vec<u64>,
}

struct Hit {
    start: usize,
    end: usize,
    closes: bool,
    victims: CandidateSet,
}

pub(super) fn search(at: &Context, sink: &mut Sink, graph: &Graph, wanted: &Wanted) -> Flow {
    if !(0..graph.nodes.len()).any(|start| graph.ends[start].meets(&graph.allies[start])) {
        return GO;
    }
    let mut walks: Vec<_> = (0..graph.nodes.len()).filter_map(|start| wanted.walk(at, graph, start)).collect();
    let (mut offered, mut reached) = (HashSet::new(), graph.next.blank_row());
    let mut overlapping = Vec::new();
    let longest =
        wanted.technique.base_cost().longest_within(at.ceiling).filter(|_| wanted.technique != Technique::RemotePair);
    for length in 2..=longest.map_or(usize::MAX, |facts| facts / 2).min(*wanted.lengths.end()) {
        at.stop.poll()?;
        let mut hits = Vec::new();
        for walk in &mut walks {
            reached.fill(0);
            graph.next.spread(&walk.frontier, &mut reached);
            // A chain of one fixed length may reach a node that a shorter one reached too.
            if wanted.lengths.start() != wanted.lengths.end() {
                reached.strike(&walk.visited);
            }
            walk.visited.add(&reached);
            walk.frontier.copy_from_slice(&reached);
            reached.keep(&walk.goals);
            if wanted.lengths.contains(&length) {
                reached.each(|end| hits.push(wanted.hit(at.position, graph, walk.start, end)));
            }
        }
        let spread = |hit: &Hit| graph.nodes[hit.start].cells.len() + graph.nodes[hit.end].cells.len();
        hits.sort_by_cached_key(|hit| (spread(hit), Reverse(hit.victims.len()), !hit.closes));
        for hit in hits {
            let is_new = !hit.victims.is_empty() && !offered.contains(&(hit.victims, hit.closes));
            for chain in is_new.then(|| wanted.chains(graph, &hit, length, |_| true)).into_iter().flatten() {
                if wanted.technique == Technique::AlsXyWing && has_overlap(&chain.links) {
                    overlapping.push((hit.victims, chain));
                } else {
                    offered.insert((hit.victims, hit.closes));
                    sink.offer(chain)?;
                    break;
                }
            }
            if hit.closes && (at.all || hit.victims.is_empty()) {
                wanted
                    .chains(graph, &hit, length, |link| locks_something(at.position, link))
                    .try_for_each(|chain| sink.offer(chain))?;
            }
        }
        walks.retain(|walk| !walk.frontier.is_clear());
        if walks.is_empty() {
            break;
        }
    }
    // Sets that share cells are hard to tell apart, so they come last.
    overlapping.retain(|&(victims, _)| offered.insert((victims, false)));
    overlapping.into_iter().try_for_each(|(_, chain)| sink.offer(chain))
}

fn has_overlap(links: &[Link]) -> bool {
    let sets = || links.iter().filter_map(|link| if let Bond::Set(set) = link.bond { Some(set.cells) } else { None });
    sets().map(CellSet::len).sum::<usize>() > sets().collect::<CellSet>().len()
}

/// Whether a loop through this link removes something, whatever its other links are.
fn locks_something(position: &Position, link: &Link) -> bool {
    link.locked(position).any(|node| node.cells.common_peers(position.layout()).meets(position.places(node.digit)))
}

impl Wanted {
    fn walk(&self, at: &Context, graph: &Graph, start: usize) -> Option<Walk> {
        let mut goals = graph.allies[start].to_vec();
        if self.closing == Closing::Loops {
            goals.keep(&graph.weak[start]);
        }
        if self.closing != Closing::Open
            && graph.ends[start].meets(&graph.weak[start])
            && graph.links_from(start).any(|(link, _)| locks_something(at.position, &link))
        {
            goals.add(&graph.weak[start]);
        }
        let first = || graph.strong[start].to_vec();
        goals.meets(&graph.ends[start]).then(|| Walk { start, goals, frontier: first(), visited: first() })
    }

    fn hit(&self, position: &Position, graph: &Graph, start: usize, end: usize) -> Hit {
        let layout = position.layout();
        let victims = graph.nodes[start].rivals(layout) & graph.nodes[end].rivals(layout) & position.candidates();
        Hit { start, end, closes: self.closing != Closing::Open && graph.weak[start].has(end), victims }
    }

    /// A chain for each suitable first link.
    fn chains(
        &self,
        graph: &Graph,
        hit: &Hit,
        length: usize,
        suits: impl Fn(&Link) -> bool,
    ) -> impl Iterator<Item = Chain> {
        let reach = if hit.closes { Reach::Loop } else { Reach::Ends };
        let paths = graph.links_from(hit.start).filter(move |(link, _)| suits(link));
        paths
            .filter_map(move |first| graph.chain(first, hit.end, length))
            .filter(|links| self.technique != Technique::AlsXyWing || !returns_to_its_first_set(links))
            .map(move |links| Chain { technique: self.technique, links, reach })
    }
}

fn returns_to_its_first_set(links: &[Link]) -> bool {
    matches!(links, [Link { bond: Bond::Set(first), .. }, .., Link { bond: Bond::Set(last), .. }] if first == last)
}

//! The graph of strong and weak links over candidates, groups and almost locked sets.

use std::ops::Range;

use super::engine::grid::{Candidate, CellSet, Constraint, Digit, House, Position};
use super::engine::techniques::als::Als;
use super::engine::techniques::clues::Links;
use super::engine::techniques::matrix::{Matrix, Row};
use super::{Bond, Link, Node};

/// Collects strong links. Nodes and bonds that come first are preferred in a chain.
pub(super) struct Builder<'a> {
    position: &'a Position,
    /// Whether two digits of one cell are weakly linked, which lets a chain's ends differ in digit.
    mixed: bool,
    links: Option<&'a Links>,
    nodes: Vec<Node>,
    /// For each node, the cells that see it and hold its digit.
    seen: Vec<CellSet>,
    met: Vec<Met>,
    /// For each candidate, the place in `met` of the last node that starts with it, from 1.
    last_met: [u16; Candidate::COUNT],
    bundles: Vec<(Bond, Range<usize>)>,
    members: Vec<usize>,
}

/// A node that has been asked for.
struct Met {
    cells: CellSet,
    index: Option<usize>,
    /// As in `last_met`, the one before it.
    earlier: u16,
}

pub(super) struct Graph {
    pub nodes: Vec<Node>,
    /// Each bond with its nodes, of which any two are strongly linked.
    bundles: Vec<(Bond, Range<usize>)>,
    members: Vec<usize>,
    /// For each node, the bundles that have it.
    memberships: Matrix,
    pub strong: Matrix,
    pub weak: Matrix,
    /// From a true node, by a weak link and then a strong one, to the next true node.
    pub next: Matrix,
    /// For each node, those that rule out some candidate that it rules out too.
    pub allies: Matrix,
    /// For each node, all that a chain from it can end in.
    pub ends: Matrix,
}

impl<'a> Builder<'a> {
    pub fn new(position: &'a Position, mixed: bool) -> Self {
        let (nodes, seen, met, bundles, members) = Default::default();
        Self { position, mixed, links: None, nodes, seen, met, last_met: [0; Candidate::COUNT], bundles, members }
    }

    /// Adds the weak links that clues make between single candidates.
    pub fn linked(self, links: Option<&'a Links>) -> Self {
        Self { links, ..self }
    }

    pub fn cells(mut self, cells: CellSet) -> Self {
        for cell in cells {
            let nodes = self.position.marks(cell).iter().map(|digit| Node::at(cell, digit));
            self.bundle(Bond::Constraint(Constraint::Cell(cell)), nodes);
        }
        self
    }

    /// Digits with two places in a house.
    pub fn pairs(mut self, digits: impl IntoIterator<Item = Digit>) -> Self {
        for digit in digits {
            for house in self.position.layout().houses() {
                if let Some(cells) = self.position.places_in(house, digit).pair() {
                    self.bundle(
                        Bond::Constraint(Constraint::Digit(house, digit)),
                        cells.map(|cell| Node::at(cell, digit)),
                    );
                }
            }
        }
        self
    }

    /// Digits whose places in a house fall into two parts, each where it crosses another house.
    pub fn groups(mut self) -> Self {
        let layout = self.position.layout();
        for digit in Digit::ALL {
            for house in self.position.layout().houses() {
                let places = self.position.places_in(house, digit);
                if !(3..=6).contains(&places.len()) {
                    continue;
                }
                let crosses = |other: House| other != house && !(other.is_line() && house.is_line());
                for other in places.houses(layout).iter().filter(|other| crosses(*other)) {
                    let parts = [places & other.cells(layout), places - other.cells(layout)];
                    if parts[1].shared_houses(layout).any(&crosses) {
                        let nodes = parts.map(|cells| Node { digit, cells });
                        self.bundle(Bond::Constraint(Constraint::Digit(house, digit)), nodes);
                    }
                }
            }
        }
        self
    }

    pub fn sets<'s>(mut self, sets: impl IntoIterator<Item = &'s Als>) -> Self {
        let position = self.position;
        for set in sets {
            self.bundle(Bond::Set(*set), set.digits.iter().map(|digit| set.node(position, digit)));
        }
        self
    }

    fn bundle(&mut self, bond: Bond, nodes: impl IntoIterator<Item = Node>) {
        let start = self.members.len();
        for node in nodes {
            let index = self.index(node);
            self.members.extend(index);
        }
        self.bundles.push((bond, start..self.members.len()));
    }

    /// `None` for a node that rules nothing out, and so can be in no chain.
    fn index(&mut self, node: Node) -> Option<usize> {
        if let Some(index) = self.known(node) {
            return index;
        }
        let seen = node.cells.common_peers(self.position.layout()) & self.position.places(node.digit);
        let index = (!seen.is_empty() || self.mixed && !node.cells.has_many()).then_some(self.nodes.len());
        let last = &mut self.last_met[Candidate::new(node.cells.first()?, node.digit).index()];
        self.met.push(Met { cells: node.cells, index, earlier: *last });
        *last = self.met.len() as u16;
        if index.is_some() {
            self.nodes.push(node);
            self.seen.push(seen);
        }
        index
    }

    fn known(&self, node: Node) -> Option<Option<usize>> {
        let at = |place: u16| self.met.get(usize::from(place).checked_sub(1)?);
        let last = at(self.last_met[Candidate::new(node.cells.first()?, node.digit).index()]);
        std::iter::successors(last, |met| at(met.earlier)).find(|met| met.cells == node.cells).map(|met| met.index)
    }

    fn each_rival(&self, index: usize, mut visit: impl FnMut(Candidate)) {
        let Node { digit, cells } = self.nodes[index];
        self.seen[index].iter().for_each(|cell| visit(Candidate::new(cell, digit)));
        if let Some(cell) = cells.only().filter(|_| self.mixed) {
            self.position.marks(cell).without(digit).iter().for_each(|other| visit(Candidate::new(cell, other)));
        }
    }

    pub fn build(self) -> Graph {
        let count = self.nodes.len();
        let [mut strong, mut weak, mut next, mut allies, mut ends] = std::array::from_fn(|_| Matrix::new(count, count));
        let mut memberships = Matrix::new(count, self.bundles.len());
        for (bundle, (_, range)) in self.bundles.iter().enumerate() {
            let members = &self.members[range.clone()];
            for &from in members {
                memberships[from].set(bundle);
                members.iter().filter(|&&to| to != from).for_each(|&to| strong[from].set(to));
            }
        }
        let mut killers = Matrix::new(Candidate::COUNT, count);
        for index in 0..count {
            self.each_rival(index, |rival| killers[rival.index()].set(index));
        }
        for (index, node) in self.nodes.iter().enumerate() {
            weak[index].fill(u64::MAX);
            node.cells.iter().for_each(|cell| weak[index].keep(&killers[Candidate::new(cell, node.digit).index()]));
            if let Some((links, candidate)) = self.links.zip(node.candidate()) {
                links.0[candidate.index()]
                    .iter()
                    .filter_map(|other| self.known(other.into())?)
                    .for_each(|other| weak[index].set(other));
            }
            strong.spread(&weak[index], &mut next[index]);
            self.each_rival(index, |rival| allies[index].add(&killers[rival.index()]));
        }
        let closure = next.closure(count);
        (0..count).for_each(|index| closure.spread(&strong[index], &mut ends[index]));
        Graph {
            nodes: self.nodes,
            bundles: self.bundles,
            members: self.members,
            memberships,
            strong,
            weak,
            next,
            allies,
            ends,
        }
    }
}

impl Graph {
    /// The strong links that start at a node, with the nodes at which they end.
    pub fn links_from(&self, from: usize) -> impl Iterator<Item = (Link, usize)> {
        self.memberships[from].ones().flat_map(move |bundle| {
            let (bond, members) = (self.bundles[bundle].0, &self.members[self.bundles[bundle].1.clone()]);
            let link = move |&to: &usize| (Link { from: self.nodes[from], to: self.nodes[to], bond }, to);
            members.iter().filter(move |&&to| to != from).map(link)
        })
    }

    /// A chain of exactly `length` strong links that starts with the given one and ends at `end`.
    pub fn chain(&self, (first, second): (Link, usize), end: usize, length: usize) -> Option<Vec<Link>> {
        let mut waves = vec![self.next.blank_row(); length];
        waves[0].set(second);
        for wave in 1..length {
            let (done, rest) = waves.split_at_mut(wave);
            self.next.spread(&done[wave - 1], &mut rest[0]);
        }
        if !waves.pop()?.has(end) {
            return None;
        }
        let (mut links, mut at) = (Vec::new(), end);
        while let Some(wave) = waves.pop() {
            let (back, previous) =
                self.links_from(at).find_map(|(link, to)| Some((link, self.weak[to].first_in(&wave)?)))?;
            links.push(Link { from: back.to, to: back.from, ..back });
            at = previous;
        }
        links.push(first);
        links.reverse();
        Some(links)
    }
}

//! A position's live candidates, numbered densely, with the links between them in the SE scale's order.

use crate::grid::{Candidate, Cell, Constraint, Digit, Position};
use crate::techniques::Context;

/// No position has more live candidates.
pub(super) const MOST_IDS: usize = Cell::ALL.len() * Digit::ALL.len();
/// A candidate's rivals: the other digits of its cell, and its digit in the cell's twenty peers.
const MOST_RIVALS: usize = 8 + 20;

const _: () = assert!(MOST_IDS <= Tally::ONE as usize, "a tally keeps an id below its count");
const _: () = assert!((Digit::ALL.len() as u16) < Tally::SETTLED / Tally::ONE, "and its count below the flag");
const _: () = assert!(MOST_IDS * MOST_RIVALS <= u16::MAX as usize, "a node keeps where its rivals are in 16 bits");

/// A live candidate's number. They run by cell, then by digit.
pub(super) type Id = u16;

pub(super) struct Web {
    pub(super) position: Position,
    nodes: Vec<Node>,
    rivals: Vec<Id>,
    ids: [Id; MOST_IDS],
    members: [[Id; Digit::ALL.len()]; Constraint::COUNT],
    pub(super) tallies: [Tally; Constraint::COUNT],
}

struct Node {
    candidate: Candidate,
    /// Its cell, box, row and column, as indices of constraints.
    sets: [u16; 4],
    /// Where its rivals in the cell start, where those in its houses start, and where they end.
    rivals: [u16; 3],
}

/// How many candidates a set has left, and their numbers xor-ed together, which names the last one.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(u16);

impl Tally {
    const ONE: u16 = 1 << 10;
    const SETTLED: u16 = 1 << 15;

    fn with(self, id: Id) -> Self {
        Self((self.0 + Self::ONE) ^ id)
    }

    pub fn without(self, id: Id) -> Self {
        Self((self.0 - Self::ONE) ^ id)
    }

    /// A set whose truth is known has nothing more to give, so it is made to look full.
    pub fn settled(self) -> Self {
        Self(self.0 | Self::SETTLED)
    }

    pub fn count(self) -> usize {
        usize::from(self.0 / Self::ONE)
    }

    pub fn last(self) -> Id {
        self.0 % Self::ONE
    }
}

impl Context<'_> {
    pub(super) fn web(&self) -> &Web {
        self.shared(|| Web::new(self.position))
    }
}

impl Web {
    pub fn new(position: &Position) -> Self {
        let mut web = Self {
            position: *position,
            nodes: Vec::with_capacity(position.candidates().len()),
            rivals: Vec::new(),
            ids: [0; MOST_IDS],
            members: [[0; Digit::ALL.len()]; Constraint::COUNT],
            tallies: [Tally::default(); Constraint::COUNT],
        };
        for cell in position.open() {
            for digit in position.marks(cell) {
                let (candidate, id) = (Candidate::new(cell, digit), web.nodes.len() as Id);
                let sets = candidate.constraints().map(|set| set.index() as u16);
                for set in sets.map(usize::from) {
                    web.members[set][web.tallies[set].count()] = id;
                    web.tallies[set] = web.tallies[set].with(id);
                }
                web.ids[candidate.index()] = id;
                web.nodes.push(Node { candidate, sets, rivals: [0; 3] });
            }
        }
        web.link_rivals();
        web
    }

    fn link_rivals(&mut self) {
        let (mut rivals, mut end) = (vec![0; self.len() * MOST_RIVALS + 1], 0);
        for id in self.ids() {
            let (sets, mut starts) = (self.nodes[usize::from(id)].sets, [0; 4]);
            for (kind, set) in sets.into_iter().enumerate() {
                starts[kind] = end as u16;
                for &other in self.members(set) {
                    // A rival in the box is not listed again for the row or the column.
                    let is_new = if kind < 2 { other != id } else { self.nodes[usize::from(other)].sets[1] != sets[1] };
                    rivals[end] = other;
                    end += usize::from(is_new);
                }
            }
            self.nodes[usize::from(id)].rivals = [starts[0], starts[1], end as u16];
        }
        self.rivals = rivals;
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn ids(&self) -> std::ops::Range<Id> {
        0..self.len() as Id
    }

    pub(super) fn id(&self, candidate: Candidate) -> Id {
        self.ids[candidate.index()]
    }

    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.nodes[usize::from(id)].candidate
    }

    /// Its cell, if cell links are allowed, and then its box, row and column.
    pub(super) fn sets(&self, id: Id, cell_links: bool) -> &[u16] {
        &self.nodes[usize::from(id)].sets[usize::from(!cell_links)..]
    }

    pub(super) fn rivals(&self, id: Id, cell_links: bool) -> &[Id] {
        let bounds = self.nodes[usize::from(id)].rivals.map(usize::from);
        &self.rivals[bounds[usize::from(!cell_links)]..bounds[2]]
    }

    pub(super) fn members(&self, set: u16) -> &[Id] {
        &self.members[usize::from(set)][..self.tallies[usize::from(set)].count()]
    }

    /// The number of candidates in its cell.
    pub(super) fn cell_size(&self, id: Id) -> usize {
        self.members(self.sets(id, true)[0]).len()
    }

    /// The other candidate of a set that has two.
    pub(super) fn partner(&self, id: Id, set: u16) -> Option<Id> {
        let rest = self.tallies[usize::from(set)].without(id);
        (rest.count() == 1).then_some(rest.last())
    }
}

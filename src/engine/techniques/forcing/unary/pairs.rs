//! The candidates that share a cell, or a digit's places in a house, with just one other. All plain chains are made of
//! them. It is for classic Sudoku, as the SE scale is.

use super::engine::grid::{CLASSIC, Candidate, CandidateSet, Cell, Constraint, Digit, Position, bits};
use super::engine::techniques::forcing::web::{Id, MOST_IDS};
use crate::model::Technique;

pub(super) const NOBODY: Id = Id::MAX;
/// Whatever indices of candidates are xor-ed together, the result is less.
const INDICES: usize = MOST_IDS.next_power_of_two();
/// The cells, and each digit in each house.
pub(super) const SETS: usize = 81 + 27 * 9;

/// The links that a search follows. Of two steps that cost the same, that of the earlier sweep wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sweep {
    /// No cell links.
    X,
    /// Off gives on by cell links only.
    Y,
    Xy,
}

impl Sweep {
    pub fn cycle(self) -> Technique {
        match self {
            Self::X => Technique::XChain,
            Self::Y => Technique::XyChain,
            Self::Xy => Technique::AicLoop,
        }
    }

    /// The candidates that are off if this one is on.
    pub fn rivals(self, candidate: Candidate) -> CandidateSet {
        let in_houses = || CandidateSet::of_digit(candidate.digit, candidate.cell.peers(CLASSIC));
        if self == Self::X { in_houses() } else { candidate.rivals(CLASSIC) }
    }

    /// A bit for each kind of set in which off gives on.
    fn strong(self) -> u8 {
        match self {
            Self::X => 0b1110,
            Self::Y => 0b0001,
            Self::Xy => 0b1111,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub candidate: Candidate,
    /// Its cell, box, row and column.
    pub sets: [u16; 4],
    /// A bit for each of those that has just two candidates, and the other one.
    paired: u8,
    partners: [Id; 4],
}

impl Node {
    /// The candidates that are on if this one is off, each with the set that says so.
    pub fn partners(self, sweep: Sweep) -> impl Iterator<Item = (Id, u16)> {
        bits(self.paired & sweep.strong()).map(move |kind| (self.partners[kind], self.sets[kind]))
    }
}

pub(super) struct Pairs<'a> {
    pub position: &'a Position,
    /// Every live candidate: first those with a partner, then the rest, each by cell and then by digit.
    pub nodes: Vec<Node>,
    pub linked: usize,
    linked_candidates: CandidateSet,
    ids: [Id; INDICES],
}

impl<'a> Pairs<'a> {
    pub fn new(position: &'a Position) -> Self {
        // For each set, the number of its candidates, and their indices xor-ed together.
        let (mut tallies, mut all) = ([(0_u16, 0); SETS], Vec::with_capacity(position.candidates().len()));
        for cell in position.open() {
            let [block, row, column] = cell.homes(CLASSIC).map(|house| move |digit| Constraint::Digit(house, digit));
            for digit in position.marks(cell) {
                let candidate = Candidate::new(cell, digit);
                let sets =
                    [Constraint::Cell(cell), block(digit), row(digit), column(digit)].map(|set| set.index() as u16);
                for set in sets {
                    let (count, indices) = &mut tallies[usize::from(set)];
                    (*count, *indices) = (*count + 1, *indices ^ candidate.index() as u16);
                }
                all.push(Node { candidate, sets, paired: 0, partners: [NOBODY; 4] });
            }
        }
        for node in &mut all {
            let tallies = node.sets.map(|set| tallies[usize::from(set)]);
            node.paired = tallies.iter().rfold(0, |paired, &(count, _)| paired << 1 | u8::from(count == 2));
            node.partners = tallies.map(|(_, indices)| indices ^ node.candidate.index() as u16);
        }
        let linked = all.iter().filter(|node| node.paired != 0).count();
        let (mut nodes, mut ids, mut next) = (all.clone(), [NOBODY; INDICES], [0, linked]);
        for node in all {
            let id = &mut next[usize::from(node.paired == 0)];
            (nodes[*id], ids[node.candidate.index()]) = (node, *id as Id);
            *id += 1;
        }
        nodes[..linked].iter_mut().for_each(|node| node.partners = node.partners.map(|index| ids[usize::from(index)]));
        let linked_candidates = nodes[..linked].iter().map(|node| node.candidate).collect();
        Self { position, nodes, linked, linked_candidates, ids }
    }

    pub fn node(&self, id: Id) -> Node {
        self.nodes[usize::from(id)]
    }

    pub fn id(&self, candidate: Candidate) -> Id {
        self.ids[candidate.index()]
    }

    /// Those that have a partner, in the scale's order: in its cell, its box, its row and its column.
    pub fn each_rival(&self, id: Id, sweep: Sweep, mut visit: impl FnMut(Id)) {
        let Candidate { cell, digit } = self.node(id).candidate;
        let mut meet = |cell: Cell, digit: Digit| visit(self.id(Candidate::new(cell, digit)));
        if sweep != Sweep::X {
            let others = self.position.marks(cell).without(digit).iter();
            others.filter(|&other| self.linked_candidates[other].contains(cell)).for_each(|other| meet(cell, other));
        }
        let mut left = self.linked_candidates[digit].without(cell);
        for house in cell.homes(CLASSIC) {
            (left & house.cells(CLASSIC)).iter().for_each(|other| meet(other, digit));
            left -= house.cells(CLASSIC);
        }
    }
}

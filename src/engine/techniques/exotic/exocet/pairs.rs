//! The compatibility check. A digit that is true in the base takes a target, and so one S cell on each of the other two
//! cross-lines. Two digits can be the base's pair only if they can do that together, with different targets.
//!
//! If both then cross the base's own cross-line in one box, the third box of that stack has them under the base, in the
//! opposite order. Where they have only one line to share there, they make a unique rectangle with the base.

use super::engine::grid::{
    CLASSIC, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Fact, House, HouseSet, Position, Proof, View,
};
use super::engine::techniques::prover::{Case, Leap, Prover, live};
use super::junior::Exocet;

/// Two digits that are not both in the base.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Incompatible {
    pub exocet: Exocet,
    pub pair: [Digit; 2],
    /// Every way to lay both out along the cross-lines.
    pub layouts: Vec<Layout>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    /// For each digit: its cells on the base's own cross-line, on another, and in the band.
    pub cells: [[Cell; 3]; 2],
    /// The box in which they fail.
    pub block: House,
    /// The cells that they can take there, which make a rectangle with the base. None if there is no room for both.
    pub corners: CellSet,
}

impl Incompatible {
    /// Without `unique`, no rectangle counts against a pair.
    pub(in super::super) fn all(position: &Position, exocet: &Exocet, unique: bool) -> Vec<Self> {
        let live = live(position);
        let pairs = exocet.digits.iter().flat_map(|b| exocet.digits.before(b).iter().map(move |a| [a, b]));
        let check = |pair: [Digit; 2]| {
            let [first, second] = pair.map(|digit| ways(exocet, live[digit]));
            let both = first.iter().flat_map(|&a| second.iter().map(move |&b| [a, b]));
            let apart = both.filter(|[a, b]| a.iter().all(|cell| !b.contains(cell)));
            let failure =
                |cells| failure(position, &live, exocet, pair, cells).filter(|it| unique || it.corners.is_empty());
            Some(Self { exocet: *exocet, pair, layouts: apart.map(failure).collect::<Option<_>>()? })
        };
        pairs.filter_map(check).collect()
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::from_iter(self.pair)
    }

    /// What the layouts take to be gone.
    pub(in super::super) fn backdrop(&self, position: &Position) -> CandidateSet {
        let boxes: CellSet = self.layouts.iter().map(|layout| layout.block.cells(CLASSIC)).collect();
        let cells = self.exocet.cells() | self.exocet.s_cells() | boxes;
        self.exocet.conditions() | (CandidateSet::product(cells, self.digits()) - position.candidates())
    }

    /// Refutes facts that leave the base no other pair.
    pub(in super::super) fn contradict(&self, position: &Position, facts: &[Fact], proof: &mut Proof) {
        let boxes: HouseSet = self.layouts.iter().map(|layout| layout.block).collect();
        let houses = self.exocet.lines.into_iter().chain(boxes);
        let splits = self.exocet.splits().chain(houses.flat_map(|house| Constraint::digits(house, self.digits())));
        let leaps = |case: &Case| self.rectangle(case).into_iter().chain(self.exocet.counts(case)).collect();
        Prover { splits: splits.collect(), leaps }.contradict(position, facts.iter().copied(), proof);
    }

    fn rectangle(&self, case: &Case) -> Option<Leap> {
        let (base, filled) = (self.exocet.base_cells(), case.truths[self.pair[0]] | case.truths[self.pair[1]]);
        let corners = self.layouts.iter().map(|layout| layout.corners & filled).find(|corners| corners.is_pair())?;
        let is_whole =
            base.is_subset(filled) && corners.shared_houses(CLASSIC).any(|line| line.view() == self.exocet.along);
        is_whole.then(|| Leap::Swap((base | corners).iter().map(|cell| (cell, self.digits())).collect()))
    }
}

/// The ways in which a digit with these places can take the three cross-lines, one of them in a target.
fn ways(exocet: &Exocet, places: CellSet) -> Vec<[Cell; 3]> {
    let mut ways = Vec::new();
    for (target, line) in [(exocet.targets[0], exocet.lines[2]), (exocet.targets[1], exocet.lines[1])] {
        let on = |line: House| places & exocet.s_cells() & line.cells(CLASSIC);
        for own in on(exocet.lines[0]).filter(|_| places.contains(target)) {
            ways.extend((on(line) - own.peers(CLASSIC)).iter().map(|other| [own, other, target]));
        }
    }
    ways
}

fn failure(
    position: &Position,
    live: &CandidateSet,
    exocet: &Exocet,
    pair: [Digit; 2],
    cells: [[Cell; 3]; 2],
) -> Option<Layout> {
    let crossed = CellSet::from_iter([cells[0][0], cells[1][0], exocet.base[0]]).houses(CLASSIC);
    let block = ((exocet.lines[0].cells(CLASSIC).houses(CLASSIC) - crossed) & HouseSet::of_view(View::Box)).only()?;
    let mut corners = CellSet::EMPTY;
    for homes in [exocet.base, [exocet.base[1], exocet.base[0]]] {
        let room = |index: usize| {
            let (places, taken) = (live[pair[index]], CellSet::from_iter(cells[index]).with(homes[index]));
            if places.contains(homes[index]) {
                (places & block.cells(CLASSIC)) - taken.any_peers(CLASSIC)
            } else {
                CellSet::EMPTY
            }
        };
        let [first, second] = [room(0), room(1)];
        if !first.is_empty() && !second.is_empty() {
            (first | second).shared_houses(CLASSIC).find(|line| line.view() == exocet.along)?;
            corners |= first | second;
        }
    }
    corners.is_subset(position.open()).then_some(Layout { cells, block, corners })
}

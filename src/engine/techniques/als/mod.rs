//! An almost locked set is `n` cells of one house with `n + 1` digits between them. If it loses one
//! digit it is locked, and must hold every other.

mod blossom;
mod exclusion;
mod sue_de_coq;

use super::engine;
pub(super) use blossom::death_blossom;
pub(crate) use blossom::{Blossom, Petal};
use engine::{SIDE, WIDE};
pub(crate) use exclusion::Exclusion;
pub(super) use exclusion::{aligned_exclusion, aligned_pairs, aligned_triples};
pub(crate) use sue_de_coq::SueDeCoq;
pub(super) use sue_de_coq::sue_de_coq;

use super::Context;
use super::node::Node;
use engine::grid::{Cell, CellSet, Constraint, Digit, DigitSet, House, Layout, Position, Proof, View, bits};
use engine::techniques::Lock;

/// A wide board may have tens of thousands, and chains take the square of that in memory.
const MOST_SETS: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Als {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Als {
    /// A cell with two candidates, which is the smallest such set.
    pub fn cell(position: &Position, cell: Cell) -> Self {
        Self { house: cell.home(View::Box, position.layout()), cells: CellSet::of(cell), digits: position.marks(cell) }
    }

    /// The set's places for one of its digits.
    pub fn node(&self, position: &Position, digit: Digit) -> Node {
        Node { digit, cells: self.cells & position.places(digit) }
    }

    /// Once `lost` is gone from the set, `kept` holds, and so `target`, which sees all of it, does not.
    pub fn prove(&self, lost: Digit, kept: Node, target: Node, proof: &mut Proof, layout: &Layout) {
        let others = || Constraint::digits(self.house, self.digits.without(lost).without(kept.digit));
        if let Some(candidate) = kept.candidate() {
            if self.cells.has_many() {
                proof.count(Constraint::cells(self.cells - kept.cells), others());
            }
            return proof.last(Constraint::Cell(candidate.cell), candidate);
        }
        kept.prove_excludes(target, &Lock::new(Constraint::cells(self.cells), others()), proof, layout);
    }
}

impl Context<'_> {
    /// Every almost locked set, smallest first.
    pub(super) fn sets(&self) -> &[Als] {
        self.shared::<Vec<Als>>(|| all(self.position))
    }
}

fn all(position: &Position) -> Vec<Als> {
    let layout = position.layout();
    let mut sets: Vec<_> = position.cells_with(2).iter().map(|cell| Als::cell(position, cell)).collect();
    for house in position.layout().houses() {
        let open = house.cells(layout) & position.open();
        // A set in both a box and a line is listed once, with the box.
        let is_new = |cells: CellSet| cells.has_many() && cells.shared_houses(layout).next() == Some(house);
        each_group(position, open, 1, &mut |cells, digits, spare| {
            if spare == 1 && is_new(cells) {
                sets.push(Als { house, cells, digits });
            }
        });
    }
    sets.sort_by_key(|set| set.digits.len());
    if WIDE {
        sets.truncate(MOST_SETS);
    }
    sets
}

/// Visits each group of these cells that has from 1 to `most_spare` more digits than cells.
fn each_group(
    position: &Position,
    cells: CellSet,
    most_spare: usize,
    visit: &mut impl FnMut(CellSet, DigitSet, usize),
) {
    let mut members = [Cell::ALL[0]; SIDE];
    let count = members.iter_mut().zip(cells).map(|(member, cell)| *member = cell).count();
    let mut unions = [DigitSet::EMPTY; 1 << SIDE];
    for group in 1..1_usize << count {
        unions[group] = unions[group & (group - 1)] | position.marks(members[group.trailing_zeros() as usize]);
        let spare = unions[group].len().wrapping_sub(DigitSet::from_bits(group as u16).len());
        if (1..=most_spare).contains(&spare) {
            visit(bits(group as u64).map(|index| members[index]).collect(), unions[group], spare);
        }
    }
}

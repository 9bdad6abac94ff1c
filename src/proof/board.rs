//! The checker's own reading of the rules, so that a fault in the solver's tables cannot hide here too.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::engine::grid::{
    Candidate, CandidateSet, Cell, CellSet, ClueKind, Constraint, Description, Diagonal, Digit, DigitSet, House,
    HouseKind, Rules,
};
use crate::language::{Message, msg};

#[derive(Clone)]
pub(super) struct Board {
    pub is_classic: bool,
    pub cells: CellSet,
    pub digits: DigitSet,
    /// Empty for those that the rules do not have.
    pub houses: [CellSet; House::ALL.len()],
    pub peers: [CellSet; 81],
}

impl Board {
    pub fn of(rules: &Rules) -> Cow<'static, Self> {
        static CLASSIC: LazyLock<Board> = LazyLock::new(|| Board::new(&Description::CLASSIC));
        if rules.is_classic() { Cow::Borrowed(&CLASSIC) } else { Cow::Owned(Self::new(rules.description())) }
    }

    fn new(rules: &Description) -> Self {
        let cells = CellSet::ALL.filter(|cell| usize::from(cell.row().max(cell.col())) <= rules.size);
        let (mut houses, mut peers) = ([CellSet::EMPTY; House::ALL.len()], [CellSet::EMPTY; 81]);
        for cell in cells {
            each_house(rules, cell, |kind, index| houses[House::new(kind, index).index()].insert(cell));
        }
        let groups = rules.clues.iter().filter(|clue| matches!(clue.kind, ClueKind::Cage | ClueKind::Renban));
        for group in houses.into_iter().chain(groups.map(|clue| clue.cells.iter().copied().collect())) {
            group.iter().for_each(|cell| peers[cell.index()] |= group.without(cell));
        }
        for clue in &rules.clues {
            let moves: &[[i8; 2]] = match clue.kind {
                ClueKind::AntiKnight => &[[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]],
                // The king's other moves stay in a row or a column.
                ClueKind::AntiKing => &[[1, 1], [1, -1], [-1, 1], [-1, -1]],
                _ => continue,
            };
            for cell in cells {
                let to = |&[down, right]: &[i8; 2]| {
                    Cell::new(cell.row().checked_add_signed(down)?, cell.col().checked_add_signed(right)?)
                };
                peers[cell.index()] |= cells & moves.iter().filter_map(to).collect();
            }
        }
        let digits = Digit::ALL[..rules.size].iter().copied().collect();
        Self { is_classic: *rules == Description::CLASSIC, cells, digits, houses, peers }
    }

    pub fn members(&self, set: Constraint) -> Result<CandidateSet, Message> {
        let members = match set {
            Constraint::Cell(cell) => CandidateSet::product(CellSet::of(cell) & self.cells, self.digits),
            Constraint::Digit(house, digit) => {
                CandidateSet::product(self.houses[house.index()], DigitSet::of(digit) & self.digits)
            }
        };
        if members.is_empty() { Err(msg!("line-unknown-set")) } else { Ok(members) }
    }

    /// The candidates that are false if this one is true.
    pub fn rivals(&self, Candidate { cell, digit }: Candidate) -> CandidateSet {
        let mut rivals = CandidateSet::product(CellSet::of(cell), self.digits);
        rivals[digit] = self.peers[cell.index()];
        rivals
    }
}

/// Visits the kind and the index of each house that a cell is in.
fn each_house(Description { size, regions, clues }: &Description, cell: Cell, mut visit: impl FnMut(HouseKind, usize)) {
    let (row, col, height) = (cell.index() / 9, cell.index() % 9, if *size == 9 { 3 } else { 2 });
    let width = size / height;
    visit(HouseKind::Row, row);
    visit(HouseKind::Column, col);
    match regions.as_ref().and_then(|regions| regions.0.iter().position(|region| region.contains(cell))) {
        Some(region) => visit(HouseKind::Region, region),
        None => visit(HouseKind::Box, row / height * height + col / width),
    }
    let mut cages = 0;
    for clue in clues {
        match clue.kind {
            ClueKind::Diagonals => {
                let sides = [(Diagonal::Main, row == col), (Diagonal::Anti, row + col + 1 == *size)].into_iter();
                let on = sides.filter(|&(side, is_on)| is_on && clue.which.is_none_or(|which| which == side));
                on.for_each(|(side, _)| visit(HouseKind::Diagonal, side as usize));
            }
            ClueKind::Windows => {
                let band = |line: usize| if line.is_multiple_of(4) { 2 } else { line / 4 };
                visit(HouseKind::Window, [[0, 1, 7], [2, 3, 8], [5, 6, 4]][band(row)][band(col)]);
            }
            ClueKind::DisjointGroups => visit(HouseKind::Group, row % height * width + col % width),
            ClueKind::Cage if clue.cells.len() == *size => {
                if clue.cells.contains(&cell) {
                    visit(HouseKind::Extra, cages);
                }
                cages += 1;
            }
            _ => {}
        }
    }
}

//! The checker's own reading of the rules, so that a fault in the solver's tables cannot hide here too.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::language::{Message, msg};
use crate::model::{
    Candidate, Cell, Cells, Clue, Constraint, Description, Digits, House, HouseKind, Marks, Rules, WIDEST, Which,
    box_shape,
};

#[derive(Clone)]
pub(crate) struct Board {
    pub(super) rules: Rules,
    pub(super) cells: Cells,
    pub(super) digits: Digits,
    /// By kind and index. Those that the rules do not have are empty.
    pub(super) houses: [[Cells; HouseKind::MOST_EXTRA]; HouseKind::ALL.len()],
    pub(super) peers: Vec<Cells>,
}

impl Board {
    pub fn of(rules: &Rules) -> Cow<'static, Self> {
        static CLASSIC: LazyLock<Board> = LazyLock::new(|| Board::new(&Rules::CLASSIC));
        if rules.is_classic() { Cow::Borrowed(&CLASSIC) } else { Cow::Owned(Self::new(rules)) }
    }

    fn new(rules: &Rules) -> Self {
        let (stated, size) = (rules.description(), rules.size());
        let cells: Cells = (0..size * size).map(|place| Cell::at(place, size)).collect();
        let mut houses = [[Cells::EMPTY; HouseKind::MOST_EXTRA]; HouseKind::ALL.len()];
        let mut peers = vec![Cells::EMPTY; WIDEST * WIDEST];
        for cell in cells.iter() {
            each_house(stated, cell, |kind, index| houses[kind as usize][index].insert(cell));
        }
        let groups =
            stated.clues.iter().filter(|clue| matches!(clue, Clue::Cage(..) | Clue::Renban(_) | Clue::Nabner(_)));
        for group in houses.into_iter().flatten().chain(groups.map(Clue::area)) {
            group.iter().for_each(|cell| peers[cell.slot()] |= group.without(cell));
        }
        for clue in &stated.clues {
            let moves: &[[i8; 2]] = match clue {
                Clue::AntiKnight => &[[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]],
                // The king's other moves stay in a row or a column.
                Clue::AntiKing => &[[1, 1], [1, -1], [-1, 1], [-1, -1]],
                _ => continue,
            };
            for cell in cells.iter() {
                let to = |&[down, right]: &[i8; 2]| {
                    Cell::new(cell.row().checked_add_signed(down)?, cell.col().checked_add_signed(right)?)
                };
                peers[cell.slot()] |= cells & moves.iter().filter_map(to).collect();
            }
        }
        Self { rules: rules.clone(), cells, digits: Digits::up_to(size), houses, peers }
    }

    pub(super) fn sees(&self, one: Cell, other: Cell) -> bool {
        self.peers[one.slot()].contains(other)
    }

    pub(super) fn house(&self, house: House) -> Cells {
        self.houses[house.kind as usize].get(usize::from(house.index)).copied().unwrap_or_default()
    }

    pub(super) fn members(&self, set: Constraint) -> Result<Marks, Message> {
        let (cells, digits) = match set {
            Constraint::Cell(cell) => (Cells::of(cell) & self.cells, self.digits),
            Constraint::Digit(house, digit) => (self.house(house), Digits::of(digit) & self.digits),
        };
        if cells.is_empty() || digits.is_empty() {
            Err(msg!("line-unknown-set"))
        } else {
            Ok(Marks::product(cells, digits))
        }
    }

    /// Adds the candidates that are false if this one is true.
    pub(super) fn add_rivals(&self, Candidate { cell, digit }: Candidate, falsehoods: &mut Marks) {
        falsehoods[cell] |= self.digits.without(digit);
        self.peers[cell.slot()].iter().for_each(|peer| falsehoods[peer].insert(digit));
    }
}

/// Visits the kind and the index of each house that a cell is in.
fn each_house(
    Description { size, regions, clues, .. }: &Description,
    cell: Cell,
    mut visit: impl FnMut(HouseKind, usize),
) {
    let [row, col] = [cell.row(), cell.col()].map(|line| usize::from(line) - 1);
    let [height, width] = box_shape(*size).unwrap_or([1, *size]);
    visit(HouseKind::Row, row);
    visit(HouseKind::Column, col);
    match regions.as_ref().and_then(|regions| regions.0.iter().position(|region| region.contains(cell))) {
        Some(region) => visit(HouseKind::Region, region),
        None => visit(HouseKind::Box, row / height * height + col / width),
    }
    let mut cages = 0;
    for clue in clues {
        match clue {
            Clue::Diagonals(which) => {
                let sides = [(Which::Main, row == col), (Which::Anti, row + col + 1 == *size)].into_iter();
                let on = sides.filter(|&(side, is_on)| is_on && which.is_none_or(|which| which == side));
                on.for_each(|(side, _)| visit(HouseKind::Diagonal, side as usize));
            }
            Clue::Windows => {
                let band = |line: usize| if line.is_multiple_of(4) { 2 } else { line / 4 };
                visit(HouseKind::Window, [[0, 1, 7], [2, 3, 8], [5, 6, 4]][band(row)][band(col)]);
            }
            Clue::DisjointGroups => visit(HouseKind::Group, row % height * width + col % width),
            Clue::Cage(cells, _) if cells.len() == *size => {
                if cells.contains(&cell) {
                    visit(HouseKind::Extra, cages);
                }
                cages += 1;
            }
            _ => {}
        }
    }
}

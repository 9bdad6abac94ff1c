//! A clue, and what can be said of it from its shape.

mod faults;
mod fields;
mod kinds;
mod names;

pub(crate) use fields::{Groups, Which};
pub(crate) use kinds::{Clue, ClueKind, Stated};

use super::{Cell, Cells, board};
use crate::language::Message;

impl Clue {
    /// The sum of each stretch of a ten-line that states none.
    pub const TEN: u32 = 10;

    pub fn cells(&self) -> &[Cell] {
        use Clue::*;
        match self {
            Diagonals(_) | Windows | DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllDots(_)
            | AllXv(_) => &[],
            Odd(cells)
            | Even(cells)
            | Cage(cells, _)
            | Sum(cells, _)
            | Circles(cells)
            | Indexer(cells, _)
            | Table(cells, _) => cells,
            LittleKiller(ray, _) | Sandwich(ray, _) | XSum(ray, _) | Skyscraper(ray, _) | NumberedRoom(ray, _) => ray,
            Thermo(line)
            | Arrow(line, _)
            | Whisper(line, _)
            | Renban(line)
            | Palindrome(line)
            | Between(line)
            | RegionSum(line)
            | SlowThermo(line)
            | DoubleArrow(line)
            | Zipper(line)
            | TenLine(line, _)
            | Entropic(line)
            | Modular(line)
            | ParityLine(line)
            | Nabner(line) => line,
            Greater(pair)
            | WhiteDot(pair)
            | BlackDot(pair)
            | X(pair)
            | V(pair)
            | Difference(pair, _)
            | Ratio(pair, _) => pair,
            Quadruple(cells, _) => cells,
            EqualSums(groups) => groups.cells(),
        }
    }

    pub fn area(&self) -> Cells {
        self.cells().iter().copied().collect()
    }

    /// The sum that is written on it.
    pub fn sum(&self) -> Option<u32> {
        match *self {
            Self::Cage(_, sum) => sum,
            Self::LittleKiller(_, sum) | Self::Sandwich(_, sum) | Self::Sum(_, sum) | Self::XSum(_, sum) => Some(sum),
            _ => None,
        }
    }

    /// The number that stands for it in the margin.
    pub fn in_margin(&self) -> Option<u32> {
        use Clue::*;
        match *self {
            LittleKiller(_, number)
            | Sandwich(_, number)
            | XSum(_, number)
            | Skyscraper(_, number)
            | NumberedRoom(_, number) => Some(number),
            _ => None,
        }
    }

    /// How a line without fields of its own is made, if the kind is such a one.
    pub fn line(kind: ClueKind) -> Option<fn(Vec<Cell>) -> Self> {
        use ClueKind::*;
        Some(match kind {
            Thermo => Self::Thermo,
            Arrow => |line| Self::Arrow(line, None),
            Whisper => |line| Self::Whisper(line, None),
            Renban => Self::Renban,
            Palindrome => Self::Palindrome,
            Between => Self::Between,
            RegionSum => Self::RegionSum,
            SlowThermo => Self::SlowThermo,
            DoubleArrow => Self::DoubleArrow,
            Zipper => Self::Zipper,
            TenLine => |line| Self::TenLine(line, None),
            Entropic => Self::Entropic,
            Modular => Self::Modular,
            ParityLine => Self::ParityLine,
            Nabner => Self::Nabner,
            _ => return None,
        })
    }

    /// The same clue without a field that only says what is usual.
    pub fn plainest(self, size: usize) -> Self {
        match self {
            Self::Whisper(line, Some(gap)) if gap as usize == size.div_ceil(2) => Self::Whisper(line, None),
            Self::Arrow(line, Some(1)) => Self::Arrow(line, None),
            Self::TenLine(line, Some(Self::TEN)) => Self::TenLine(line, None),
            Self::Difference(pair, 1) => Self::WhiteDot(pair),
            Self::Ratio(pair, 2) => Self::BlackDot(pair),
            clue => clue,
        }
    }

    /// Its name, whose attributes say what this one demands, and what any of its kind does.
    pub fn name(&self, size: usize) -> Message {
        self.stated().name(size)
    }

    pub fn is_named_by_all_cells(&self) -> bool {
        use Clue::*;
        matches!(self, Greater(_) | WhiteDot(_) | BlackDot(_) | X(_) | V(_) | Difference(..) | Ratio(..))
    }

    /// Whether its cells all see each other.
    pub fn parts_its_cells(&self) -> bool {
        matches!(self, Self::Cage(..) | Self::Renban(_) | Self::Nabner(_))
    }

    /// Whether it is a cage that holds every digit.
    pub fn is_house(&self, size: usize) -> bool {
        matches!(self, Self::Cage(cells, _) if cells.len() == size)
    }

    /// If its cells cross the board in a straight line, the row and the column in the margin from which they start, and
    /// their way from there.
    pub fn outside(&self, size: usize) -> Option<([i8; 2], [i8; 2])> {
        let place = |cell: &Cell| [cell.row() as i8, cell.col() as i8];
        let [row, col] = place(self.cells().first()?);
        let corner = [if row == 1 { -1 } else { 1 }, if col == 1 { 1 } else { -1 }];
        let way @ [down, right] =
            self.cells().get(1).map(place).map_or(corner, |[next_row, next_col]| [next_row - row, next_col - col]);
        let onward =
            |cell: Cell, sign: i8| cell.moved(sign * down, sign * right).filter(|&next| board(size).contains(next));
        let is_whole =
            std::iter::successors(Some(self.cells()[0]), |&cell| onward(cell, 1)).eq(self.cells().iter().copied());
        (is_whole && down.abs().max(right.abs()) == 1 && onward(self.cells()[0], -1).is_none())
            .then_some(([row - down, col - right], way))
    }
}

impl ClueKind {
    /// The clue of this kind, if it holds for the whole board and so needs no fields.
    pub fn global(self) -> Option<Clue> {
        Stated::from(self).read().ok().filter(|clue| clue.fault(9).is_none())
    }
}

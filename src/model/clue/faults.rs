//! The shapes that each kind of clue may have.

use super::fields::wrong_count;
use super::{Clue, Which};
use crate::language::{Arg, Message, msg};
use crate::model::{Cell, board};

/// No more cells are added up at once.
const LONGEST_SUM: usize = 14;
const LONGEST_ARROW: usize = 20;
const MOST_GROUPS: usize = 40;
const MOST_ALLOWED: usize = 5000;

impl Clue {
    /// Why its fields make no sense on a board of this size, as the end of a sentence.
    pub fn fault(&self, size: usize) -> Option<Message> {
        use Clue::*;
        let (cells, count, long) = (self.cells(), self.cells().len(), size.max(9));
        let (counts, may_return) = match self {
            Diagonals(_) | Windows | DisjointGroups | AntiKnight | AntiKing | NonConsecutive | AllDots(_)
            | AllXv(_) => (0..=0, false),
            Greater(_) | WhiteDot(_) | BlackDot(_) | X(_) | V(_) | Difference(..) | Ratio(..) | Quadruple(..) => {
                (count..=count, false)
            }
            Cage(..) | Renban(_) | Nabner(_) => (1..=size, false),
            Odd(_) | Even(_) | Circles(_) | Indexer(..) => (1..=long * long, false),
            Thermo(_) => (2..=long, false),
            SlowThermo(_) => (2..=long * long, false),
            LittleKiller(..) => (1..=long, false),
            Sandwich(..) | XSum(..) | Skyscraper(..) | NumberedRoom(..) => (4..=long, false),
            Sum(..) | Table(..) => (1..=LONGEST_SUM, false),
            Arrow(_, None | Some(1)) => (2..=long + 1, true),
            Arrow(_, Some(pill)) => ((*pill).min(3) as usize + 1..=LONGEST_ARROW, true),
            DoubleArrow(_) => (3..=LONGEST_SUM + 2, true),
            Whisper(..) | Palindrome(_) | RegionSum(_) | TenLine(..) | Entropic(_) | Modular(_) | ParityLine(_) => {
                (2..=long * long, true)
            }
            Between(_) | Zipper(_) => (3..=long * long, true),
            EqualSums(_) => (2..=MOST_GROUPS * LONGEST_SUM, true),
        };
        let returns_to = || (1..count).find(|&index| cells[..index].contains(&cells[index])).map(|index| cells[index]);
        Some(if !counts.contains(&count) {
            wrong_count(count, *counts.start(), *counts.end())
        } else if let Some(outside) = (self.area() - board(size)).first() {
            msg!("clue-off-board", outside, size)
        } else if let Some(twice) = returns_to().filter(|_| !may_return) {
            msg!("clue-cell-twice", twice)
        } else if self.sum().is_some_and(|sum| sum as usize > size * count) {
            self.unfillable()
        } else {
            self.field_fault(size).or_else(|| self.shape_fault(size))?
        })
    }

    fn field_fault(&self, size: usize) -> Option<Message> {
        use Clue::*;
        let within = |field: &'static str, value: u32, most: usize| {
            (!(1..=most).contains(&(value as usize))).then(|| msg!("clue-field-range", field, most))
        };
        let among = |which: Which, known: &[Which]| {
            let known =
                (!known.contains(&which)).then(|| Arg::list(known.iter().map(|own| format!("`{}`", own.id()))))?;
            Some(msg!("clue-needs-which", known))
        };
        let are_digits = |digits: &[u32]| digits.iter().all(|&digit| (1..=size).contains(&(digit as usize)));
        match *self {
            Diagonals(which) => among(which?, &[Which::Main, Which::Anti]),
            AllDots(which) => among(which?, &[Which::White, Which::Black]),
            AllXv(which) => among(which?, &[Which::X, Which::V]),
            Indexer(_, which) => among(which?, &[Which::Row]),
            Arrow(_, pill) => within("pill", pill?, 3),
            Whisper(_, gap) => within("gap", gap?, size - 1),
            TenLine(_, sum) => within("sum", sum?, 45),
            Difference(_, value) => within("value", value, size - 1),
            Ratio(_, value) | Skyscraper(_, value) | NumberedRoom(_, value) => within("value", value, size),
            Quadruple(_, ref digits) => {
                (!(1..=4).contains(&digits.len()) || !are_digits(digits)).then(|| msg!("clue-needs-digits", size))
            }
            Table(ref cells, ref allowed) => {
                let fits = |digits: &Vec<u32>| digits.len() == cells.len() && are_digits(digits);
                (!(1..=MOST_ALLOWED).contains(&allowed.len()) || !allowed.iter().all(fits))
                    .then(|| msg!("clue-needs-allowed", most = MOST_ALLOWED, size))
            }
            _ => None,
        }
    }

    fn shape_fault(&self, size: usize) -> Option<Message> {
        use Clue::*;
        match self {
            Windows => (size != 9).then(|| msg!("clue-needs-nine")),
            Entropic(_) if !size.is_multiple_of(3) => Some(msg!("clue-needs-thirds")),
            Arrow(line, pill) => {
                let (circle, shaft) = line.split_at(pill.unwrap_or(1) as usize);
                circle.iter().any(|cell| shaft.contains(cell)).then(|| msg!("clue-circle-on-shaft"))
            }
            Whisper(line, _) | Entropic(line) | Modular(line) | ParityLine(line) | TenLine(line, _) => {
                Some(msg!("clue-beside-itself", cell = line.windows(2).find(|pair| pair[0] == pair[1])?[0]))
            }
            Sandwich(cells, _) | XSum(cells, _) | Skyscraper(cells, _) | NumberedRoom(cells, _) => {
                let is_along = |line: fn(Cell) -> u8| cells.iter().all(|&cell| line(cell) == line(cells[0]));
                let is_whole = cells.len() == size && (cells.is_sorted() || cells.iter().rev().is_sorted());
                (!is_whole || !is_along(Cell::row) && !is_along(Cell::col)).then(|| msg!("clue-needs-line"))
            }
            EqualSums(groups) => {
                let fits = (2..=MOST_GROUPS).contains(&groups.iter().count())
                    && groups.iter().all(|group| (1..=LONGEST_SUM).contains(&group.len()));
                (!fits).then(|| msg!("clue-needs-groups", most = MOST_GROUPS, longest = LONGEST_SUM))
            }
            _ => None,
        }
    }

    /// The fault of a clue that no digits can fill.
    pub fn unfillable(&self) -> Message {
        self.sum().map_or_else(|| msg!("clue-unfillable"), |sum| msg!("clue-cannot-make", sum = sum as usize))
    }
}

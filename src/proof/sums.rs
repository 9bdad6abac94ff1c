//! The sum rule: adding and subtracting houses and clues leaves an equation.

use std::iter::repeat;
use std::ops::RangeInclusive;

use super::board::Board;
use super::clues::stretches;
use super::reading::{Reading, VALUE_BITS};
use crate::language::{Message, msg};
use crate::model::{Cell, Cells, Clue, Digits, Sum, Term, WIDEST};

const MAX_TERMS: usize = 500;

/// A multiple of each cell, and the total that they make.
pub(super) struct Equation {
    weights: [i32; WIDEST * WIDEST],
    pub total: i32,
}

/// What a digit is worth: itself, or 1 if it is among some that are counted.
#[derive(Clone, Copy)]
pub(super) struct Worth(pub Option<Digits>);

impl Worth {
    fn of(self, value: u32) -> i32 {
        self.0.map_or(value as i32, |counted| i32::from(counted.mask() >> (value - 1) & 1))
    }
}

impl Equation {
    /// Only houses say how often a digit comes.
    pub fn new([add, subtract]: [&[Term]; 2], worth: Worth, board: &Board) -> Result<Self, Message> {
        if add.len() + subtract.len() > MAX_TERMS {
            return Err(msg!("line-sum-size"));
        }
        let mut equation = Self { weights: [0; WIDEST * WIDEST], total: 0 };
        for (term, sign) in add.iter().zip(repeat(1)).chain(subtract.iter().zip(repeat(-1))) {
            let known = term.equation(board).filter(|_| worth.0.is_none() || matches!(term, Term::House(_)));
            let ([plus, minus], sum) = known.ok_or(msg!("line-unknown-sum"))?;
            plus.iter().for_each(|cell| equation.weights[cell.slot()] += sign);
            minus.iter().for_each(|cell| equation.weights[cell.slot()] -= sign);
            equation.total += sign * worth.0.map_or(sum as i32, |counted| counted.len() as i32);
        }
        Ok(equation)
    }

    /// Checks that these groups, each with its multiple, are its left side.
    pub fn check_groups(mut self, groups: &[(&[Cell], i32)], board: &Board) -> Result<(), Message> {
        if !(1..=board.cells.len().max(81)).contains(&groups.iter().map(|(group, _)| group.len()).sum()) {
            return Err(msg!("line-sum-size"));
        }
        for &(group, times) in groups {
            for (at, &cell) in group.iter().enumerate() {
                let earlier: Cells = group[..at].iter().copied().collect();
                if !board.cells.contains(cell) || !earlier.is_subset(board.peers[cell.slot()]) {
                    return Err(msg!("line-group"));
                }
                self.weights[cell.slot()] -= times;
            }
        }
        if self.weights == [0; WIDEST * WIDEST] { Ok(()) } else { Err(msg!("line-equation")) }
    }
}

/// The machine that adds up groups with their signs. It knows the total so far, and the values of the present group.
pub(super) fn tally(groups: &[(&[Cell], i32)], worth: Worth, ends_well: RangeInclusive<i32>) -> Reading<'static> {
    let cells: Vec<_> = groups.iter().flat_map(|(group, _)| group.iter().copied()).collect();
    let places: Vec<_> =
        groups.iter().flat_map(|&(group, sign)| (1..=group.len()).map(move |at| (sign, at == group.len()))).collect();
    Reading::new(&cells, move |state, place, value| {
        let (sign, ends_group) = places[place];
        let made = (state as i32 >> VALUE_BITS) + sign * worth.of(value);
        let used = if ends_group { 0 } else { (state % (1 << VALUE_BITS)) | 1 << value };
        (state >> value & 1 == 0 && (place + 1 < places.len() || ends_well.contains(&made)))
            .then_some((made << VALUE_BITS) as u32 | used)
    })
}

impl Sum {
    /// Checks that the equation follows.
    pub(super) fn reading(&self, board: &Board) -> Result<Reading<'static>, Message> {
        let signed = self.plus.iter().zip(repeat(1)).chain(self.minus.iter().zip(repeat(-1)));
        let groups: Vec<_> = signed.map(|(group, sign)| (&group[..], sign)).collect();
        let equation = Equation::new([&self.add, &self.subtract], Worth(None), board)?;
        let total = equation.total;
        equation.check_groups(&groups, board)?;
        if total == self.total { Ok(tally(&groups, Worth(None), total..=total)) } else { Err(msg!("line-equation")) }
    }
}

impl Term {
    /// The cells that are added and subtracted, and what they make.
    fn equation(self, board: &Board) -> Option<([Vec<Cell>; 2], u32)> {
        let clue = |number: usize| board.rules.clues().get(number.checked_sub(1)?);
        match self {
            Self::House(house) => {
                let cells = Some(board.house(house)).filter(|cells| !cells.is_empty())?;
                Some(([cells.iter().collect(), Vec::new()], (1..=board.rules.size() as u32).sum()))
            }
            Self::Clue(number) => {
                let (cells, sum) = match clue(number)? {
                    Clue::Arrow(line, None | Some(1)) => return Some(([line[1..].to_vec(), vec![line[0]]], 0)),
                    Clue::DoubleArrow(line) => {
                        let last = line.len() - 1;
                        return Some(([line[1..last].to_vec(), vec![line[0], line[last]]], 0));
                    }
                    Clue::Cage(cells, Some(sum)) | Clue::LittleKiller(cells, sum) | Clue::Sum(cells, sum) => {
                        (cells.clone(), *sum)
                    }
                    Clue::X(pair) => (pair.to_vec(), 10),
                    Clue::V(pair) => (pair.to_vec(), 5),
                    _ => return None,
                };
                Some(([cells, Vec::new()], sum))
            }
            Self::Stretch(number, stretch) => {
                let all = stretches(clue(number)?, board);
                Some(([all.get(stretch.checked_sub(1)?)?.to_vec(), all[0].to_vec()], 0))
            }
        }
    }
}

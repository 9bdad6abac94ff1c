//! The sum rule: adding and subtracting houses and clues leaves an equation.

use super::board::Board;
use super::clues::{Reading, VALUE_BITS, stretches};
use crate::language::{Message, msg};
use crate::model::{Cell, Cells, Clue, Sum, Term, WIDEST};

const MAX_TERMS: usize = 500;

impl Sum {
    /// Checks that the equation follows. Its machine knows the total so far, and the values of the present group.
    pub(super) fn reading(&self, board: &Board) -> Result<Reading<'static>, Message> {
        let groups = || {
            [(&self.plus, 1), (&self.minus, -1)]
                .into_iter()
                .flat_map(|(side, sign)| side.iter().map(move |group| (group, sign)))
        };
        if self.add.len() + self.subtract.len() > MAX_TERMS
            || !(1..=board.cells.len().max(81)).contains(&groups().map(|(group, _)| group.len()).sum::<usize>())
        {
            return Err(msg!("line-sum-size"));
        }
        let (mut weights, mut total) = ([0; WIDEST * WIDEST], 0);
        for (terms, sign) in [(&self.add, 1), (&self.subtract, -1)] {
            for term in terms {
                let ([plus, minus], sum) = term.equation(board).ok_or(msg!("line-unknown-sum"))?;
                plus.iter().for_each(|cell| weights[cell.slot()] += sign);
                minus.iter().for_each(|cell| weights[cell.slot()] -= sign);
                total += sign * sum as i32;
            }
        }
        let (mut cells, mut places) = (Vec::new(), Vec::new());
        for (group, sign) in groups() {
            for (at, &cell) in group.iter().enumerate() {
                if !board.cells.contains(cell)
                    || !group[..at].iter().copied().collect::<Cells>().is_subset(board.peers[cell.slot()])
                {
                    return Err(msg!("line-group"));
                }
                weights[cell.slot()] -= sign;
                cells.push(cell);
                places.push((sign, at + 1 == group.len()));
            }
        }
        if weights != [0; WIDEST * WIDEST] || total != self.total {
            return Err(msg!("line-equation"));
        }
        Ok(Reading::new(&cells, move |state, place, value| {
            let (sign, ends_group) = places[place];
            let (made, used) = (
                (state as i32 >> VALUE_BITS) + sign * value as i32,
                if ends_group { 0 } else { (state % (1 << VALUE_BITS)) | 1 << value },
            );
            (state >> value & 1 == 0 && (place + 1 < places.len() || made == total))
                .then_some((made << VALUE_BITS) as u32 | used)
        }))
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
                    Clue::Arrow(line) => return Some(([line[1..].to_vec(), vec![line[0]]], 0)),
                    Clue::Cage(cells, Some(sum)) | Clue::LittleKiller(cells, sum) => (cells.clone(), *sum),
                    Clue::X(pair) => (pair.to_vec(), 10),
                    Clue::V(pair) => (pair.to_vec(), 5),
                    _ => return None,
                };
                Some(([cells, Vec::new()], sum))
            }
            Self::Stretch(number, stretch) => {
                let all = stretches(clue(number).filter(|clue| matches!(clue, Clue::RegionSum(_)))?, board);
                Some(([all.get(stretch.checked_sub(1)?)?.to_vec(), all[0].to_vec()], 0))
            }
        }
    }
}

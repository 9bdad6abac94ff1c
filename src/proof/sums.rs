//! The sum rule: adding and subtracting houses and clues leaves an equation.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::clues::{Reading, stretches};
use crate::engine::grid::{Cell, CellSet, ClueKind, Constraint, Description, House, NotationError, serde_as_text};
use crate::language::{Message, msg};

const MAX_TERMS: usize = 500;

/// The cells of `plus` less those of `minus` make `total`. The cells of each inner list see each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Sum {
    pub add: Vec<Term>,
    pub subtract: Vec<Term>,
    pub plus: Vec<Vec<Cell>>,
    pub minus: Vec<Vec<Cell>>,
    pub total: i32,
}

/// An equation that the rules give. Clues and stretches count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    /// `r1`: it holds each digit once.
    House(House),
    /// `k5`: a clue with a sum, or an arrow's shaft less its circle.
    Clue(usize),
    /// `k5.2`: that stretch of a region sum line, less its first.
    Stretch(usize, usize),
}

impl Sum {
    /// Checks that the equation follows. Its machine knows the total so far, and the values of the present group.
    pub(super) fn reading(&self, rules: &Description, board: &Board) -> Result<Reading<'static>, Message> {
        let groups = || {
            [(&self.plus, 1), (&self.minus, -1)]
                .into_iter()
                .flat_map(|(side, sign)| side.iter().map(move |group| (group, sign)))
        };
        if self.add.len() + self.subtract.len() > MAX_TERMS
            || !(1..=81).contains(&groups().map(|(group, _)| group.len()).sum::<usize>())
        {
            return Err(msg!("line-sum-size"));
        }
        let (mut weights, mut total) = ([0; 81], 0);
        for (terms, sign) in [(&self.add, 1), (&self.subtract, -1)] {
            for term in terms {
                let ([plus, minus], sum) = term.equation(rules, board).ok_or(msg!("line-unknown-sum"))?;
                plus.iter().for_each(|cell| weights[cell.index()] += sign);
                minus.iter().for_each(|cell| weights[cell.index()] -= sign);
                total += sign * sum as i32;
            }
        }
        let (mut cells, mut places) = (Vec::new(), Vec::new());
        for (group, sign) in groups() {
            for (at, &cell) in group.iter().enumerate() {
                if !board.cells.contains(cell)
                    || !group[..at].iter().copied().collect::<CellSet>().is_subset(board.peers[cell.index()])
                {
                    return Err(msg!("line-group"));
                }
                weights[cell.index()] -= sign;
                cells.push(cell);
                places.push((sign, at + 1 == group.len()));
            }
        }
        if weights != [0; 81] || total != self.total {
            return Err(msg!("line-equation"));
        }
        Ok(Reading::new(&cells, move |state, place, value| {
            let (sign, ends_group) = places[place];
            let (made, used) =
                ((state as i32 >> 10) + sign * value as i32, if ends_group { 0 } else { state & 1023 | 1 << value });
            (state >> value & 1 == 0 && (place + 1 < places.len() || made == total))
                .then_some((made << 10) as u32 | used)
        }))
    }
}

impl Term {
    /// The cells that are added and subtracted, and what they make.
    fn equation(self, rules: &Description, board: &Board) -> Option<([Vec<Cell>; 2], u32)> {
        let clue = |number: usize| rules.clues.get(number.checked_sub(1)?);
        match self {
            Self::House(house) => {
                let cells = Some(board.houses[house.index()]).filter(|cells| !cells.is_empty())?;
                Some(([cells.iter().collect(), Vec::new()], (1..=rules.size as u32).sum()))
            }
            Self::Clue(number) => {
                let clue = clue(number)?;
                let sum = match clue.kind {
                    ClueKind::Arrow => return Some(([clue.cells[1..].to_vec(), vec![clue.cells[0]]], 0)),
                    ClueKind::Cage | ClueKind::LittleKiller => clue.sum?,
                    ClueKind::X => 10,
                    ClueKind::V => 5,
                    _ => return None,
                };
                Some(([clue.cells.clone(), Vec::new()], sum))
            }
            Self::Stretch(number, stretch) => {
                let all = stretches(clue(number).filter(|clue| clue.kind == ClueKind::RegionSum)?, board);
                Some(([all.get(stretch.checked_sub(1)?)?.to_vec(), all[0].to_vec()], 0))
            }
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(house) => write!(f, "{}{}", house.letter(), house.number()),
            Self::Clue(number) => write!(f, "k{number}"),
            Self::Stretch(number, stretch) => write!(f, "k{number}.{stretch}"),
        }
    }
}

impl FromStr for Term {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let term = || match text.strip_prefix('k').map(|clue| clue.split_once('.').ok_or(clue)) {
            Some(Ok((clue, stretch))) => Some(Self::Stretch(clue.parse().ok()?, stretch.parse().ok()?)),
            Some(Err(clue)) => clue.parse().ok().map(Self::Clue),
            None => format!("{text}:1").parse::<Constraint>().ok()?.house().map(Self::House),
        };
        term().ok_or_else(|| NotationError::new(text, msg!("a-sum")))
    }
}

serde_as_text!(Term);

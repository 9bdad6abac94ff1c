//! The rule of balance: parts that make a known total, and are each worth at least so much, have only the rest to spare.

use super::board::Board;
use super::fillings::{self, Spent};
use super::sums::{Equation, Worth, tally};
use crate::language::{Message, msg};
use crate::model::{Balance, Cell, Digit, Digits, Marks, Part};

/// If the line is right, gives the candidates that must be gone, and whether even the least is too much.
pub(super) fn check(line: &Balance, board: &Board) -> Result<(Marks, bool), Message> {
    let counted: Option<Digits> = line.counted.iter().map(|&digit| Digit::new(digit)).collect();
    let counted = counted.filter(|digits| digits.is_subset(board.digits)).ok_or(msg!("line-cells"))?;
    let worth = Worth(Some(counted).filter(|digits| !digits.is_empty()));
    if line.parts.iter().any(|part| part.times == 0 || part.plus.is_empty() && part.minus.is_empty()) {
        return Err(msg!("line-equation"));
    }
    let equation = Equation::new([&line.add, &line.subtract], worth, board)?;
    let (total, groups) = (equation.total, line.parts.iter().flat_map(|part| sides(part, part.times.into())));
    equation.check_groups(&Vec::from_iter(groups), board)?;
    let spare = total - line.parts.iter().map(|part| i32::from(part.times) * i32::from(part.least)).sum::<i32>();
    let (mut gone, mut spent) = (Marks::EMPTY, Spent::default());
    for part @ Part { under, .. } in &line.parts {
        let (least, at_most) = (i32::from(part.least), |most| Some(tally(&sides(part, 1), worth, i32::MIN..=most)));
        gone |= fillings::check(under, &[], at_most(least - 1), board, &mut spent)?;
        if !under.with.is_empty() {
            fillings::check(under, &under.with, at_most(least + spare / i32::from(part.times)), board, &mut spent)?;
        }
    }
    Ok((gone, spare < 0))
}

fn sides(part: &Part, times: i32) -> [(&[Cell], i32); 2] {
    [(&part.plus, times), (&part.minus, -times)]
}

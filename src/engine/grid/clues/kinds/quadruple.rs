//! Each digit in a quadruple's circle is among the four cells around it, twice if it is listed twice.

use super::{Definition, LAYOUT};
use crate::engine::grid::clues::Clue;
use crate::engine::grid::{Digit, DigitSet};
use crate::language::{Message, msg};

pub(in crate::engine::grid::clues) const QUADRUPLE: Definition = Definition {
    cells: 4..=4,
    fault,
    conditions: |clue, at| {
        let listed: Vec<_> = clue.digits.iter().filter_map(|&digit| Digit::new(digit as u8)).collect();
        at.whole(clue, move |marks| {
            let mut used = [DigitSet::EMPTY; 4];
            lay(&listed, [marks[0], marks[1], marks[2], marks[3]], 0, &mut used);
            marks.copy_from_slice(&used);
            Some(listed.iter().copied().collect())
        })
    },
    ..LAYOUT
};

fn fault(Clue { digits, .. }: &Clue, size: usize) -> Option<Message> {
    let fits = (1..=4).contains(&digits.len()) && digits.iter().all(|&digit| (1..=size).contains(&(digit as usize)));
    (!fits).then(|| msg!("clue-needs-digits", size))
}

/// Notes the candidates of every way to give each listed digit a cell of its own.
fn lay(listed: &[Digit], marks: [DigitSet; 4], taken: u8, used: &mut [DigitSet; 4]) {
    let Some((&digit, rest)) = listed.split_first() else {
        return used.iter_mut().zip(marks).for_each(|(used, digits)| *used |= digits);
    };
    for place in (0..4).filter(|&place| taken >> place & 1 == 0 && marks[place].contains(digit)) {
        let mut marks = marks;
        marks[place] = DigitSet::of(digit);
        lay(rest, marks, taken | 1 << place, used);
    }
}

//! The checker's test of counting circles.

use super::board::Board;
use crate::model::{Cells, Digit, Digits, HouseKind, Marks};

/// Keeps the digits that some set allows whose sum is the number of circles.
pub(super) fn narrow(circles: Cells, board: &Board, marks: &mut Marks) {
    let before = *marks;
    let places = |digit: Digit| before.places(digit) & circles;
    let placed = |digit: Digit| circles.filter(|cell| before[cell] == Digits::of(digit));
    // Of each kind, the houses that have a circle for the digit. A house has it once, so it needs as many of each kind as it says.
    let houses = |digit: Digit| {
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box, HouseKind::Region]
            .map(|kind| &board.houses[kind as usize]);
        let own = places(digit);
        kinds
            .into_iter()
            .filter(|all| !all[0].is_empty())
            .map(move |all| Vec::from_iter(all.iter().copied().filter(|house| house.meets(own))))
    };
    let possible = board.digits.filter(|digit| {
        placed(digit).len() <= usize::from(digit.get())
            && houses(digit).all(|houses| houses.len() >= usize::from(digit.get()))
    });
    let sets = (1..=possible.len()).flat_map(|count| possible.making(circles.len(), count));
    let sets: Vec<_> = sets.filter(|&set| circles.iter().all(|cell| before[cell].meets(set))).collect();
    for digit in board.digits.iter() {
        let is_used = sets.iter().any(|set| set.contains(digit));
        let mut barred = match is_used {
            false => circles,
            true if placed(digit).len() == usize::from(digit.get()) => circles - placed(digit),
            true => Cells::EMPTY,
        };
        let is_needed = is_used && sets.iter().all(|set| set.contains(digit));
        for house in houses(digit).filter(|houses| is_needed && houses.len() == usize::from(digit.get())).flatten() {
            barred |= house - circles;
            (house & places(digit)).only().into_iter().for_each(|cell| marks[cell] &= Digits::of(digit));
        }
        barred.iter().for_each(|cell| marks[cell] -= Digits::of(digit));
    }
}

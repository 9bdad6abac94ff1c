//! The parts that all notation is made of.

use crate::grid::{CandidateSet, CellSet, Constraint, DigitSet, House, HouseSet, View};
use crate::techniques::{Effect, Lock};

pub(super) fn join(parts: impl IntoIterator<Item = String>, joint: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(joint)
}

/// `r26`, `r2b5`
pub(super) fn houses(houses: HouseSet) -> String {
    let of_view = |view| {
        let some = houses & HouseSet::of_view(view);
        let numbers = some.iter().map(|house| char::from(b'0' + house.number()));
        Some(std::iter::once(some.first()?.letter()).chain(numbers).collect::<String>())
    };
    [View::Row, View::Column, View::Box].into_iter().filter_map(of_view).collect()
}

/// `r4c12`, `r45c1`, `r12c45`, `b5p159`, `r1c2,r4c56`
pub(super) fn cells(cells: CellSet) -> String {
    let lines = |cells: CellSet| cells.houses() - HouseSet::of_view(View::Box);
    if lines(cells).overlap() == cells {
        return houses(lines(cells));
    }
    if let Some(block) = cells.shared_houses().next() {
        let places: String = cells.iter().map(|cell| char::from(b'1' + cell.location(View::Box).1 as u8)).collect();
        return format!("b{}p{places}", block.number());
    }
    let [by_row, by_column] = [View::Row, View::Column].map(|view| {
        let parts = House::all_in(view).into_iter().map(|line| line.cells() & cells).filter(|part| !part.is_empty());
        join(parts.map(|part| houses(lines(part))), ",")
    });
    if by_column.len() < by_row.len() { by_column } else { by_row }
}

/// `(37)r4c12`
pub(super) fn node(digits: DigitSet, within: CellSet) -> String {
    format!("({digits}){}", cells(within))
}

/// The digits that have the same cells, with those cells.
fn groups(candidates: CandidateSet) -> impl Iterator<Item = (DigitSet, CellSet)> {
    let digits = candidates.digits();
    digits.iter().filter_map(move |digit| {
        let alike = digits.filter(|other| candidates[other] == candidates[digit]);
        (alike.first() == Some(digit)).then_some((alike, candidates[digit]))
    })
}

/// `(3)r4c12`, and then `(57)r6c1`
pub(super) fn nodes(candidates: CandidateSet, joint: &str) -> String {
    join(groups(candidates).map(|(digits, cells)| node(digits, cells)), joint)
}

/// `(7)r26`, `r4c12`, `(69)r2 (34)c1`
pub(super) fn sets(sets: &[Constraint]) -> String {
    let (mut whole, mut digits) = (CellSet::EMPTY, [DigitSet::EMPTY; 27]);
    for set in sets {
        match *set {
            Constraint::Cell(cell) => whole.insert(cell),
            Constraint::Digit(house, digit) => digits[house.index()].insert(digit),
        }
    }
    let in_order = [View::Row, View::Column, View::Box].into_iter().flat_map(House::all_in);
    let mut kinds: Vec<_> = Vec::new();
    for some in in_order.map(|house| digits[house.index()]).filter(|some| !some.is_empty()) {
        if !kinds.contains(&some) {
            kinds.push(some);
        }
    }
    let link =
        |some: DigitSet| format!("({some}){}", houses(HouseSet::ALL.filter(|house| digits[house.index()] == some)));
    join((!whole.is_empty()).then(|| cells(whole)).into_iter().chain(kinds.into_iter().map(link)), " ")
}

/// The bases, and then the covers: `(7)r26 \ (7)c38`
pub(super) fn lock(lock: &Lock) -> String {
    format!("{} \\ {}", sets(&lock.bases), sets(&lock.covers))
}

/// `... => +5 r1c2`, `... => -7 r4c3, -28 r5c12`
pub(super) fn implies(reason: &str, effect: &Effect) -> String {
    let result = match *effect {
        Effect::Place(placed) => format!("+{} {}", placed.digit, placed.cell),
        Effect::Remove(victims) => {
            join(groups(victims).map(|(digits, from)| format!("-{digits} {}", cells(from))), ", ")
        }
    };
    format!("{reason} => {result}")
}

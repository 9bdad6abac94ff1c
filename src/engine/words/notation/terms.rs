//! The parts that all notation is made of.

use super::engine::grid::{
    CandidateSet, CellSet, Condition, Constraint, DigitSet, House, HouseKind, HouseSet, Layout, Rules, View,
};
use super::engine::techniques::{Effect, Lock};

const IN_ORDER: [HouseKind; 8] = {
    use HouseKind::*;
    [Row, Column, Box, Region, Diagonal, Window, Group, Extra]
};

pub fn join(parts: impl IntoIterator<Item = String>, joint: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(joint)
}

/// `r26`, `r2b5`
pub fn houses(houses: HouseSet) -> String {
    let of_kind = |kind| {
        let some = houses & HouseSet::of_kind(kind);
        let numbers = some.iter().map(|house| house.number().to_string());
        Some(std::iter::once(some.first()?.letter().to_string()).chain(numbers).collect::<String>())
    };
    IN_ORDER.into_iter().filter_map(of_kind).collect()
}

/// `r4c12`, `r45c1`, `r12c45`, `b5p159`, `r1c2,r4c56`
pub fn cells(cells: CellSet, layout: &Layout) -> String {
    let lines = |cells: CellSet| cells.houses(layout) - HouseSet::of_view(View::Box);
    if lines(cells).overlap(layout) == cells {
        return houses(lines(cells));
    }
    if let Some(block) = cells.shared_houses(layout).find(|house| house.kind() == HouseKind::Box) {
        let places: String =
            cells.iter().map(|cell| char::from(b'1' + block.cells(layout).before(cell).len() as u8)).collect();
        return format!("b{}p{places}", block.number());
    }
    let [by_row, by_column] = [View::Row, View::Column].map(|view| {
        let parts = layout.all_in(view).iter().map(|line| line.cells(layout) & cells).filter(|part| !part.is_empty());
        join(parts.map(|part| houses(lines(part))), ",")
    });
    if by_column.len() < by_row.len() { by_column } else { by_row }
}

/// `(37)r4c12`
pub fn node(digits: DigitSet, within: CellSet, layout: &Layout) -> String {
    format!("({digits}){}", cells(within, layout))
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
pub fn nodes(candidates: CandidateSet, joint: &str, layout: &Layout) -> String {
    join(groups(candidates).map(|(digits, cells)| node(digits, cells, layout)), joint)
}

/// `(7)r26`, `r4c12`, `(69)r2 (34)c1`
pub fn sets(sets: &[Constraint], layout: &Layout) -> String {
    let (mut whole, mut digits) = (CellSet::EMPTY, [DigitSet::EMPTY; House::ALL.len()]);
    for set in sets {
        match *set {
            Constraint::Cell(cell) => whole.insert(cell),
            Constraint::Digit(house, digit) => digits[house.index()].insert(digit),
        }
    }
    let in_order = IN_ORDER.into_iter().flat_map(HouseSet::of_kind);
    let mut kinds: Vec<_> = Vec::new();
    for some in in_order.map(|house| digits[house.index()]).filter(|some| !some.is_empty()) {
        if !kinds.contains(&some) {
            kinds.push(some);
        }
    }
    let link =
        |some: DigitSet| format!("({some}){}", houses(HouseSet::ALL.filter(|house| digits[house.index()] == some)));
    join((!whole.is_empty()).then(|| cells(whole, layout)).into_iter().chain(kinds.into_iter().map(link)), " ")
}

/// `sum(r1c12) = 12`, `sum(r1c9) - sum(r2c9) = 3`, `thermo(r1c123)`
pub fn condition(condition: &Condition, rules: &Rules) -> String {
    let [added, subtracted] =
        condition.sides().map(|side| (!side.is_empty()).then(|| cells(side.iter().copied().collect(), rules.layout())));
    match (condition.equation().map(|equation| equation.total), added, subtracted) {
        (Some(total), Some(added), Some(subtracted)) => format!("sum({added}) - sum({subtracted}) = {total}"),
        (Some(total), added, subtracted) => {
            format!("sum({}) = {}", added.or(subtracted).unwrap_or_default(), total.abs())
        }
        (None, added, _) => format!(
            "{}({})",
            condition.clue().map_or("", |index| rules.clues()[index].kind().id()),
            added.unwrap_or_default()
        ),
    }
}

/// The bases, and then the covers: `(7)r26 \ (7)c38`
pub fn lock(lock: &Lock, layout: &Layout) -> String {
    format!("{} \\ {}", sets(&lock.bases, layout), sets(&lock.covers, layout))
}

/// `... => +5 r1c2`, `... => -7 r4c3, -28 r5c12`
pub fn implies(reason: &str, effect: &Effect, layout: &Layout) -> String {
    let result = match *effect {
        Effect::Place(placed) => format!("+{} {}", placed.digit, placed.cell),
        Effect::Remove(victims) => {
            join(groups(victims).map(|(digits, from)| format!("-{digits} {}", cells(from, layout))), ", ")
        }
    };
    format!("{reason} => {result}")
}

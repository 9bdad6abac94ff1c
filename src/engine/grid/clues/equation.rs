//! Some cells less some others make a total. Each side is cut into groups whose cells see each other, and so differ.

use std::ops::Range;

use super::Combinations;
use super::engine::grid::{Cell, CellSet, DigitSet, Layout, bits};

/// No side of an equation has more cells.
pub(super) const LONGEST_SIDE: usize = 14;

#[derive(Debug)]
pub(crate) struct Equation {
    /// The groups that are added, and those that are subtracted, as places among the condition's cells.
    pub sides: [Vec<Range<usize>>; 2],
    pub total: i32,
}

/// For each group of a side, a bit for each sum that it can make, and for each that those before it can.
struct Sums {
    own: [u64; LONGEST_SIDE],
    before: [u128; LONGEST_SIDE + 1],
}

impl Equation {
    /// It comes with the cells in the order of its groups.
    pub(super) fn new(sides: [&[Cell]; 2], total: i32, layout: &Layout) -> (Self, Vec<Cell>) {
        let mut cells = Vec::with_capacity(sides[0].len() + sides[1].len());
        let sides = sides.map(|side| {
            let (mut left, mut groups) = (side.to_vec(), Vec::new());
            while !left.is_empty() {
                let (group, start) = (largest_group(left.iter().copied().collect(), layout), cells.len());
                for cell in group {
                    left.remove(left.iter().position(|&own| own == cell).unwrap_or_default());
                }
                cells.extend(group);
                groups.push(start..cells.len());
            }
            groups
        });
        (Self { sides, total }, cells)
    }

    pub fn groups(&self) -> usize {
        self.sides[0].len() + self.sides[1].len()
    }

    pub(super) fn narrow(&self, marks: &mut [DigitSet]) -> Option<DigitSet> {
        if self.groups() == 1 {
            let sum = if self.sides[0].is_empty() { -self.total } else { self.total };
            return Combinations::narrow_to_sums(marks, 1_u64.checked_shl(sum.try_into().ok()?)?);
        }
        let sums = [0, 1].map(|side| Sums::of(&self.sides[side], marks));
        let [added, subtracted] = [0, 1].map(|side| sums[side].before[self.sides[side].len()]);
        let wanted = [added & shifted(subtracted, self.total), subtracted & shifted(added, -self.total)];
        (wanted[0] != 0).then_some(())?;
        (0..2).try_for_each(|side| sums[side].narrow(&self.sides[side], wanted[side], marks))?;
        Some(DigitSet::EMPTY)
    }
}

fn shifted(sums: u128, by: i32) -> u128 {
    if by < 0 { sums.unbounded_shr(by.unsigned_abs()) } else { sums.unbounded_shl(by.unsigned_abs()) }
}

impl Sums {
    fn of(groups: &[Range<usize>], marks: &[DigitSet]) -> Self {
        let mut sums = Self { own: [0; LONGEST_SIDE], before: [1; LONGEST_SIDE + 1] };
        for (index, group) in groups.iter().enumerate() {
            let (own, before) = (Combinations::sums(&marks[group.clone()]), sums.before[index]);
            sums.own[index] = own;
            sums.before[index + 1] =
                if index == 0 { own.into() } else { bits(own).fold(0, |all, sum| all | before << sum) };
        }
        sums
    }

    fn narrow(&self, groups: &[Range<usize>], mut wanted: u128, marks: &mut [DigitSet]) -> Option<()> {
        for (index, group) in groups.iter().enumerate().rev() {
            let (mut useful, mut earlier) = (wanted as u64, 0);
            if index > 0 {
                useful = 0;
                for sum in bits(self.own[index]) {
                    let rest = wanted >> sum & self.before[index];
                    (useful, earlier) = (useful | u64::from(rest != 0) << sum, earlier | rest);
                }
            }
            // Which digits the group's cells take from each other is for the subsets to find.
            if useful != self.own[index] {
                Combinations::narrow_to_sums(&mut marks[group.clone()], useful)?;
            }
            wanted = earlier;
        }
        Some(())
    }
}

/// Many of these cells that all see each other.
pub(super) fn largest_group(all: CellSet, layout: &Layout) -> CellSet {
    let grown = |mut group: CellSet| {
        let mut seen = all & group.common_peers(layout);
        while let Some(cell) = seen.first() {
            (group, seen) = (group.with(cell), seen & cell.peers(layout));
        }
        group
    };
    match grown(CellSet::from_iter(all.first())) {
        whole if whole == all => whole,
        first => {
            let in_houses = all.houses(layout).iter().map(|house| all & house.cells(layout));
            grown(in_houses.fold(first, |largest, group| if group.len() > largest.len() { group } else { largest }))
        }
    }
}

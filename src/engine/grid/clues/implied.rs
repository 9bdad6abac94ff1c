//! The rule of 45. A house holds each digit once, so its sum is known. Take away the cages in and around some houses,
//! and a few cells are left with a known sum or difference: the *innies* inside them, and the *outies* outside.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use super::engine::grid::{CLASSIC, Cell, CellSet, House, HouseSet, Layout, View};
use super::equation::largest_group;
use super::{Condition, Origin};

/// Nobody adds up more houses at once.
const MOST_HOUSES: usize = 4;

const LONGEST_SUM: usize = 9;
/// A difference with more cells hardly ever says anything.
const LONGEST_DIFFERENCE: usize = 7;

/// A clue that gives the plain sum of some cells.
struct Known {
    clue: usize,
    area: CellSet,
    sum: i32,
}

/// The fewest cells first, and then the fewest houses. `is_wanted` is asked about the innies and the outies.
pub(in super::super) fn implied_sums(
    own: &[Arc<Condition>],
    layout: &Layout,
    is_wanted: fn([CellSet; 2], &Layout) -> bool,
) -> Vec<Condition> {
    let known = |condition: &Arc<Condition>| {
        let equation = condition.equation().filter(|equation| equation.sides[1].is_empty())?;
        (condition.area.len() == condition.cells.len()).then_some(Known {
            clue: condition.clue()?,
            area: condition.area,
            sum: equation.total,
        })
    };
    let known: Vec<_> = own.iter().filter_map(known).collect();
    if known.is_empty() {
        return Vec::new();
    }
    let mut seen: Vec<_> = known.iter().map(|known| [CellSet::EMPTY, known.area]).collect();
    let mut found = Vec::new();
    for &houses in patches(layout).iter() {
        let area = houses.cells(layout);
        let mut near: Vec<_> =
            known.iter().filter(|known| known.area.meets(area)).map(|known| (known, known.area - area)).collect();
        near.sort_by_key(|(_, outside)| !outside.is_empty());
        // Only innies, only outies, or whichever part of each cage is smaller.
        let choices: [fn(&Known, CellSet) -> bool; 3] =
            [|_, outside| outside.is_empty(), |_, _| true, |known, outside| 2 * outside.len() < known.area.len()];
        for is_taken in choices {
            let taken =
                || disjoint(near.iter().filter(|&&(known, outside)| is_taken(known, outside)).map(|&(known, _)| known));
            let covered: CellSet = taken().map(|known| known.area).collect();
            let sides = [area - covered, covered - area];
            let key = [sides[0].min(sides[1]), sides[0].max(sides[1])];
            if !covered.is_empty() && covered != area && is_wanted(sides, layout) && !seen.contains(&key) {
                seen.push(key);
                let total = (houses.len() * layout.digits().sum()) as i32 - taken().map(|known| known.sum).sum::<i32>();
                let (origin, [innies, outies]) =
                    (Origin::Houses(houses, taken().map(|known| known.clue).collect()), sides.map(Vec::from_iter));
                found.push(Condition::sum(origin, [&innies, &outies], total, layout));
            }
        }
    }
    found.sort_by_key(|condition| condition.cells.len());
    found
}

/// Whether a person could use it.
pub(in super::super) fn is_short(sides: [CellSet; 2], _: &Layout) -> bool {
    (sides[0] | sides[1]).len() <= if sides.contains(&CellSet::EMPTY) { LONGEST_SUM } else { LONGEST_DIFFERENCE }
}

/// Whether it narrows its cells often enough to pay for looking at it after every change.
pub(in super::super) fn is_tight(sides: [CellSet; 2], layout: &Layout) -> bool {
    let cells = sides[0] | sides[1];
    cells.len() <= 5 || cells.len() <= 7 && sides.contains(&cells) && largest_group(cells, layout) == cells
}

fn disjoint<'a>(known: impl Iterator<Item = &'a Known>) -> impl Iterator<Item = &'a Known> {
    let mut covered = CellSet::EMPTY;
    known.filter(move |known| {
        let is_apart = !covered.meets(known.area);
        covered |= if is_apart { known.area } else { CellSet::EMPTY };
        is_apart
    })
}

/// Each house, and lines or boxes that lie side by side, the fewest first.
fn patches(layout: &Layout) -> Cow<'static, [HouseSet]> {
    static USUAL: LazyLock<Vec<HouseSet>> = LazyLock::new(|| find_patches(CLASSIC));
    let is_usual = layout.has_classic_houses() && layout.houses() == CLASSIC.houses();
    if is_usual { Cow::Borrowed(&USUAL) } else { Cow::Owned(find_patches(layout)) }
}

fn find_patches(layout: &Layout) -> Vec<HouseSet> {
    let mut patches: Vec<_> = layout.houses().iter().map(HouseSet::of).collect();
    let beside = |house: House| {
        let around: CellSet = house.cells(layout).iter().map(Cell::beside).collect();
        (around & layout.cells()).iter().map(|cell| cell.home(house.view(), layout)).collect::<HouseSet>()
    };
    let usual: HouseSet = View::ALL.into_iter().map(|view| layout.all_in(view)).collect();
    let neighbors = House::ALL.map(|house| if usual.contains(house) { beside(house) } else { HouseSet::EMPTY });
    let mut smaller = 0..patches.len();
    for _ in 1..MOST_HOUSES.min(layout.size() - 1) {
        for index in smaller.clone() {
            let patch = patches[index];
            for house in patch.iter().map(|house| neighbors[house.index()]).collect::<HouseSet>() - patch {
                if !patches[smaller.end..].contains(&patch.with(house)) {
                    patches.push(patch.with(house));
                }
            }
        }
        smaller = smaller.end..patches.len();
    }
    patches
}

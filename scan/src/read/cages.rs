//! Joins the walls and sums that were seen in single cells into a killer's cages.

use super::print::Print;
use super::regions::{neighbour, regions};
use crate::reading::{Seen, is_screen};
use crate::{Cage, Error};

/// A board with fewer clear walls has no cages. The smallest cage of two cells has six.
const LEAST_WALLS: usize = 6;
/// What the digits of a board add up to.
const TOTAL: i32 = 405;

/// The cages, if any. Their sums are taken out of the small print, and the unsure ones are noted in their cells.
pub fn read(prints: &mut [Print], seen: &mut [Seen]) -> Result<Vec<Cage>, Error> {
    let clear_walls = prints.iter().flat_map(|print| print.walls).filter(|&score| score > 3.0).count();
    if clear_walls < LEAST_WALLS {
        return if has_stray_sums(prints, seen) { Err(Error::OtherRules) } else { Ok(Vec::new()) };
    }
    let mut regions = regions(|cell, side, next| {
        // Next to a cell with no cage, only one side shows the wall.
        let (here, there) = (prints[cell].walls[side], prints[next].walls[side ^ 2]);
        here + there < 0.0 && here.max(there) < 2.0
    });
    regions.retain(|region| is_fenced(region, prints));
    let (mut cages, mut chances) = (Vec::new(), Vec::new());
    for cells in regions {
        let (sum, chance) = prints[cells[0]].take_sum().unwrap_or((0, 0.0));
        let cage = Cage { cells, sum };
        chances.push(if is_possible(&cage) { chance } else { 0.0 });
        cages.push(cage);
    }

    // Where cages cover the board, the others give away one misread sum.
    let excess = cages.iter().map(|cage| i32::from(cage.sum)).sum::<i32>() - TOTAL;
    if cages.iter().map(|cage| cage.cells.len()).sum::<usize>() == 81 && excess != 0 {
        let mended =
            |cage: &Cage| Cage { sum: u8::try_from(i32::from(cage.sum) - excess).unwrap_or(0), ..cage.clone() };
        let is_suspect = |&i: &usize| {
            is_possible(&mended(&cages[i])) && (chances[i] == 0.0 || look_alike(cages[i].sum, mended(&cages[i]).sum))
        };
        let suspects = (0..cages.len()).filter(is_suspect);
        let weakest = suspects.min_by(|&a, &b| chances[a].total_cmp(&chances[b])).ok_or(Error::OtherRules)?;
        (cages[weakest], chances[weakest]) = (mended(&cages[weakest]), 0.0);
    }
    for (cage, chance) in cages.iter().zip(chances) {
        seen[cage.cells[0]].unclear_print = chance < 0.8;
    }
    if !cages.is_empty() && cages.iter().all(is_possible) { Ok(cages) } else { Err(Error::OtherRules) }
}

/// An app hides a filled cell's marks, so numbers in the corners of such cells belong to cages of another style.
fn has_stray_sums(prints: &mut [Print], seen: &[Seen]) -> bool {
    let filled = prints.iter_mut().zip(seen).filter(|(_, cell)| cell.chance(0) < 0.01);
    is_screen(seen) && filled.filter_map(|(print, _)| print.take_sum()).filter(|&(_, chance)| chance > 0.9).count() >= 3
}

/// Whether two sums differ by one figure that is misread, missed or imagined.
fn look_alike(a: u8, b: u8) -> bool {
    a / 10 == b / 10 || a % 10 == b % 10 || a / 10 == b || b / 10 == a
}

fn is_possible(cage: &Cage) -> bool {
    let size = cage.cells.len();
    size <= 9 && (size * (size + 1) / 2..=size * (19 - size) / 2).contains(&cage.sum.into())
}

/// Whether the walls around a region are its own, and not only those of the cages beside it.
fn is_fenced(region: &[usize], prints: &[Print]) -> bool {
    let sides = region.iter().flat_map(|&cell| (0..4).map(move |side| (cell, side)));
    let outline = sides.filter(|&(cell, side)| neighbour(cell, side).is_none_or(|next| !region.contains(&next)));
    outline.map(|(cell, side)| prints[cell].walls[side].signum()).sum::<f32>() >= 0.0
}

//! From a reading to a board: the rules settle unclear givens, and whatever stays unsure is a doubt.

use std::array;

use serde::{Deserialize, Serialize};

use crate::reading::{Cage, Corners, Reading, Seen, Sight, clashes};
use crate::style;

/// A cell is a doubt below this confidence.
const SURE: f32 = 0.9;
/// A second reading of a given is tried if it has this chance.
const POSSIBLE: f32 = 0.002;
/// How many second readings are tried, alone and in pairs.
const SECOND_READINGS: usize = 10;

/// A board as it was read. Cells are numbered from 0 to 80, row by row, and the digit 0 is an empty cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The 81 givens. They are the same as `cells` if they were not told apart.
    pub givens: Vec<u8>,
    /// The givens and the player's digits.
    pub cells: Vec<u8>,
    /// Whether the picture shows which digits are givens.
    pub told_apart: bool,
    /// Each cell's pencil marks, in rising order.
    pub marks: Vec<Vec<u8>>,
    /// A killer's cages.
    pub cages: Vec<Cage>,
    /// The cells that a person should check, in rising order.
    pub doubts: Vec<usize>,
    /// Where the board is in the picture.
    pub corners: Corners,
}

/// Makes a board of a reading. `solutions` gets 81 digits and the cages, and counts their solutions up to 2. It is
/// called at most 150 times, and never with a digit twice in a house.
///
/// An unclear given may be changed so that the puzzle has one solution, and is then a doubt. A player's digit is never
/// changed.
pub fn settle(reading: &Reading, mut solutions: impl FnMut(&[u8], &[Cage]) -> usize) -> Board {
    let Sight { cells: seen, cages, corners } = &reading.0;
    let mut count = |digits: &[u8; 81]| {
        if (0..81).any(|cell| clashes(digits, cell)) { 0 } else { solutions(digits, cages) }
    };
    let mut cells: [u8; 81] = array::from_fn(|cell| seen[cell].digit());
    let mut doubtful: [bool; 81] = array::from_fn(|cell| seen[cell].confidence() < SURE || seen[cell].unclear_print);

    let told = style::givens(seen, !cages.is_empty(), &mut count);
    let mut givens = told.unwrap_or(cells);
    let mut proper = count(&givens) == 1;
    if !proper && told.is_some() {
        for (cell, digit) in correction(seen, &givens, &mut count).unwrap_or_default() {
            (givens[cell], cells[cell], doubtful[cell], proper) = (digit, digit, true, true);
        }
    }

    for cell in 0..81 {
        doubtful[cell] |= if !proper {
            clashes(&givens, cell) || seen[cell].confidence() < 0.99
        } else {
            // Handwriting that does not fit is as likely to be misread as to be the player's mistake.
            cells[cell] != givens[cell] && seen[cell].written > 0.2 && count(&with(givens, &[(cell, cells[cell])])) == 0
        };
    }
    Board {
        givens: givens.to_vec(),
        cells: cells.to_vec(),
        told_apart: told.is_some(),
        marks: (0..81).map(|cell| if cells[cell] == 0 { seen[cell].marks.clone() } else { Vec::new() }).collect(),
        cages: cages.clone(),
        doubts: (0..81).filter(|&cell| doubtful[cell]).collect(),
        corners: *corners,
    }
}

/// A cell, and another digit for it.
type Change = (usize, u8);

fn with(mut digits: [u8; 81], changes: &[Change]) -> [u8; 81] {
    for &(cell, digit) in changes {
        digits[cell] = digit;
    }
    digits
}

/// The likeliest one or two changes that leave the givens with one solution.
fn correction(seen: &[Seen], givens: &[u8; 81], count: &mut impl FnMut(&[u8; 81]) -> usize) -> Option<Vec<Change>> {
    let odds = |&(cell, digit): &Change| seen[cell].chance(digit) / seen[cell].confidence();
    // A cell that was read as empty may hide a faint given, but also faint handwriting.
    let is_open = |cell: usize| givens[cell] != 0 || seen[cell].digit() == 0 && seen[cell].written < 0.5;
    let mut changes: Vec<Change> = (0..81)
        .filter(|&cell| is_open(cell))
        .flat_map(|cell| (0..10).map(move |digit| (cell, digit)))
        .filter(|&(cell, digit)| digit != givens[cell] && seen[cell].chance(digit) >= POSSIBLE)
        .collect();
    changes.sort_by(|a, b| odds(b).total_cmp(&odds(a)));
    changes.truncate(SECOND_READINGS);

    let mut trials: Vec<Vec<Change>> = Vec::new();
    for (i, &first) in changes.iter().enumerate() {
        trials.push(vec![first]);
        trials.extend(changes[..i].iter().filter(|second| second.0 != first.0).map(|&second| vec![first, second]));
    }
    let joint_odds = |trial: &[Change]| trial.iter().map(odds).product::<f32>();
    trials.sort_by(|a, b| joint_odds(b).total_cmp(&joint_odds(a)));
    trials.into_iter().find(|trial| count(&with(*givens, trial)) == 1)
}

//! The game that the pictures show, and a solver for it.

use stepdoku_scan::{Board, Cage};

pub const GIVENS: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// The player has five digits right, and a 2 in r1c4 that should be a 6, though it clashes with nothing.
pub const PLAYED: &str = "53427....6..195....98....6.8...6...34.6853..17...2...6.6...728....419.35....8..79";
pub const MISTAKE: usize = 3;
pub const MARKS: [(usize, &[u8]); 5] =
    [(10, &[2, 4, 7]), (18, &[1, 2]), (29, &[1, 2, 5, 9]), (51, &[4, 5, 8, 9]), (72, &[1, 2, 3])];

pub fn digits(text: &str) -> Vec<u8> {
    text.bytes().map(|byte| byte.saturating_sub(b'0')).collect()
}

pub fn text(digits: &[u8]) -> String {
    digits.iter().map(|&digit| if digit == 0 { '.' } else { char::from(b'0' + digit) }).collect()
}

pub fn marks(board: &Board) -> Vec<(usize, &[u8])> {
    board.marks.iter().map(Vec::as_slice).enumerate().filter(|(_, marks)| !marks.is_empty()).collect()
}

pub fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// Counts to 2. The givens are enough in these tests, so cages are left out.
pub fn solutions(digits: &[u8], _: &[Cage]) -> usize {
    let houses = |cell: usize| [cell / 9, 9 + cell % 9, 18 + box_of(cell)];
    let mut used = [0_u16; 27];
    for (cell, house) in (0..81).flat_map(|cell| houses(cell).map(|house| (cell, house))) {
        used[house] |= 1 << digits[cell];
    }
    let fits = |cell| (1..=9).filter(move |digit| houses(cell).iter().all(|&house| used[house] >> digit & 1 == 0));
    let Some(cell) = (0..81).filter(|&cell| digits[cell] == 0).min_by_key(|&cell| fits(cell).count()) else { return 1 };
    let (mut next, mut found) = (digits.to_vec(), 0);
    for digit in fits(cell) {
        next[cell] = digit;
        found += solutions(&next, &[]);
        if found >= 2 {
            return 2;
        }
    }
    found
}

//! Choosing where to guess.

use super::board::Board;
use super::lanes::Lanes;

#[inline(always)]
pub(super) fn split<L: Lanes>(board: &mut Board<L>) -> Option<Board<L>> {
    let mut open = L::splat(0);
    for cell in board.0 {
        open = open | cell.without_lowest_bit();
    }
    if open.is_zero() {
        return None;
    }
    let mut counts = board.0;
    for count in &mut counts {
        *count = count.count_ones();
    }
    let [a, b, c, d, e, f, g, h, i] = counts;
    let (mut rows, mut cols) = ([a + b + c, d + e + f, g + h + i], [a + d + g, b + e + h, c + f + i]);
    let block = rows[0] + rows[1] + rows[2];
    for line in 0..3 {
        rows[line] = rows[line].across::<1>() + rows[line].across::<2>();
        cols[line] = cols[line].down::<1>() + cols[line].down::<2>();
    }
    let mut best = L::splat(0);
    let mut scores = counts;
    for place in 0..9 {
        let mut score = L::splat(10) - counts[place];
        for _ in 0..8 {
            score = score + score;
        }
        scores[place] =
            (score + block + rows[place / 3] + cols[place % 3]).without(board.0[place].without_lowest_bit().zeros());
        best = best.max(scores[place]);
    }
    best = best.max(best.across::<1>()).max(best.across::<2>());
    best = best.max(best.down::<1>()).max(best.down::<2>());
    let top = best.words()[0];
    let at = scores.map(L::words).as_flattened().iter().position(|&score| score == top)?;
    let mut words = [0; 16];
    words[at % 16] = u16::MAX;
    let cell = board.0[at / 16];
    let rest = cell.without_lowest_bit() & L::load(words);
    let mut other = *board;
    board.0[at / 16] = cell.without(rest);
    other.0[at / 16] = cell.without(L::load(words)) | rest;
    Some(other)
}

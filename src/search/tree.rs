//! Depth-first search: a candidate is either true or false, so the two branches share out the solutions.

use super::board::Board;
use super::lanes::Lanes;
use super::{Marks, Solutions, guess};

#[inline(always)]
pub(super) fn search<L: Lanes>(marks: &Marks, limit: usize) -> Solutions {
    let mut found = Solutions::default();
    let mut board = Board::<L>::new(marks);
    let mut untried = Vec::new();
    while found.count < limit {
        if board.settle() {
            if let Some(other) = guess::split(&mut board) {
                untried.push(other);
                continue;
            }
            match found.count {
                0 => found.first = Some(board.grid()),
                1 => found.second = Some(board.grid()),
                _ => {}
            }
            found.count += 1;
        }
        let Some(next) = untried.pop() else { break };
        board = next;
    }
    found
}

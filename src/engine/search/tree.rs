//! Depth-first search. A candidate is either true or false, so the two branches of a guess share out the solutions,
//! and each is found once.

use smallvec::SmallVec;

use super::board::{Board, Marks};
use super::guess::Guesser;
use super::lanes::Lanes;
use super::solutions::{Bound, Solutions};

/// How many solutions are counted between two questions to the stop.
const POLL_EVERY: usize = 4096;

/// A loop, not a recursion, so that all of it can be inlined.
#[inline(always)]
pub(super) fn search<L: Lanes>(marks: &Marks, Bound { limit, stop }: Bound) -> Solutions {
    let mut found = Solutions::default();
    let mut guesser = Guesser::NEW;
    let mut board = Board::<L>::new(marks);
    let mut last_guess = None;
    // Memory that is aligned for vectors takes as long to allocate as a guess to try.
    let mut untried = SmallVec::<[_; 16]>::new();
    while found.count < limit && !found.stopped {
        if !board.settle() {
            if let Some(spot) = last_guess {
                guesser.blame(spot);
            }
        } else if let Some((spot, otherwise)) = guesser.split(&mut board) {
            untried.push((spot, otherwise));
            last_guess = Some(spot);
            continue;
        } else {
            found.add(|| board.grid());
            found.stopped = found.count % POLL_EVERY == 0 && stop();
        }
        let Some((spot, otherwise)) = untried.pop() else { break };
        (last_guess, board) = (Some(spot), otherwise);
    }
    found
}

//! What is wrong with a position.

use super::text::Text;
use super::{board, clues};
use crate::language::msg;
use crate::model::{Highlight, Problem, Puzzle};

pub(crate) fn problem(puzzle: &Puzzle, problem: &Problem, stage: usize, out: &mut Text) {
    out.say(problem.messages(stage));
    let highlight = problem.highlight(stage);
    if highlight != Highlight::default() {
        out.gap();
        board::draw(&puzzle.position(), &highlight, out);
        clues::draw(puzzle.rules(), out);
    }
}

/// Says how to hear more of a mistake, if there is more.
pub(crate) fn offer_more(problem: &Problem, stage: usize, out: &mut Text) {
    if stage < 4 && problem.messages(stage + 1) != problem.messages(stage) {
        out.gap();
        out.say([msg!("more-mistake", level = stage + 1)]);
    }
}

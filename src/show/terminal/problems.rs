//! What is wrong with a position.

use super::text::Text;
use super::{board, clues};
use crate::language::msg;
use crate::model::{Highlight, Problem, Puzzle};

pub(crate) fn problem(puzzle: &Puzzle, problem: &Problem, level: usize, out: &mut Text) {
    out.say(problem.messages(level));
    let highlight = problem.highlight(level);
    if highlight != Highlight::default() {
        out.gap();
        board::draw(&puzzle.position(), &highlight, out);
        clues::draw(puzzle.rules(), out);
    }
}

/// Says how to hear more of a mistake, if there is more.
pub(crate) fn offer_more(problem: &Problem, level: usize, out: &mut Text) {
    if level < 4 && problem.messages(level + 1) != problem.messages(level) {
        out.gap();
        out.say([msg!("more-mistake", level = level + 1)]);
    }
}

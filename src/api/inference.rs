//! Settles what a link's drawings mean. A reading is a guess, so the solution that came with the link tests it.

use crate::engines;
use crate::formats::ReadError;
use crate::language::msg;
use crate::model::{Choice, Clue, Description, Puzzle, Rules};

pub(super) fn settled(mut puzzle: Puzzle) -> Result<Puzzle, ReadError> {
    if !puzzle.publication.as_ref().is_some_and(|own| !own.choices.is_empty() || !own.unread.is_empty()) {
        return Ok(puzzle);
    }
    let known = puzzle.stated_solution().copied().unwrap_or(*puzzle.givens);
    let (is_whole, line) = (known.filled() == puzzle.rules.cells(), puzzle.line);
    if puzzle.stated_solution.is_some() && !engines::obeys(&known, &puzzle.rules) {
        return Err(ReadError::new(msg!("link-not-sudoku")).on_line(line));
    }
    for Choice { what, readings, is_firm, lines } in std::mem::take(&mut puzzle.publication_mut().choices) {
        let mut possible = readings.into_iter().filter_map(|reading| with_clues(&puzzle.rules, reading)).peekable();
        let is_twisted = is_firm && possible.peek().is_some();
        if let Some(rules) = possible.find(|rules| engines::obeys(&known, rules)) {
            puzzle.rules = rules;
        } else if is_twisted {
            return Err(ReadError::new(msg!("link-twisted", what)).on_line(line));
        } else if !is_whole && lines.is_empty() {
            return Err(ReadError::new(msg!("link-not-understood", what)).on_line(line));
        } else {
            let publication = puzzle.publication_mut();
            publication.unread.insert(0, what);
            publication.unread_lines.extend(lines);
            publication.in_part = true;
        }
    }
    // Without a solution, having just one is the test that a sentence held no rule.
    let publication = puzzle.publication_mut();
    publication.in_part |= is_whole && !publication.unread.is_empty();
    Ok(puzzle)
}

/// `None` if one of them makes no sense.
fn with_clues(rules: &Rules, clues: Vec<Clue>) -> Option<Rules> {
    let mut all: Description = rules.description().clone();
    for clue in clues.into_iter().map(|clue| clue.plainest(rules.size())) {
        all.clues.extend((!all.clues.contains(&clue)).then_some(clue));
    }
    all.try_into().ok().filter(|rules| engines::admit(rules).is_ok())
}

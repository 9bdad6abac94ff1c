//! HoDoKu's library line: `:0000:x:<cells>:<removed candidates>::`.

use super::line::{Line, Span};
use super::square::{self, Square};
use crate::formats::error::{not_a_cell, quoted, wrong_cell_count};
use crate::formats::{Entry, ReadError};
use crate::grid::{Candidate, Cell, Digit};

/// The line's position, if it starts like a library line.
pub(super) fn read(line: &Line) -> Option<Entry> {
    let mut fields = line.span().trim_any(" \t\"").split(|symbol| symbol == ':');
    let (before, technique, _digits, cells) = (fields.next()?, fields.next()?, fields.next()?, fields.next()?);
    let is_code = technique.text.get(..4).is_some_and(|code| code.bytes().all(|symbol| symbol.is_ascii_alphanumeric()));
    (before.len() == 0 && is_code).then(|| position(line, cells, fields.next()))
}

fn position(line: &Line, cells: Span, removed: Option<Span>) -> Entry {
    let puzzle = entered_cells(line, cells)?;
    let triples = removed.into_iter().flat_map(|removed| removed.words(|symbol| " \t".contains(symbol)));
    Ok(puzzle.with_removals(triples.map(|triple| candidate(line, triple)).collect::<Result<_, _>>()?))
}

/// 81 cells, with `+` before each digit that the player entered.
pub(super) fn entered_cells(line: &Line, cells: Span) -> Entry {
    let mut squares = Vec::new();
    let mut symbols = cells.symbols();
    while let Some(symbol) = symbols.next() {
        let square = match symbol.text {
            "+" => symbols.next().and_then(|digit| digit.text.parse().ok()).map_or(Square::Unknown, Square::Entered),
            text => Square::new(text),
        };
        if square == Square::Unknown {
            return Err(line.error(symbol.start, not_a_cell(&line.original(symbol.range()), squares.len().min(80))));
        }
        squares.push(square);
    }
    if squares.len() != 81 {
        return Err(line.error(cells.start, wrong_cell_count(squares.len())));
    }
    Ok(square::puzzle(squares))
}

fn candidate(line: &Line, triple: Span) -> Result<Candidate, ReadError> {
    let digits: Option<Vec<Digit>> = triple.text.chars().map(Digit::from_char).collect();
    if let Some(&[digit, row, col]) = digits.as_deref() {
        return Ok(Candidate::new(Cell::from_index(row.index() * 9 + col.index()), digit));
    }
    let text = quoted(&line.original(triple.range()));
    Err(line.error(triple.start, format!("the removed candidate {text} is not a digit, a row and a column")))
}

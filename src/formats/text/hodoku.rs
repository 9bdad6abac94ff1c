//! HoDoKu's library line: `:0000:x:<cells>:<removed candidates>::`, and its two middle fields alone.

use super::line::{Line, Span};
use super::square::{self, Square};
use crate::formats::Entry;
use crate::formats::error::{not_a_cell, quoted, wrong_cell_count};
use crate::language::msg;
use crate::model::{Candidate, Cell, Digit, Puzzle};

/// The line's position, if it starts like a library line.
pub(super) fn read(line: &Line) -> Option<Entry> {
    let mut fields = line.span().trim_any(" \t\"").split(|symbol| symbol == ':');
    let (before, technique, _digits, cells) = (fields.next()?, fields.next()?, fields.next()?, fields.next()?);
    let is_code = technique.text.get(..4).is_some_and(|code| code.bytes().all(|symbol| symbol.is_ascii_alphanumeric()));
    (before.len() == 0 && is_code).then(|| position(line, cells, fields.next()))
}

fn position(line: &Line, cells: Span, removed: Option<Span>) -> Entry {
    let puzzle = entered_cells(line, cells)?;
    removed.into_iter().try_fold(puzzle, |puzzle, removals| without(puzzle, line, removals))
}

/// The removals of the short form `<cells>:<removed>`, whose cells end at `end`. A slip among them is still one.
pub(super) fn removals_after(line: &Line, end: usize) -> Option<Span<'_>> {
    let rest = line.span().slice(end..line.plain.len());
    rest.text.strip_prefix(':')?;
    let removals = rest.slice(1..rest.len()).split(|symbol| "#:;,\"".contains(symbol)).next()?;
    let triples = words(removals).filter(|&word| candidate(word).is_some()).count();
    (triples * 2 > words(removals).count()).then_some(removals)
}

pub(super) fn without(puzzle: Puzzle, line: &Line, removals: Span) -> Entry {
    let read = |triple: Span| {
        let cause = |text| msg!("bad-removal", text);
        candidate(triple).ok_or_else(|| line.error(triple.start, cause(quoted(&line.original(triple.range())))))
    };
    Ok(puzzle.with_removals(words(removals).map(read).collect::<Result<_, _>>()?))
}

fn words(removals: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    removals.words(|symbol| " \t".contains(symbol))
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
    square::puzzle(squares)
}

fn candidate(triple: Span) -> Option<Candidate> {
    let [digit, row, col] = <[u8; 3]>::try_from(triple.text.as_bytes()).ok()?.map(|byte| Digit::from_char(byte.into()));
    Some(Candidate::new(Cell::new(row?.get(), col?.get())?, digit?))
}

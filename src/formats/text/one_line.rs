//! A whole puzzle on one line, perhaps with an id before it or a comment after it.

use std::ops::Range;

use super::line::{Line, Span};
use super::run::{choose, fault, grid, is_full};
use super::square::{self, Square};
use super::symbol::{self, count_cells, count_digits, is_cells, is_digits_and_spaces};
use super::{hodoku, link};
use crate::formats::error::{not_a_cell, quoted, wrong_cell_count};
use crate::formats::foreign::{killer, solo};
use crate::formats::map::Map;
use crate::formats::{Entry, ReadError};
use crate::language::msg;
use crate::model::{Digit, Digits, Grid, Puzzle};

/// More cells than any row has, with its labels.
pub(super) const MORE_THAN_A_ROW: usize = 21;

pub(super) fn words(line: &Line) -> impl Iterator<Item = Span<'_>> {
    let is_separator = |symbol| matches!(symbol, ' ' | '\t' | ',' | ';' | ':' | '|' | '/' | '"' | '\'' | '=' | '#');
    let is_bracket = |symbol| matches!(symbol, '(' | ')' | '[' | ']' | '<' | '>');
    line.span().words(move |symbol| is_separator(symbol) || is_bracket(symbol)).map(without_stop)
}

/// A sentence's closing mark is no cell of a puzzle that writes its blanks another way.
fn without_stop(word: Span) -> Span {
    let Some(cells) = word.text.strip_suffix(['.', '?', '!']).filter(|cells| cells.len() >= MORE_THAN_A_ROW) else {
        return word;
    };
    let has_blanks = cells.bytes().any(|written| symbol::value(written) == Some(0));
    if has_blanks && !cells.contains(&word.text[cells.len()..]) { word.slice(0..cells.len()) } else { word }
}

/// The line's puzzle, if the line has the length and shape of one.
pub(super) fn read(line: &Line) -> Option<Entry> {
    let Some(links) = link::find(line) else {
        let code = || link::code(line).map(|(entry, range)| entry.map(|puzzle| with_name(puzzle, line, range)));
        return variant(line)
            .or_else(|| unbroken(line, 0..0))
            .or_else(code)
            .or_else(|| grouped(line))
            .or_else(|| fields(line))
            .or_else(|| spaced(line));
    };
    unbroken(line, links).or_else(|| link::read(line)).or_else(|| link::code(line).map(|(entry, _)| entry))
}

/// A killer of the forums or a Solo id, whose signs would part other words.
fn variant(line: &Line) -> Option<Entry> {
    memchr::memchr3(b',', b':', b'^', line.written.as_bytes()).or(line.written.find("SumoCue"))?;
    line.written.split_whitespace().find_map(|word| {
        let id = word.trim_matches(['"', '\'', '(', ')', '.', ',', ';', '`']);
        let entry = killer::read(word).or_else(|| {
            id.contains(',').then(|| {
                solo::code(id).filter(|entry| {
                    entry.is_ok() || id.split(':').next().is_some_and(|params| params.contains(['j', 'k']))
                })
            })?
        })?;
        let (before, after) = line.written.split_once(word)?;
        let name = [before, after]
            .map(|text| text.trim_matches([' ', '\t', '#', ':', '>', '-']))
            .into_iter()
            .find(|text| !text.is_empty());
        let located = |error: ReadError| error.at(line.number, 0, &line.written, before.chars().count());
        Some(entry.map(|puzzle| puzzle.named(name.unwrap_or_default())).map_err(located))
    })
}

/// One word of 81 cells or 729 candidates, outside the `ignored` part.
fn unbroken(line: &Line, ignored: Range<usize>) -> Option<Entry> {
    let long: Vec<Span> = words(line).filter(|word| word.len() >= 81 && !ignored.contains(&word.start)).collect();
    let lettered =
        long.iter().filter(|word| !is_cells(word.text)).find_map(|word| Some((Map::written(word.text)?, word.range())));
    // Dashes or stars alone are a rule.
    let is_grid = |text: &str| is_cells(text) && (count_digits(text) > 0 || text.bytes().all(|symbol| symbol == b'.'));
    let runs: Vec<Span> = long.iter().copied().filter(|word| word.len() == 81 && is_grid(word.text)).collect();
    let (entry, mut range) = match (&runs[..], &long[..]) {
        ([first, .., last], _) => (choose(line, &runs), first.start..last.end()),
        ([run], _) => (choose(line, &runs), run.range()),
        (_, [word]) if word.len() == 729 && is_grid(word.text) => (candidates(line, *word), word.range()),
        (_, [word]) if count_cells(word.text) == 81 && count_digits(word.text) > 0 && word.text.contains('+') => {
            (hodoku::entered_cells(line, *word), word.range())
        }
        _ => return None,
    };
    let entry = match lettered {
        Some((map, own)) => {
            range = range.start.min(own.start)..range.end.max(own.end);
            entry.and_then(|puzzle| map.jigsaw().into_iter().try_fold(puzzle, Puzzle::in_regions))
        }
        None => entry,
    };
    // A full grid beside a damaged puzzle is its solution, and must not be taken in its place.
    if entry.as_ref().is_ok_and(|puzzle| is_full(&puzzle.cells))
        && let Some(error) = damaged_word(line, &range)
    {
        return Some(Err(error));
    }
    let entry = match hodoku::removals_after(line, range.end) {
        Some(removals) => {
            range.end = removals.end();
            entry.and_then(|puzzle| hodoku::without(puzzle, line, removals))
        }
        None => entry,
    };
    Some(entry.map(|puzzle| with_name(puzzle, line, range)))
}

fn candidates(line: &Line, word: Span) -> Entry {
    let mut marks = [Digits::EMPTY; 81];
    for (index, written) in word.text.bytes().enumerate() {
        let Some(digit) = symbol::value(written).and_then(Digit::new) else { continue };
        if digit.index() != index % 9 {
            let cause = msg!("misplaced-candidate", place = index % 9 + 1, digit);
            return Err(line.error(word.start + index, cause));
        }
        marks[index / 9].insert(digit);
    }
    square::puzzle(marks.map(Square::Marks))
}

/// 81 cells in words of equal length: one by one, in threes, in rows or in bands.
fn grouped(line: &Line) -> Option<Entry> {
    if line.plain.len() < 81 || count_digits(&line.plain) == 0 && line.plain.contains(['-', '*', '_']) {
        return None;
    }
    let words: Vec<Span> = words(line).collect();
    let mut runs = words.chunk_by(|a, b| a.len() == b.len() && is_cells(a.text) && is_cells(b.text));
    let run = runs.find(|run| run.len() > 1 && run.len() * run[0].len() == 81)?;
    // That is a row of pencil marks.
    if run.iter().all(|word| word.text == "123456789") {
        return None;
    }
    // Empty fields among the words, or a shorter group after them, are cells too many.
    let (range, separator) = (run[0].start..run[run.len() - 1].end(), &line.plain[run[0].end()..run[1].start]);
    let next =
        words.iter().find(|word| word.start > range.end).filter(|word| &line.plain[range.end..word.start] == separator);
    if line.plain[range.clone()].contains(",,")
        || next.is_some_and(|word| word.len() < run[0].len() && is_cells(word.text))
    {
        return None;
    }
    let cells: String = run.iter().map(|word| word.text).collect();
    Some(Ok(with_name(grid(&cells).into(), line, range)))
}

/// 81 fields of a spreadsheet's row, where a blank may be empty.
fn fields(line: &Line) -> Option<Entry> {
    // Spaces part the cells only where `-1` shows that they are not blanks.
    let is_numbers = line.plain.contains("-1 ");
    let span = if is_numbers { line.span().trim_any(" ") } else { line.span() };
    let mut delimiters = ['\t', ';', ','].into_iter().chain(is_numbers.then_some(' '));
    let delimiter = delimiters.find(|&delimiter| span.text.matches(delimiter).count() == 80)?;
    let fields = span.split(|symbol| symbol == delimiter).map(|field| field.trim_any(" \"'"));
    let values: Vec<u8> = fields.map(|field| symbol::cell_value(field.text)).collect::<Option<_>>()?;
    (count_digits(&line.plain) > 0).then_some(Ok(Grid::from_values(&values).into()))
}

/// 81 characters in which a blank is a space. Both ends have to be certain, or every cell could be shifted.
fn spaced(line: &Line) -> Option<Entry> {
    let mut run = line.span().words(|symbol| !matches!(symbol, '1'..='9' | ' ')).find(|run| run.len() >= 81)?;
    let (before, after) = (line.plain[..run.start].chars().last(), line.plain[run.end()..].chars().next());
    match before {
        Some('.' | ':' | ')') if run.text.starts_with(' ') => run = run.slice(1..run.len()),
        None | Some('\t' | ',' | ';' | '"' | '\'') => {}
        _ => return None,
    }
    let (cells, rest) = run.text.split_at_checked(81)?;
    let ends = match after {
        None | Some('\t' | ',' | ';' | '"' | '\'') => rest.is_empty(),
        Some(next) => matches!(rest, " " | "  ") && (next == '#' || next.is_ascii_alphabetic()),
    };
    (ends && count_digits(cells) > 0 && !is_row_of_marks(cells))
        .then(|| Ok(with_name(grid(cells).into(), line, run.start..run.start + 81)))
}

/// Nine words that hold every digit, each in order, and a lone digit nowhere else.
fn is_row_of_marks(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_cell = |word: &&str| word.bytes().is_sorted() && (word.len() > 1 || text.matches(word).count() == 1);
    words.len() == 9 && words.iter().all(is_cell) && ('1'..='9').all(|digit| text.contains(digit))
}

/// What is wrong with a line that is not a puzzle or a row, if it was meant as a puzzle.
pub(super) fn damage(line: &Line) -> Option<ReadError> {
    let link = link::find(line).unwrap_or_default();
    damaged_word(line, &link).or_else(|| link.is_empty().then(|| damaged_groups(line))?)
}

fn damaged_word(line: &Line, ignored: &Range<usize>) -> Option<ReadError> {
    let words = || words(line).filter(|word| !ignored.contains(&word.start));
    if let Some(number) = words().find(|word| is_huge_number(word.text)) {
        let cause = msg!("rounded-by-sheet", text = quoted(number.text));
        return Some(line.error(number.start, cause));
    }
    let is_attempt = |word: &Span| {
        let (cells, digits) = (count_cells(word.text), count_digits(word.text));
        word.len() >= MORE_THAN_A_ROW && digits >= 3 && cells * 5 >= word.len() * 4 || word.len() >= 70 && digits >= 10
    };
    let word = words().find(is_attempt)?;
    // A separator in the place of a cell has cut the puzzle in two.
    let whole = line.span().words(|symbol| " \t".contains(symbol)).find(|whole| whole.range().contains(&word.start));
    Some(fault(line, whole.filter(|whole| whole.len() == 81).unwrap_or(word)))
}

fn damaged_groups(line: &Line) -> Option<ReadError> {
    let (plain, digits) = (&line.plain, count_digits(&line.plain));
    if is_digits_and_spaces(plain) && plain.len() > 40 && digits >= 8 && plain.contains("  ") {
        return Some(line.error(plain.len(), msg!("cells-with-spaces", needs = wrong_cell_count(plain.len()))));
    }
    let symbols: Vec<Span> = words(line).flat_map(Span::symbols).collect();
    let cells = count_cells(plain);
    if cells < MORE_THAN_A_ROW || digits < 10 || cells * 5 < symbols.len() * 4 {
        return None;
    }
    let stranger = symbols.iter().position(|symbol| !is_cells(symbol.text)).filter(|_| symbols.len() == 81);
    Some(match stranger {
        Some(index) => line.error(symbols[index].start, not_a_cell(&line.original(symbols[index].range()), index)),
        None if cells == 81 => line.rejected(msg!("uneven-groups")),
        None => line.rejected(wrong_cell_count(cells)),
    })
}

/// As `4.3E+80`.
fn is_huge_number(text: &str) -> bool {
    let exponent = text.split_once(['e', 'E']).filter(|(mantissa, _)| mantissa.parse::<f64>().is_ok());
    exponent.is_some_and(|(_, power)| power.starts_with('+') && matches!(power.parse(), Ok(40..=80)))
}

/// Names the puzzle by what stands before its cells, or else by what stands after them.
pub(super) fn with_name(puzzle: Puzzle, line: &Line, cells: Range<usize>) -> Puzzle {
    const PUNCTUATION: &str = " \t,;:|/\"'#";
    let before = line.span().slice(0..cells.start).trim_any(PUNCTUATION).trim_any(" .=()[]<>*-");
    let after = line.span().slice(cells.end..line.plain.len()).trim_any(PUNCTUATION);
    match [before, after].into_iter().find(|text| text.text.contains(char::is_alphanumeric) || has_emoji(line, *text)) {
        Some(name) => puzzle.named(&line.original(with_own_quotes(line, name))),
        None => puzzle,
    }
}

fn has_emoji(line: &Line, text: Span) -> bool {
    text.text.contains('~') && line.original(text.range()).contains(|symbol| symbol >= '\u{2600}')
}

/// A quote at a name's edge belongs to it, if its partner is inside the name.
fn with_own_quotes(line: &Line, name: Span) -> Range<usize> {
    let Range { mut start, mut end } = name.range();
    for quote in ['"', '\''].into_iter().filter(|&quote| name.text.matches(quote).count() % 2 == 1) {
        end += usize::from(name.text.contains(&format!(" {quote}")) && line.plain[end..].starts_with(quote));
        start -= usize::from(name.text.contains(&format!("{quote} ")) && line.plain[..start].ends_with(quote));
    }
    start..end
}

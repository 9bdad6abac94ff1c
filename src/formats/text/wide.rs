//! Boards of 12x12 and 16x16, on one line or as rows, in any of the usual symbols.

use std::io::BufRead;

use super::ahead::Lines;
use crate::formats::error::quoted;
use crate::formats::source::Source;
use crate::formats::{Entry, ReadError};
use crate::language::msg;
use crate::model::{Cell, Description, Puzzle, Symbols};

const SIZES: [usize; 2] = [12, 16];
const BLANKS: [&str; 7] = ["", ".", "..", "_", "-", "*", "?"];

/// The board that starts on the next line, with the number of bytes that it takes.
pub(in crate::formats) fn read(source: &mut Source<impl BufRead>) -> Option<(Entry, usize)> {
    let mut lines = Lines::new(source);
    let first = lines.text()?;
    let entry = in_rows(first, || lines.text())?;
    Some((entry, lines.end))
}

/// The board that a field holds, with nothing after it.
pub(super) fn in_field(text: &str) -> Option<Entry> {
    let mut lines = text.lines().filter(|line| !is_rule(line)).map(str::to_owned);
    in_rows(lines.next()?, || lines.next()).filter(|_| lines.next().is_none())
}

/// It asks for a further line only while all so far fit.
fn in_rows(first: String, mut next: impl FnMut() -> Option<String>) -> Option<Entry> {
    let (word, name) = first.trim().split_once([' ', '\t']).unwrap_or((first.trim(), ""));
    // Another program's code may happen to be as long as a board.
    let whole =
        |text: &str| SIZES.into_iter().find_map(|size| cells(text, size * size)).filter(|_| !text.contains(':'));
    if let Some(all) = whole(&first) {
        return board(&all);
    } else if let Some(all) = whole(word) {
        return Some(board(&all)?.map(|puzzle| puzzle.named(name.trim_start_matches(['#', ' ', '\t']))));
    }
    let mut all = SIZES.into_iter().find_map(|size| cells(&first, size))?;
    let size = all.len();
    let mut row = || cells(&(0..4).map_while(|_| next()).find(|line| !is_rule(line))?, size);
    for _ in 1..size {
        all.extend(row()?);
    }
    // The numbers of the columns, or the empty row under a sheet's title, have been taken for a row.
    let is_numbering = (1..=size).zip(&all).all(|(number, cell)| *cell == number.to_string());
    if (is_numbering || all[..size].iter().all(String::is_empty))
        && let Some(last) = row()
    {
        all = [&all[size..], &last].concat();
    }
    board(&all)
}

fn is_rule(line: &str) -> bool {
    line.trim().is_empty()
        || line.contains(['+', '=']) && !line.contains(char::is_alphanumeric)
        || line.contains(&"-".repeat(17))
}

/// Just so many: the fields of a spreadsheet, words, or single symbols.
fn cells(line: &str, count: usize) -> Option<Vec<String>> {
    let is_gap = |symbol: char| symbol.is_whitespace() || "|,;\u{feff}".contains(symbol);
    let fits = |cells: &Vec<String>| cells.len() == count && cells.iter().all(|cell| cell.chars().count() <= 2);
    let fields = line.split([',', ';', '\t']).map(|field| field.trim().trim_matches('"').to_owned()).collect();
    let words = || line.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect();
    let symbols = || line.chars().filter(|&symbol| !is_gap(symbol)).map(String::from).collect();
    Some(fields).filter(fits).or_else(|| Some(words()).filter(fits)).or_else(|| Some(symbols()).filter(fits))
}

/// `None` if the cells are too few, too many or too unlike a board's. Nine digits alone are not a large board.
pub(in crate::formats) fn board(cells: &[impl AsRef<str>]) -> Option<Entry> {
    let cells: Vec<_> = cells.iter().map(AsRef::as_ref).collect();
    let size = SIZES.into_iter().find(|size| size * size == cells.len())?;
    // No digit comes more often than there are rows.
    let is_zero = |cell: &str| cell == "0" || cell == "00";
    let is_zero_blank = cells.iter().filter(|cell| is_zero(cell)).count() > size;
    let is_blank = |cell: &str| BLANKS.contains(&cell) || is_zero_blank && is_zero(cell);
    let value = |symbols: Symbols, cell: &str| {
        let unpadded = cell.strip_prefix('0').filter(|rest| !rest.is_empty()).unwrap_or(cell);
        if is_blank(cell) { Some(0) } else { symbols.read(unpadded, size).map(|digit| digit.get()) }
    };
    let strays = |symbols| cells.iter().filter(|cell| value(symbols, cell).is_none()).count();
    let symbols = Symbols::ALL.into_iter().min_by_key(|&symbols| strays(symbols))?;
    let is_large = cells.iter().all(|cell| is_blank(cell)) || cells.iter().any(|cell| value(symbols, cell) > Some(9));
    (is_large && strays(symbols) <= size).then_some(())?;
    let read = |(place, cell): (usize, &&str)| {
        let [first, last] = [0, size - 1].map(|index| symbols.names()[index]);
        let stray =
            || ReadError::new(msg!("symbols-mixed", text = quoted(cell), cell = Cell::at(place, size), first, last));
        value(symbols, cell).ok_or_else(stray)
    };
    Some(cells.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>().and_then(|values| {
        let rules = Description { symbols, ..Description::plain(size) }.try_into()?;
        Ok(Puzzle { rules, ..Puzzle::of_values(&values)? })
    }))
}

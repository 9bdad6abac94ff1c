//! The one-line killers of the forums. They have no givens.

use crate::formats::error::quoted;
use crate::formats::{Entry, ReadError};
use crate::language::msg;
use crate::model::{Cell, Clue, Description, Grid, Puzzle, Regions, board};

/// For each cell, a label that its cage shares, and that cage's sum. 0 is no sum.
type Cages = Vec<(usize, u32)>;

const POINTERS: [(char, [i8; 2]); 8] = [
    ('<', [0, -1]),
    ('>', [0, 1]),
    ('^', [-1, 0]),
    ('v', [1, 0]),
    ('`', [-1, -1]),
    ('\'', [-1, 1]),
    (',', [1, -1]),
    ('.', [1, 1]),
];

/// The killer in a word, if it is meant as one.
pub(in crate::formats) fn read(word: &str) -> Option<Entry> {
    let (diagonals, found) = if let Some(fields) = word.strip_prefix("3x3::k:").or(word.strip_prefix("3x3:d:k:")) {
        (word.starts_with("3x3:d"), numbered(fields).map(|cages| (cages, None)))
    } else if let Some(rest) = word.strip_prefix("SumoCueV1") {
        (rest.starts_with('D'), sumocue(rest.trim_start_matches('D')))
    } else {
        let pointers = word.bytes().filter(|byte| b"<>^v".contains(byte)).count();
        let is_killer =
            word.len() <= 90 && pointers >= 20 && word.contains('^') && word.contains(char::is_alphanumeric);
        (false, is_killer.then(|| pointed(word))?.map(|cages| (cages, None)))
    };
    Some(found.and_then(|(cages, regions)| {
        let clues = diagonals.then_some(Clue::Diagonals(None)).into_iter().chain(clues(&cages)).collect();
        Ok(Puzzle::new(Grid::EMPTY, Description { size: 9, regions, clues, ..Description::CLASSIC }.try_into()?))
    }))
}

fn clues(cages: &Cages) -> impl Iterator<Item = Clue> {
    let is_first = |&(index, cage): &(usize, &(usize, u32))| !cages[..index].contains(cage);
    cages.iter().enumerate().filter(is_first).filter_map(|(_, &cage @ (_, sum))| {
        let clue = Clue::Cage(
            Grid::EMPTY.cells().filter(|cell| cages[cell.place(9)] == cage).collect(),
            Some(sum).filter(|&sum| sum > 0),
        );
        (sum > 0 || clue.cells().len() > 1).then_some(clue)
    })
}

fn require_81(count: usize) -> Result<(), ReadError> {
    if count == 81 {
        Ok(())
    } else {
        Err(ReadError::new(msg!("cell-count", cells = msg!("count-of-cells", count = count), needed = 81_usize)))
    }
}

fn stranger(text: &str, index: usize) -> ReadError {
    ReadError::new(msg!("not-a-killer-cell", text = quoted(text), cell = Cell::at(index, 9)))
}

/// Each number is 256 times the sum, plus the label. With no sum, the cell is in no cage.
fn numbered(fields: &str) -> Result<Cages, ReadError> {
    let fields: Vec<_> = fields.split_terminator(':').collect();
    require_81(fields.len())?;
    let cage = |(index, field): (usize, &&str)| match field.parse::<u16>().map_err(|_| stranger(field, index))? {
        ..256 => Ok((256 + index, 0)),
        number => Ok((usize::from(number % 256), u32::from(number / 256))),
    };
    fields.iter().enumerate().map(cage).collect()
}

/// `=12` opens a cage, `+3` joins that of cell 3, and `J4` after either names the region.
fn sumocue(entries: &str) -> Result<(Cages, Option<Regions>), ReadError> {
    let starts: Vec<_> = entries.match_indices(['=', '+']).map(|(start, _)| start).chain([entries.len()]).collect();
    require_81(starts.len() - 1)?;
    let (mut cages, mut regions) = (Cages::new(), String::new());
    for (index, entry) in starts.windows(2).map(|ends| &entries[ends[0]..ends[1]]).enumerate() {
        let (number, region) = entry[1..].split_once('J').unwrap_or((&entry[1..], ""));
        let cage = |number: u8| {
            if entry.starts_with('=') { Some((index, number.into())) } else { cages.get(usize::from(number)).copied() }
        };
        cages.push(number.parse().ok().and_then(cage).ok_or_else(|| stranger(entry, index))?);
        regions += region;
    }
    Ok((cages, (!regions.is_empty()).then(|| regions.parse()).transpose()?))
}

/// One cell of each cage has its sum, and each other points at a neighbor in the cage.
fn pointed(word: &str) -> Result<Cages, ReadError> {
    const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    let symbols: Vec<char> = word.chars().collect();
    require_81(symbols.len())?;
    let cage = |start: Cell| {
        let mut cell = start;
        for _ in &symbols {
            let symbol = symbols[cell.place(9)];
            let Some((_, [down, right])) = POINTERS.into_iter().find(|&(pointer, _)| pointer == symbol) else {
                return SUMS
                    .find(symbol)
                    .map(|sum| (cell.place(9), sum as u32))
                    .ok_or_else(|| stranger(&symbol.to_string(), cell.place(9)));
            };
            cell = cell
                .moved(down, right)
                .filter(|&next| board(9).contains(next))
                .ok_or_else(|| ReadError::new(msg!("pointer-off-grid", cell)))?;
        }
        Err(ReadError::new(msg!("pointers-loop", start)))
    };
    Grid::EMPTY.cells().map(cage).collect()
}

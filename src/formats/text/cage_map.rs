//! A killer as a map of its cages, with their sums.

use std::io::BufRead;

use super::ahead::Lines;
use super::cell_value;
use crate::formats::error::quoted;
use crate::formats::source::Source;
use crate::formats::{Entry, ReadError};
use crate::language::msg;
use crate::model::{Cell, Cells, Clue, Description, Puzzle, board};

/// No row of a map is longer, in bytes.
const ROW: usize = 70;

/// The killer that starts on the next line, with the number of bytes that it takes. It waits for a further line only while
/// all so far fit.
pub(in crate::formats) fn read(source: &mut Source<impl BufRead>) -> Option<(Entry, usize)> {
    (source.peek_line(ROW).len() < ROW).then_some(())?;
    let mut lines = Lines::new(source);
    let first = lines.words()?;
    let entry = match sums(&first) {
        Some(row) if row.contains(&0) && row.iter().any(|&sum| sum > 9) => sums_then_map(row, &mut lines)?,
        _ => map_then_sums(lettered(&first)?, &mut lines)?,
    };
    Some((entry, lines.end))
}

/// A map of one symbol for each cell, and the sums in the order in which the symbols first come.
pub(super) fn in_fields(map: &str, sums: &str) -> Option<Entry> {
    let symbols: Vec<_> = map.chars().filter(|symbol| !symbol.is_whitespace()).take(82).collect();
    let size = Some(symbols.len().isqrt()).filter(|size| size * size == symbols.len() && *size > 3)?;
    let sums = sums
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok());
    let (sums, cages) = (sums.collect::<Option<Vec<u32>>>().filter(|sums| sums.len() > 1)?, cages(&symbols, size));
    Some(match cages.len() == sums.len() {
        true => {
            killer(&vec![0; symbols.len()], cages.into_iter().map(|(_, cells)| cells).zip(sums.into_iter().map(Some)))
        }
        false => Err(ReadError::new(msg!("cages-and-sums", cages = cages.len(), sums = sums.len()))),
    })
}

/// A row of numbers, with 0 for a blank.
fn sums(words: &[String]) -> Option<Vec<u32>> {
    let sum = |word: &String| word.parse().ok().filter(|&sum| sum < 100).or_else(|| cell_value(word).map(u32::from));
    (4..=9).contains(&words.len()).then(|| words.iter().map(sum).collect())?
}

/// A grid of sums, one in each cage, and then a grid of the cages' numbers.
fn sums_then_map(mut numbers: Vec<u32>, lines: &mut Lines<impl BufRead>) -> Option<Entry> {
    let size = numbers.len();
    for _ in 1..2 * size {
        numbers.extend(sums(&lines.words()?).filter(|row| row.len() == size)?);
    }
    let (sums, map) = numbers.split_at(size * size);
    let cages = Some(cages(map, size)).filter(|cages| {
        cages.len() > size && 2 * cages.iter().filter(|(_, cells)| cells.is_connected()).count() > cages.len()
    })?;
    let summed = |(_, cells): (_, Cells)| match Vec::from_iter(
        cells.iter().map(|cell| sums[cell.place(size)]).filter(|&sum| sum > 0),
    )[..]
    {
        [sum] => Ok((cells, Some(sum))),
        ref all => Err(ReadError::new(msg!("cage-sum-count", cell = cells.first(), count = all.len()))),
    };
    Some(
        cages
            .into_iter()
            .map(summed)
            .collect::<Result<Vec<_>, _>>()
            .and_then(|cages| killer(&vec![0; size * size], cages)),
    )
}

/// A row's givens and its letters. The givens may be left out.
fn lettered(words: &[String]) -> Option<(Vec<u8>, Vec<char>)> {
    let symbols: Vec<_> = words.concat().chars().collect();
    let givens: Vec<_> = symbols
        .iter()
        .take(symbols.len() / 2)
        .map_while(|symbol| cell_value(&symbol.to_string()).filter(|_| !symbol.is_alphabetic()))
        .collect();
    let letters = &symbols[givens.len()..];
    let fits = (4..=9).contains(&letters.len())
        && letters.iter().all(char::is_ascii_alphabetic)
        && [0, letters.len()].contains(&givens.len());
    fits.then(|| (if givens.is_empty() { vec![0; letters.len()] } else { givens }, letters.to_vec()))
}

/// Rows of letters, and then `a=19 b=10`.
fn map_then_sums((mut givens, mut map): (Vec<u8>, Vec<char>), lines: &mut Lines<impl BufRead>) -> Option<Entry> {
    let size = map.len();
    for _ in 1..size {
        let (values, letters) = lettered(&lines.words()?).filter(|(_, letters)| letters.len() == size)?;
        givens.extend(values);
        map.extend(letters);
    }
    // As many letters as rows are a jigsaw's regions.
    let (cages, mut sums) = (Some(cages(&map, size)).filter(|cages| cages.len() > size)?, Vec::new());
    while let Some(&(letter, cells)) = cages.iter().find(|(letter, _)| !sums.iter().any(|(own, _)| own == letter)) {
        let before = lines.end;
        let Some(listed) = lines.words().and_then(|words| listed(&words.join(" "))) else {
            lines.end = before;
            let missing = || {
                Err(ReadError::new(msg!(
                    "cage-without-sum",
                    letter = quoted(&letter.to_string()),
                    cell = cells.first()
                )))
            };
            return (!sums.is_empty() || givens.iter().any(|&value| value > 0)).then(missing);
        };
        sums.extend(listed);
    }
    if let Some((letter, _)) = sums.get(cages.len()..).and_then(<[_]>::first) {
        let stray = sums.iter().find(|(own, _)| !map.contains(own)).map_or(letter, |(own, _)| own);
        return Some(Err(ReadError::new(msg!("sum-without-cage", letter = quoted(&stray.to_string())))));
    }
    let sum_of =
        |letter: char| sums.iter().find(|&&(own, _)| own == letter).map(|&(_, sum)| sum).filter(|&sum| sum > 0);
    Some(killer(&givens, cages.into_iter().map(|(letter, cells)| (cells, sum_of(letter)))))
}

fn listed(line: &str) -> Option<Vec<(char, u32)>> {
    let words: Vec<_> = line.split([' ', '=', ':']).filter(|word| !word.is_empty()).collect();
    line.contains(['=', ':'])
        .then(|| words.chunks(2).map(|pair| Some((pair[0].parse().ok()?, pair.get(1)?.parse().ok()?))).collect())?
}

/// Each label with its cells, in the order in which the labels first come.
fn cages<T: Copy + PartialEq>(labels: &[T], size: usize) -> Vec<(T, Cells)> {
    let firsts = (0..labels.len()).filter(|&place| !labels[..place].contains(&labels[place]));
    firsts
        .map(|place| (labels[place], board(size).filter(|cell: Cell| labels[cell.place(size)] == labels[place])))
        .collect()
}

fn killer(givens: &[u8], cages: impl IntoIterator<Item = (Cells, Option<u32>)>) -> Entry {
    let puzzle = Puzzle::of_values(givens)?;
    let clues = cages.into_iter().map(|(cells, sum)| Clue::Cage(cells.iter().collect(), sum)).collect();
    let rules = Description { clues, ..puzzle.rules.description().clone() };
    puzzle.under(rules.try_into()?)
}

//! The writers of lines, grids, tables and JSON.

use std::fmt::Write;

use super::canonical::canonical;
use super::escape::csv_row;
use super::format::{Format, MarksKept, Part, Writer};
use super::map::Map;
use super::puzzle::candidates;
use crate::language::Language;
use crate::model::{Cell, Puzzle, Rules, box_shape};

const fn written(writer: Writer) -> Format {
    Format { writer, ..Format::NONE }
}

const WHOLE: Writer =
    Writer { write: |puzzle, _, out| json(puzzle, out), holds: |_| true, marks: MarksKept::Exactly, keeps: Part::ALL };

pub(super) const JSON: Format = written(WHOLE);
/// It is not meant to keep anything, so it loses nothing.
pub(super) const CANONICAL: Format = written(Writer { write: class, ..WHOLE });
pub(super) const LINE: Format = written(Writer { write: line, holds: is_bare_jigsaw, ..Writer::NONE });
pub(super) const GRID: Format =
    written(Writer { write: grid, holds: Rules::is_plain, keeps: &[Part::Name], ..Writer::NONE });
pub(super) const LEETCODE: Format = written(Writer { write: rows, holds: Rules::is_plain, ..Writer::NONE });
pub(super) const CSV: Format = written(Writer { write: record, keeps: &[Part::Name], ..Writer::NONE });
pub(super) const MARKS: Format = written(Writer {
    write: |puzzle, _, out| write_marks(puzzle, out),
    marks: MarksKept::AsCandidates,
    keeps: &[Part::Name],
    ..Writer::NONE
});
pub(super) const HODOKU: Format =
    written(Writer { write: hodoku, marks: MarksKept::AsCandidates, keeps: &[Part::Entries], ..Writer::NONE });

fn is_bare_jigsaw(rules: &Rules) -> bool {
    let regions = rules.description().regions.as_ref();
    rules.clues().is_empty() && regions.is_some_and(|regions| Map::written(&regions.to_string()).is_some())
}

fn line(Puzzle { cells, rules, .. }: &Puzzle, _: &Language, out: &mut String) {
    match &rules.description().regions {
        Some(regions) => writeln!(out, "{cells} {regions}"),
        None if rules.size() > 9 => writeln!(out, "{}", rules.symbols().line(cells)),
        None => writeln!(out, "{cells}"),
    }
    .expect("writing to a string cannot fail");
}

fn rows(Puzzle { cells, rules, .. }: &Puzzle, _: &Language, out: &mut String) {
    json(&rules.symbols().cells(cells).chunks(cells.size()).collect::<Vec<_>>(), out);
}

fn record(puzzle: &Puzzle, _: &Language, out: &mut String) {
    *out += &csv_row(&[&puzzle.cells.to_string(), puzzle.name().unwrap_or_default()]);
}

fn class(puzzle: &Puzzle, _: &Language, out: &mut String) {
    let is_classic = puzzle.rules.is_classic();
    // Fewer than 17 givens have many solutions.
    if is_classic && puzzle.marks.is_some() && puzzle.givens.filled().len() < 17 {
        json(&Puzzle { name: None, publication: None, stated_solution: None, ..puzzle.clone() }, out);
    } else if is_classic && !puzzle.has_unread_rules() && puzzle.given_marks.is_none() {
        *out += &format!("{}\n", canonical(&puzzle.givens));
    } else {
        // A table has no room for line breaks.
        let prose = puzzle.prose().map(|prose| prose.split_whitespace().collect::<Vec<_>>().join(" ").into());
        let unplayed = Puzzle {
            cells: puzzle.givens.clone(),
            name: None,
            stated_solution: None,
            prose,
            rules: puzzle.rules.in_reading_order(),
            scanned: None,
            publication: None,
            ..puzzle.clone()
        };
        json(&unplayed.without_marks(), out);
    }
}

fn json(value: &impl serde::Serialize, out: &mut String) {
    *out += &serde_json::to_string(value).expect("strings and lists always serialise");
    out.push('\n');
}

fn grid(puzzle: &Puzzle, _: &Language, out: &mut String) {
    framed(
        puzzle,
        &Vec::from_iter(puzzle.rules.symbols().cells(&puzzle.cells).into_iter().map(String::from)),
        " ",
        out,
    );
}

/// The grid of candidates, whatever the rules.
pub(crate) fn write_marks(puzzle: &Puzzle, out: &mut String) {
    let candidates = candidates(puzzle);
    let text = |cell: Cell| match puzzle.cells.get(cell) {
        Some(digit) => puzzle.rules.symbols().of(digit).to_owned(),
        None if candidates[cell].is_empty() => "{}".to_owned(),
        None => puzzle.rules.symbols().list(candidates[cell]),
    };
    framed(puzzle, &puzzle.rules.cells().iter().map(text).collect::<Vec<_>>(), "  ", out);
}

/// The name as a comment, then the cells in aligned columns with a frame around each box.
fn framed(puzzle: &Puzzle, cells: &[String], space: &str, out: &mut String) {
    let size = puzzle.rules.size();
    let [height, width] = box_shape(size).filter(|_| puzzle.rules.description().regions.is_none()).unwrap_or([size; 2]);
    let widths: Vec<_> =
        (0..size).map(|col| cells[col..].iter().step_by(size).map(String::len).fold(0, usize::max)).collect();
    let rows: Vec<String> = (cells.chunks(size))
        .map(|row| {
            let padded: Vec<_> = row.iter().zip(&widths).map(|(text, &width)| format!("{text:width$}")).collect();
            format!("| {} |\n", padded.chunks(width).map(|stack| stack.join(space)).collect::<Vec<_>>().join(" | "))
        })
        .collect();
    let rule = rows[0].replace(|symbol| symbol != '|' && symbol != '\n', "-").replace('|', "+");
    if let Some(name) = puzzle.name() {
        *out += &format!("# {name}\n");
    }
    for band in rows.chunks(height) {
        *out += &rule;
        *out += &band.concat();
    }
    *out += &rule;
}

fn hodoku(puzzle: &Puzzle, _: &Language, out: &mut String) {
    *out += ":0000:x:";
    for (cell, symbol) in puzzle.cells.cells().zip(puzzle.cells.to_string().chars()) {
        if puzzle.cells.get(cell) != puzzle.givens.get(cell) {
            out.push('+');
        }
        out.push(symbol);
    }
    let mut removed = Vec::new();
    if puzzle.marks.is_some() || puzzle.given_marks.is_some() {
        let marks = candidates(puzzle);
        let missing = puzzle.allowed().candidates.iter().filter(|gone| !marks[gone.cell].contains(gone.digit));
        removed.extend(missing.map(|gone| format!("{}{}{}", gone.digit, gone.cell.row(), gone.cell.col())));
    }
    *out += &format!(":{}::\n", removed.join(" "));
}

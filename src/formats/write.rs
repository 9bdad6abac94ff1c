//! Puzzles as text.

use super::foreign::{coach, fpuzzles, sudokuwiki};
use super::{OutputFormat, Puzzle, csv_row};
use crate::grid::{Cell, Grid, Marks, Reading};

impl OutputFormat {
    /// What comes once before all entries, with its newline.
    pub fn header(self) -> Option<&'static str> {
        (self == Self::Csv).then_some("puzzle,name\n")
    }

    /// Appends one entry with its final newline. Entries concatenate into a collection.
    pub fn write(self, puzzle: &Puzzle, out: &mut String) {
        match self {
            Self::Line => line(&puzzle.cells, out),
            Self::Grid => grid(puzzle, out),
            Self::Marks => marks(puzzle, out),
            Self::Json => json(puzzle, out),
            Self::Leetcode => json(&puzzle.cells.to_ascii().map(char::from).as_chunks::<9>().0, out),
            Self::Csv => *out += &csv_row(&[&puzzle.cells.to_string(), puzzle.name().unwrap_or_default()]),
            Self::Hodoku => hodoku(puzzle, out),
            Self::SudokuWiki if puzzle.reading() == Some(Reading::BoxMarks) => {
                self.write(&Puzzle { complete: true, ..puzzle.clone().with_marks(candidates(puzzle)) }, out);
            }
            Self::SudokuWiki => *out += &(sudokuwiki::write(puzzle) + "\n"),
            Self::Coach => *out += &(coach::write(puzzle) + "\n"),
            Self::Fpuzzles => *out += &(fpuzzles::write(puzzle) + "\n"),
        }
    }
}

fn line(grid: &Grid, out: &mut String) {
    out.push_str(str::from_utf8(&grid.to_ascii()).expect("digits and dots are ASCII"));
    out.push('\n');
}

fn json(value: &impl serde::Serialize, out: &mut String) {
    *out += &serde_json::to_string(value).expect("strings and lists always serialise");
    out.push('\n');
}

fn grid(puzzle: &Puzzle, out: &mut String) {
    framed(puzzle, &puzzle.cells.to_ascii().map(|symbol| char::from(symbol).to_string()), " ", out);
}

fn marks(puzzle: &Puzzle, out: &mut String) {
    let candidates = candidates(puzzle);
    let text = |cell: Cell| match puzzle.cells.get(cell) {
        Some(digit) => digit.to_string(),
        None if candidates[cell].is_empty() => "{}".to_owned(),
        None => candidates[cell].to_string(),
    };
    framed(puzzle, &Cell::ALL.map(text), "  ", out);
}

/// The name as a comment, then the cells in aligned columns with a frame around each box.
fn framed(puzzle: &Puzzle, cells: &[String; 81], space: &str, out: &mut String) {
    let widths: [usize; 9] =
        std::array::from_fn(|col| cells[col..].iter().step_by(9).map(String::len).fold(0, usize::max));
    let rows: Vec<String> = (cells.chunks(9))
        .map(|row| {
            let padded: Vec<_> = row.iter().zip(widths).map(|(text, width)| format!("{text:width$}")).collect();
            format!("| {} |\n", padded.chunks(3).map(|stack| stack.join(space)).collect::<Vec<_>>().join(" | "))
        })
        .collect();
    let rule = rows[0].replace(|symbol| symbol != '|' && symbol != '\n', "-").replace('|', "+");
    if let Some(name) = puzzle.name() {
        *out += &format!("# {name}\n");
    }
    for band in rows.chunks(3) {
        *out += &rule;
        *out += &band.concat();
    }
    *out += &rule;
}

fn hodoku(puzzle: &Puzzle, out: &mut String) {
    *out += ":0000:x:";
    for (cell, symbol) in Cell::ALL.into_iter().zip(puzzle.cells.to_ascii()) {
        if puzzle.cells.get(cell) != puzzle.givens.get(cell) {
            out.push('+');
        }
        out.push(symbol.into());
    }
    let mut removed = Vec::new();
    if puzzle.marks.is_some() {
        let marks = candidates(puzzle);
        let missing = puzzle.allowed().candidates().iter().filter(|gone| !marks[gone.cell].contains(gone.digit));
        removed.extend(missing.map(|gone| format!("{}{}{}", gone.digit, gone.cell.row(), gone.cell.col())));
    }
    *out += &format!(":{}::\n", removed.join(" "));
}

/// The pencil marks for a format in which they are all the candidates. A cell without notes gets what the digits allow.
pub(super) fn candidates(puzzle: &Puzzle) -> Marks {
    let position = Puzzle { box_marks: None, ..puzzle.clone() }.position();
    let reading = puzzle.reading();
    Marks::new(|cell| match (&puzzle.marks, reading) {
        (Some(marks), Some(Reading::Candidates | Reading::Notes)) if !marks[cell].is_empty() => marks[cell],
        _ => position.marks(cell),
    })
}

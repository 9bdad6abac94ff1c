//! Puzzles as text.

use std::fmt::Write;

use super::foreign::{coach, fpuzzles, sudokuwiki};
use super::map::Map;
use super::{OutputFormat, Puzzle, canonical, csv_row};
use crate::engine::grid::{Cell, Grid, Marks, Reading, Rules, usual_boxes};
use crate::language::Language;

impl OutputFormat {
    /// What comes once before all entries, with its newline.
    pub fn header(self) -> Option<&'static str> {
        (self == Self::Csv).then_some("puzzle,name\n")
    }

    /// Whether a puzzle that is written so reads back with these rules.
    pub fn holds(self, rules: &Rules) -> bool {
        rules.is_classic()
            || match self {
                Self::Json | Self::Canonical => true,
                Self::Fpuzzles => fpuzzles::holds(rules.description()),
                Self::Grid | Self::Leetcode => rules.is_plain(),
                Self::Line => {
                    rules.clues().is_empty()
                        && rules
                            .description()
                            .regions
                            .as_ref()
                            .is_some_and(|regions| Map::written(&regions.to_string()).is_some())
                }
                _ => false,
            }
    }

    /// Whether it keeps what makes a puzzle the one that it is: its rules, and the setter's pencil marks.
    pub(crate) fn holds_puzzle(self, puzzle: &Puzzle) -> bool {
        self.holds(&puzzle.rules) && !(self.is_digits_only() && puzzle.given_marks.is_some())
    }

    pub(crate) fn holds_candidates(self) -> bool {
        !self.is_digits_only() && self != Self::Canonical
    }

    /// Whether it has nothing but the digits, which is all that a solution needs.
    pub(crate) fn is_digits_only(self) -> bool {
        matches!(self, Self::Line | Self::Grid | Self::Leetcode | Self::Csv)
    }

    /// Appends one entry with its final newline. Entries concatenate into a collection.
    ///
    /// Rules are never dropped: a puzzle that the format does not [hold](Self::holds) is written as JSON.
    pub fn write(self, puzzle: &Puzzle, out: &mut String) {
        self.write_in(puzzle, Language::english, out);
    }

    /// The same, with the language of any rules in words. Most formats have none, and so do not load it.
    pub(crate) fn write_in<'a>(self, puzzle: &Puzzle, language: impl Fn() -> &'a Language, out: &mut String) {
        match &puzzle.rules.description().regions {
            _ if !self.holds_puzzle(puzzle) => json(puzzle, out),
            Some(regions) if self == Self::Line => *out += &format!("{} {regions}\n", puzzle.cells),
            _ => self.write_entry(puzzle, language, out),
        }
    }

    /// The same, but a format of digits has the digits alone, whatever the rules.
    pub(crate) fn write_solution(self, solution: &Puzzle, out: &mut String) {
        if self.is_digits_only() {
            self.write_entry(solution, Language::english, out)
        } else {
            self.write(solution, out)
        }
    }

    fn write_entry<'a>(self, puzzle: &Puzzle, language: impl Fn() -> &'a Language, out: &mut String) {
        match self {
            Self::Line => line(&puzzle.cells, out),
            // Fewer than 17 givens have many solutions.
            Self::Canonical
                if puzzle.rules.is_classic() && puzzle.marks.is_some() && puzzle.givens.filled().len() < 17 =>
            {
                json(&Puzzle { name: None, stated_solution: None, ..puzzle.clone() }, out);
            }
            Self::Canonical
                if puzzle.rules.is_classic() && !puzzle.has_unread_rules() && puzzle.given_marks.is_none() =>
            {
                line(&canonical(&puzzle.givens), out);
            }
            Self::Canonical => {
                // A table has no room for line breaks.
                let prose = puzzle.prose().map(|prose| prose.split_whitespace().collect::<Vec<_>>().join(" ").into());
                let unplayed =
                    Puzzle { cells: puzzle.givens, name: None, stated_solution: None, prose, ..puzzle.clone() };
                json(&unplayed.without_marks(), out);
            }
            Self::Grid => grid(puzzle, out),
            Self::Marks => write_marks(puzzle, out),
            Self::Json => json(puzzle, out),
            Self::Leetcode => json(
                &puzzle.cells.to_string().chars().collect::<Vec<_>>().chunks(puzzle.cells.size()).collect::<Vec<_>>(),
                out,
            ),
            Self::Csv => *out += &csv_row(&[&puzzle.cells.to_string(), puzzle.name().unwrap_or_default()]),
            Self::Hodoku => hodoku(puzzle, out),
            Self::SudokuWiki if puzzle.reading() == Some(Reading::BoxMarks) => {
                self.write(&Puzzle { complete: true, ..puzzle.clone().with_marks(candidates(puzzle)) }, out);
            }
            Self::SudokuWiki => *out += &(sudokuwiki::write(puzzle) + "\n"),
            Self::Coach => *out += &(coach::write(puzzle) + "\n"),
            Self::Fpuzzles => *out += &(fpuzzles::write(puzzle, language()).unwrap_or_default() + "\n"),
        }
    }
}

fn line(grid: &Grid, out: &mut String) {
    writeln!(out, "{grid}").expect("writing to a string cannot fail");
}

fn json(value: &impl serde::Serialize, out: &mut String) {
    *out += &serde_json::to_string(value).expect("strings and lists always serialise");
    out.push('\n');
}

fn grid(puzzle: &Puzzle, out: &mut String) {
    framed(puzzle, &puzzle.cells.to_string().chars().map(String::from).collect::<Vec<_>>(), " ", out);
}

/// The grid of candidates, whatever the rules.
pub(crate) fn write_marks(puzzle: &Puzzle, out: &mut String) {
    let candidates = candidates(puzzle);
    let text = |cell: Cell| match puzzle.cells.get(cell) {
        Some(digit) => digit.to_string(),
        None if candidates[cell].is_empty() => "{}".to_owned(),
        None => candidates[cell].to_string(),
    };
    framed(puzzle, &puzzle.layout().cells().iter().map(text).collect::<Vec<_>>(), "  ", out);
}

/// The name as a comment, then the cells in aligned columns with a frame around each box.
fn framed(puzzle: &Puzzle, cells: &[String], space: &str, out: &mut String) {
    let size = puzzle.rules.size();
    let first_box =
        usual_boxes(size).filter(|_| puzzle.rules.description().regions.is_none()).and_then(|boxes| boxes[0].last());
    let [height, width] = first_box.map_or([size; 2], |corner| [corner.row(), corner.col()].map(usize::from));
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

fn hodoku(puzzle: &Puzzle, out: &mut String) {
    *out += ":0000:x:";
    for (cell, symbol) in Cell::ALL.into_iter().zip(puzzle.cells.to_ascii()) {
        if puzzle.cells.get(cell) != puzzle.givens.get(cell) {
            out.push('+');
        }
        out.push(symbol.into());
    }
    let mut removed = Vec::new();
    if puzzle.marks.is_some() || puzzle.given_marks.is_some() {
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

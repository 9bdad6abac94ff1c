//! The one table of formats. Those that share the lines of a text are told apart in `text`, since each line's meaning
//! hangs on its neighbors. Any other is recognised by its row.

use std::fmt;
use std::str::FromStr;

use super::address::Address;
use super::error::Entry;
use super::foreign::{coach, exchange, fpuzzles, interactive, ipuz, puzz_link, solo, sudokupad, sudokuwiki};
use super::format::{Field, Format, Object, Writer};
use super::plain;
use crate::model::NotationError;

macro_rules! names {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $id:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// Every format.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name that it displays as and is parsed from.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.id())
            }
        }

        impl FromStr for $name {
            type Err = NotationError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().copied().find(|format| format.id().eq_ignore_ascii_case(text));
                found.ok_or_else(|| NotationError::among(text, [$($id),*]))
            }
        }
    };
}

macro_rules! formats {
    ($(#[$doc:meta])* written { $($(#[$own_doc:meta])* $variant:ident = $id:literal $format:path,)* } read { $($other:path),* }) => {
        names! { $(#[$doc])* OutputFormat { $($(#[$own_doc])* $variant = $id,)* } }

        static FORMATS: &[Format] = &[$($format,)* $($other),*];
    };
}

formats! {
    /// A way to write puzzles. Each reads back.
    ///
    /// ```
    /// use stepdoku::{Grid, OutputFormat, Puzzle};
    ///
    /// let puzzle = Puzzle::from(Grid::EMPTY);
    /// let mut text = String::new();
    /// OutputFormat::Leetcode.write(&puzzle, &mut text);
    /// assert!(text.starts_with(r#"[[".",".","#));
    /// assert_eq!(text.parse(), Ok(puzzle));
    /// ```
    written {
        /// 81 characters, with `.` for a blank, and after them a jigsaw's map.
        Line = "line" plain::LINE,
        /// Nine rows, with rules between the boxes.
        Grid = "grid" plain::GRID,
        /// A grid of candidates, as on the forums.
        Marks = "marks" plain::MARKS,
        /// One JSON object, which keeps everything.
        Json = "json" plain::JSON,
        /// Nine lists of nine strings.
        Leetcode = "leetcode" plain::LEETCODE,
        /// One row of a table with the columns `puzzle` and `name`.
        Csv = "csv" plain::CSV,
        /// HoDoKu's library line, which keeps entered digits and candidates.
        Hodoku = "hodoku" plain::HODOKU,
        /// A link that opens the position in SudokuWiki's solver.
        SudokuWiki = "sudokuwiki" sudokuwiki::FORMAT,
        /// A link that opens the position in sudoku.coach.
        Coach = "coach" coach::FORMAT,
        /// A link that opens the position in f-puzzles.
        Fpuzzles = "fpuzzles" fpuzzles::FORMAT,
        /// A link that opens the puzzle in SudokuPad, with its drawings, its rules in words and its solution.
        Sudokupad = "sudokupad" sudokupad::FORMAT,
        /// One line, the same for puzzles that differ only by relabelling and by the grid's symmetries. A variant, or
        /// a puzzle whose clues are its marks, is written as it stands, in JSON.
        Canonical = "canonical" plain::CANONICAL,
    }
    read { solo::FORMAT, exchange::FORMAT, interactive::FORMAT, ipuz::FORMAT, puzz_link::FORMAT }
}

names! {
    /// A format to hold a [`Reader`](crate::Reader) to, in place of detection.
    InputFormat {
        /// One puzzle per line: 81 cells, 729 candidates, a link or another program's code.
        Line = "line",
        /// Nine rows of digits and blanks.
        Grid = "grid",
        /// Nine rows in which several digits in a cell are pencil marks, however few cells have them.
        Marks = "marks",
        /// JSON, JSON Lines, or a Python or JavaScript literal.
        Json = "json",
        /// Nine lists of nine strings; read like any other JSON.
        Leetcode = "leetcode",
        /// A 9x9 spreadsheet, or a table with one puzzle per row.
        Csv = "csv",
        /// HoDoKu's library lines.
        Hodoku = "hodoku",
        /// OpenSudoku XML.
        Xml = "xml",
    }
}

impl OutputFormat {
    pub(super) fn writer(self) -> &'static Writer {
        &FORMATS[self as usize].writer
    }
}

/// The puzzle in a link, if that is packed in a way that we know.
pub(super) fn link(address: &Address) -> Option<Entry> {
    FORMATS.iter().find_map(|format| (format.link)(address))
}

/// The puzzle in a word that stands without its link.
pub(super) fn code(word: &str) -> Option<Entry> {
    FORMATS.iter().find_map(|format| (format.code)(word))
}

/// The other program's format that a JSON object with these fields is in, if any.
pub(super) fn object(field: &Field) -> Option<&'static Object> {
    FORMATS.iter().filter_map(|format| format.object.as_ref()).find(|object| (object.is_own)(field))
}

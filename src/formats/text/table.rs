//! CSV with a header and one puzzle per row.

use crate::formats::size::Size;
use std::io::{BufRead, Cursor, SeekFrom};

use csv::{ReaderBuilder, StringRecord};

use super::cage_map;
use super::line::Line;
use super::symbol::count_digits;
use crate::formats::escape::unguarded;
use crate::formats::puzzle::written_marks;
use crate::formats::source::Source;
use crate::formats::{Entry, ReadError, limits, rules};
use crate::language::msg;

/// Names for the column of puzzles, the likeliest first.
const PUZZLE: [&str; 15] = [
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "question",
    "questions",
    "problem",
    "givens",
    "sudoku",
    "board",
    "grid",
    "puzzlestring",
    "sudokupuzzle",
    "unsolved",
    "mission",
];
const NAME: [&str; 7] = ["name", "title", "id", "puzzleid", "puzzlename", "number", "no"];

/// The most lines that one quoted field may span.
const FIELD_LINES: usize = 100;

pub(in crate::formats) struct Table {
    splitter: Splitter,
    titles: Vec<String>,
    puzzle: usize,
    cells: Option<usize>,
    candidates: Option<usize>,
    name: Option<usize>,
}

impl Table {
    /// The table that this line is the header of.
    pub(super) fn with_header(line: &Line) -> Option<Self> {
        let delimiter =
            [b'\t', b';', b',', b'|'].into_iter().find(|delimiter| line.plain.as_bytes().contains(delimiter))?;
        let lower =
            (line.plain.len() < 4000 && count_digits(&line.plain) < 17).then(|| line.plain.to_ascii_lowercase())?;
        if !PUZZLE.iter().any(|name| lower.contains(name)) {
            return None;
        }
        let mut splitter = Splitter::new(delimiter);
        let titles: Vec<String> = splitter
            .split(&lower)
            .iter()
            .map(|title| title.replace(|symbol: char| !symbol.is_alphanumeric(), ""))
            .collect();
        // A title above a spreadsheet has one field, and a row of data has numbers.
        let named = titles.iter().filter(|title| !title.is_empty()).count();
        let has_data = titles.iter().any(|title| title.starts_with(|symbol: char| symbol.is_ascii_digit()));
        let column = |names: &[&str]| names.iter().find_map(|name| titles.iter().position(|title| title == name));
        let (cells, candidates, name) = (column(&["cells"]), column(&["candidates"]), column(&NAME));
        let puzzle = column(&PUZZLE).filter(|_| (named > 1 || titles.len() == 2) && !has_data)?;
        Some(Self { splitter, titles, puzzle, cells, candidates, name })
    }

    /// The length of the record whose first line is `length` bytes long: more, if a quoted field goes on.
    ///
    /// A CSV reader would let a quote that is never closed swallow the rows after it.
    pub fn record_length(&self, source: &mut Source<impl BufRead>, length: usize) -> usize {
        let first_line = &source.buffered()[..length];
        let delimiter = self.splitter.delimiter;
        let opens_field = first_line.windows(2).any(|pair| pair == [delimiter, b'"']) || first_line.starts_with(b"\"");
        if !opens_field || memchr::memchr_iter(b'"', first_line).count().is_multiple_of(2) {
            return length;
        }
        let (mut quoted, mut lines) = (true, 0);
        for offset in length..limits::LINE {
            match source.peek(offset) {
                None | Some(b'\n') if !quoted => return offset,
                None => break,
                Some(b'\n') if lines == FIELD_LINES => break,
                Some(b'\n') => lines += 1,
                // A quote that does not end its field shows that the first line was cut short.
                Some(b'"')
                    if quoted
                        && source.peek(offset + 1).is_some_and(|next| ![delimiter, b'"', b'\n'].contains(&next)) =>
                {
                    break;
                }
                Some(b'"') => quoted = !quoted,
                Some(_) => {}
            }
        }
        length
    }

    /// The row's puzzle, or `None` for a line that is no row of this table.
    /// `in_field` reads the puzzle that one field holds.
    pub(super) fn read(&mut self, line: &Line, in_field: fn(&str, Size) -> Entry) -> Option<Entry> {
        let fields = self.splitter.split(&line.written);
        let is_filler = |field: &String| field.chars().all(|symbol| " -:".contains(symbol));
        (fields.len() > 1 && !fields.iter().all(is_filler)).then(|| self.puzzle(line, &fields, in_field))
    }

    fn puzzle(&self, line: &Line, fields: &[String], in_field: fn(&str, Size) -> Entry) -> Entry {
        let field = |column: Option<usize>| fields.get(column?).filter(|field| !field.trim().is_empty());
        let locate = |field: &str, error: ReadError| {
            let start = line.written.find(field).map_or(0, |offset| line.written[..offset].chars().count());
            ReadError::new(error.clone()).at(
                line.number,
                0,
                &line.written,
                start + error.column().map_or(0, |column| column - 1),
            )
        };
        let mut stated = rules::Stated::default();
        for (_, (title, field)) in
            self.titles.iter().zip(fields).enumerate().filter(|&(column, _)| column != self.puzzle)
        {
            stated.read(title, field).map_err(|refusal| locate(field, refusal))?;
        }
        stated.check().map_err(|refusal| line.rejected(refusal))?;
        let size = stated.size().unwrap_or_default();
        let givens = field(Some(self.puzzle)).ok_or_else(|| line.rejected(msg!("empty-column")))?;
        let sums = field(self.titles.iter().position(|title| title == "sums"));
        let mut puzzle = sums
            .and_then(|sums| cage_map::in_fields(givens, sums))
            .unwrap_or_else(|| in_field(givens.trim_start_matches('\''), size))
            .and_then(|puzzle| stated.applied_to(puzzle))
            .map_err(|error| locate(givens, error))?;
        // Elsewhere, these columns may hold counts.
        let position_field = |column| field(column).filter(|field| field.len() > 20);
        if let Some(cells) = position_field(self.cells) {
            puzzle = in_field(cells, size)
                .and_then(|cells| puzzle.with_progress(&cells))
                .map_err(|error| locate(cells, error))?;
        }
        if let Some(marks) = position_field(self.candidates) {
            let written = written_marks("candidates", &marks.split(',').collect::<Vec<_>>(), puzzle.rules.size());
            puzzle = puzzle.with_marks(written.map_err(|error| locate(marks, error))?);
        }
        Ok(puzzle.named(field(self.name).map_or("", |name| unguarded(name))))
    }
}

/// Building a CSV reader costs more than reading a row, so one is kept, and rewound for each record.
struct Splitter {
    delimiter: u8,
    reader: Box<csv::Reader<Cursor<String>>>,
}

impl Splitter {
    fn new(delimiter: u8) -> Self {
        let reader =
            ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(Cursor::default());
        Self { delimiter, reader: Box::new(reader) }
    }

    /// The fields of one record, unquoted.
    fn split(&mut self, record: &str) -> Vec<String> {
        record.clone_into(self.reader.get_mut().get_mut());
        let mut fields = StringRecord::with_capacity(record.len(), 8);
        let rewound = self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        rewound.and_then(|()| self.reader.read_record(&mut fields)).expect("text in memory can be read");
        fields.iter().map(str::to_owned).collect()
    }
}

//! Everything that is read line by line: one-line puzzles, grids of nine rows, tables, and the prose between them.
//!
//! A line that is mostly cells is always accounted for, as part of a puzzle or as an error. Only prose is skipped.

mod ahead;
mod block;
mod cage_map;
mod field;
mod hodoku;
mod line;
mod link;
mod nine;
mod one_line;
mod prose;
mod row;
mod rows;
mod run;
mod sadman;
mod simple_sudoku;
mod small;
mod square;
mod symbol;
mod table;
mod unread;
mod walls;
pub(super) mod wide;
mod wrapped;

pub(super) use cage_map::read as killer_map;
use std::collections::VecDeque;

use block::Block;
pub(super) use field::field;
pub(super) use line::Line;
use row::Row;
use sadman::Section;
use simple_sudoku::{Held, Style};
pub(super) use symbol::{cell_value, plain_grid, row_values};
use table::Table;
use walls::Walls;
use wrapped::Joined;

use super::error::{not_a_puzzle, wrong_cell_count};
use super::foreign::solo::SaveFile;
use super::size::Size;
use super::{Entry, InputFormat, ReadError};
use crate::language::msg;
use crate::model::Puzzle;

/// How strongly a rule and an empty line part two rows.
const RULE: usize = 1;
const EMPTY_LINE: usize = 2;

/// Takes lines, and gives entries as they become complete.
#[derive(Default)]
pub(super) struct Text {
    format: Option<InputFormat>,
    pub size: Size,
    letters: small::Letters,
    ready: VecDeque<Entry>,
    block: Block,
    walls: Walls,
    table: Option<Table>,
    section: Section,
    held: Held,
    /// The line of the last `*-----------*` that may open a frame.
    stars: Option<usize>,
    save_file: Option<SaveFile>,
    /// Lines with too few cells, which the next may complete.
    wrapped: Vec<Line>,
    /// The error for the first link that did not carry its puzzle.
    unfetched: Option<ReadError>,
    /// The error for constraints that belong to the next puzzle, since none came before them.
    constraints: Option<ReadError>,
    /// Whether a puzzle has come since the last prose.
    after_puzzle: bool,
    /// The name for the next grid.
    title: Option<String>,
    /// A title stands alone, so a line of prose that follows another is none.
    in_paragraph: bool,
    /// After a one-line puzzle, a lone number is a line cut short. Elsewhere it is a count or a title.
    in_batch: bool,
}

impl Text {
    pub fn new(format: Option<InputFormat>, size: Size) -> Self {
        Self { format, size, ..Self::default() }
    }

    /// Whether another entry has been read, or nearly.
    pub fn has_more(&self) -> bool {
        !self.ready.is_empty()
            || small::is_square(self.block.rows())
            || !matches!(self.held, Held::Nothing | Held::Answered)
    }

    pub fn pop(&mut self) -> Option<Entry> {
        self.ready.pop_front()
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// Whether a plain line of 81 cells would come straight out again and change nothing.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.ready.is_empty()
            && self.block.rows().is_empty()
            && !self.section.is_open()
            && self.wrapped.is_empty()
            && matches!(self.format, None | Some(InputFormat::Line))
            && self.in_batch
            && self.title.is_none()
            && self.constraints.is_none()
    }

    /// Whether no grid or table is under way.
    pub fn is_between_puzzles(&self) -> bool {
        self.block.rows().is_empty() && self.table.is_none() && self.wrapped.is_empty() && self.format.is_none()
    }

    /// Whether the last puzzle stood on one line.
    pub fn is_in_batch(&self) -> bool {
        self.in_batch
    }

    pub fn take_unfetched(&mut self) -> Option<ReadError> {
        self.unfetched.take()
    }

    pub fn push(&mut self, line: Line) {
        if self.wrapped.is_empty() {
            return self.classify(line);
        }
        match wrapped::join(&self.wrapped, &line) {
            Joined::Whole(puzzle) => {
                let lines = std::mem::take(&mut self.wrapped);
                self.whole_line(&lines[0], Ok(*puzzle), &[InputFormat::Line]);
            }
            Joined::Unfinished => self.wrapped.push(line),
            Joined::Apart => {
                self.end_wrapped();
                self.classify(line);
            }
        }
    }

    /// Takes a line whose puzzle was read elsewhere.
    pub fn push_read(&mut self, line: &Line, entry: Entry) {
        self.end_wrapped();
        if !prose::is_comment(line) {
            self.whole_line(line, entry, &[InputFormat::Line]);
        }
    }

    fn classify(&mut self, line: Line) {
        use InputFormat::{Csv, Hodoku, Marks};

        let is_size = self.block.rows().is_empty() && self.table.is_none() && prose::is_size(&line);
        if is_size || prose::is_delimiter_hint(&line) || self.take_move(&line) || self.take_saved_field(&line) {
            return;
        }
        if prose::is_comment(&line) && !self.is_table_row(&line) {
            if let Some(title) = prose::comment_title(&line).filter(|_| self.block.rows().is_empty()) {
                self.title = Some(title.to_owned());
            }
        } else if let Some(error) = unread::constraints(&line) {
            self.refuse_constraints(&line, error);
        } else if let Some(entry) = hodoku::read(&line) {
            self.whole_line(&line, entry, &[Hodoku]);
        } else if let Some(table) = Table::with_header(&line) {
            self.finish();
            self.table = Some(table);
        } else if let Some(entry) = self.table_row(&line) {
            self.whole_line(&line, entry, &[Csv]);
        } else if let Some(entry) = one_line::read(&line).or_else(|| small::line(&line, self.size)) {
            // What looked like a header was prose, if no row of its table has come.
            self.table.take_if(|_| !self.in_batch);
            self.whole_line(&line, unread::tag(&line).map_or(entry, Err), &[InputFormat::Line, Marks, Csv]);
        } else if row::is_column_labels(&line) {
            self.part(RULE);
        } else if prose::is_date(&line) {
            self.other(&line);
        } else {
            let garbled = |line| match self.block.rows() {
                rows @ [.., last] if rows.len() < 9 && last.width() >= 9 => last.garbled_successor(line),
                _ => Err(line),
            };
            match Row::new(line).or_else(garbled) {
                Ok(row) => self.row(row),
                Err(line) if wrapped::may_go_on(&line) => self.wrapped.push(line),
                Err(line) => self.other(&line),
            }
        }
    }

    /// The error takes the place of their puzzle, if that is still here or is yet to come.
    fn refuse_constraints(&mut self, line: &Line, error: ReadError) {
        self.end_block();
        self.held.release(&mut self.ready);
        if self.ready.back().is_some_and(Result::is_ok) {
            self.ready.pop_back();
        } else if !self.after_puzzle && !line.plain.contains(".~R") && symbol::count_cells(&line.plain) < 81 {
            self.constraints.get_or_insert(error);
            return;
        }
        self.emit(Err(error), line.number);
    }

    /// Puts an error in its place among the entries.
    pub fn interrupt(&mut self, error: ReadError) {
        self.end_wrapped();
        self.end_block();
        let line = error.line().unwrap_or_default();
        self.emit(Err(error), line);
    }

    /// Gives up waiting for more lines.
    pub fn finish(&mut self) {
        self.end_wrapped();
        self.end_block();
        self.held.release(&mut self.ready);
        self.section.end(&mut self.ready);
        self.ready.extend(self.constraints.take().map(Err));
        (self.table, self.in_batch) = (None, false);
    }

    fn end_wrapped(&mut self) {
        for line in std::mem::take(&mut self.wrapped) {
            self.other(&line);
        }
    }

    fn take_move(&mut self, line: &Line) -> bool {
        simple_sudoku::is_move(line) && {
            self.end_block();
            self.held.push_move(line, &mut self.ready)
        }
    }

    fn take_saved_field(&mut self, line: &Line) -> bool {
        let Some((key, value)) = SaveFile::field(&line.plain) else { return false };
        if key == "SAVEFILE" {
            self.save_file = Some(SaveFile::default());
        }
        let Some(file) = &mut self.save_file else { return false };
        if let Some(entry) = file.take(key, value) {
            self.whole_line(line, entry.map_err(|error| line.rejected(error)), &[InputFormat::Line]);
        }
        true
    }

    /// In a table, a name may start with `#`.
    fn is_table_row(&self, line: &Line) -> bool {
        self.table.is_some() && !line.plain.starts_with("# ") && symbol::count_cells(&line.plain) >= 81
    }

    fn table_row(&mut self, line: &Line) -> Option<Entry> {
        let entry = self.table.as_mut()?.read(line, field)?;
        // What looked like a header was prose, or the title of a spreadsheet.
        let is_prose = || !self.in_batch && symbol::count_digits(&line.plain) == 0;
        let is_row = || Row::new(Line::new(line.number, &line.written)).is_ok_and(|row| row.width() >= 9);
        if entry.is_err() && (is_prose() || is_row()) {
            self.table = None;
            return None;
        }
        Some(entry)
    }

    fn whole_line(&mut self, line: &Line, entry: Entry, formats: &[InputFormat]) {
        self.end_block();
        (self.title, self.in_batch) = (None, true);
        self.emit(self.check_format(line, formats).and(entry), line.number);
    }

    fn check_format(&self, line: &Line, formats: &[InputFormat]) -> Result<(), ReadError> {
        match self.format.filter(|format| !formats.contains(format)) {
            Some(format) => Err(line.rejected(msg!("not-in-format", format = format.id()))),
            None => Ok(()),
        }
    }

    fn row(&mut self, row: Row) {
        if self.format == Some(InputFormat::Line) && row.doubt.is_none() && !prose::is_number(&row) {
            return self.interrupt(row.line.rejected(wrong_cell_count(row.width())));
        }
        if let [first] = self.block.rows()
            && prose::is_number(first)
            && first.width() != row.width()
        {
            self.title = prose::title(&first.line);
            self.block.take_all();
        }
        self.block.push(row);
        while let Some(rows) = self.block.take_complete() {
            self.grid(rows);
        }
    }

    /// A line that is not a puzzle or a row.
    fn other(&mut self, line: &Line) {
        let text = line.plain.trim();
        if let Some(map) = self.letters.push(line) {
            self.whole_line(line, Ok(map), InputFormat::ALL);
        } else if let Some(error) = one_line::damage(line) {
            self.whole_line(line, Err(error), InputFormat::ALL);
        } else if self.in_batch && symbol::starts_with_sheet_error(text) {
            self.whole_line(line, Err(line.rejected(not_a_puzzle(text))), InputFormat::ALL);
        } else if text.is_empty() {
            self.part(EMPTY_LINE);
        } else if prose::is_rule(line) {
            self.walls.push(line);
            if prose::is_markdown_divider(line) && matches!(self.block.rows(), [header] if header.doubt.is_some()) {
                self.block.take_all();
            }
            if text.starts_with("*-") && self.block.rows().is_empty() {
                self.stars = Some(line.number);
            }
            self.part(RULE);
        } else if text.eq_ignore_ascii_case("[puzzle]") {
            self.finish();
            self.section = Section::Puzzle;
        } else if text.eq_ignore_ascii_case("[state]") {
            self.end_block();
            self.section.start_state();
        } else {
            self.end_block();
            self.held.release(&mut self.ready);
            self.unfetched = self.unfetched.take().or_else(|| link::not_fetched(line));
            self.title = prose::title(line).filter(|_| !self.in_paragraph);
            (self.in_paragraph, self.in_batch, self.after_puzzle) = (true, false, false);
        }
    }

    fn part(&mut self, weight: usize) {
        self.in_paragraph &= weight == RULE;
        if self.block.part(weight) {
            self.end_block();
        }
    }

    fn end_block(&mut self) {
        let mut rows = self.block.take_all();
        if !self.in_batch && matches!(&rows[..], [count] if prose::is_number(count)) {
            return;
        }
        // Two short lines among one-line puzzles are two entries, and not the start of a grid.
        if rows.len() == 2 && rows.iter().all(|row| row.width() != 9) {
            let first = rows.remove(0);
            self.grid(vec![first]);
        }
        self.grid(rows);
    }

    fn grid(&mut self, rows: Vec<Row>) {
        let Some(first) = rows.first() else { return };
        let allowed = self.check_format(&first.line, &[InputFormat::Grid, InputFormat::Marks, InputFormat::Csv]);
        let number = first.line.number;
        let style = Style::of(&first.line, self.stars == Some(number - 1));
        let regions = self.walls.regions(&rows);
        let Some(entry) = rows::read(rows, self.format) else { return };
        let entry = entry.and_then(|puzzle| regions?.into_iter().try_fold(puzzle, Puzzle::in_regions));
        if entry.is_ok() {
            (self.table, self.in_batch) = (None, false);
        }
        let title = self.title.take().unwrap_or_default();
        match allowed.and(entry).map(|puzzle| Puzzle { line: number, ..puzzle.named(&title) }) {
            Ok(puzzle) if !self.section.is_open() && self.constraints.is_none() => {
                (self.in_paragraph, self.after_puzzle) = (false, true);
                self.held.push_grid(puzzle, style, &mut self.ready);
            }
            entry => self.emit(entry, number),
        }
    }

    fn emit(&mut self, entry: Entry, line: usize) {
        let entry = self.constraints.take().map_or(entry, Err);
        (self.in_paragraph, self.after_puzzle) = (false, true);
        self.held.release(&mut self.ready);
        self.section.push(entry.map(|puzzle| Puzzle { line, ..puzzle }), line, &mut self.ready);
    }
}

/// Whether a word is meant as a puzzle, though it is not made of cells.
#[cfg(feature = "cli")]
pub(crate) fn is_link_or_code(word: &str) -> bool {
    let line = Line::new(1, word);
    link::is_link(word) || link::code(&line).is_some() || word.contains('~') && unread::constraints(&line).is_some()
}

//! What one puzzle has to say, gathered before it is printed in its turn.

use colored::Colorize;
use serde::Serialize;
use textwrap::WordSeparator;
use unicode_width::UnicodeWidthChar;

use super::batch::Chunk;
use crate::language::{Language, Message};
use crate::{OutputFormat, Puzzle};

/// The exit status. A batch ends with the highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    #[default]
    Success,
    Negative,
    Unreadable,
}

pub(super) struct Output {
    pub results: Vec<u8>,
    /// For standard error.
    pub errors: String,
    /// For standard error too, but each only once in a run.
    pub remarks: Vec<String>,
    pub exit: Exit,
    /// The number of columns at which text wraps.
    pub width: usize,
    pub language: &'static Language,
}

impl Chunk for Output {
    fn bytes(&self) -> usize {
        self.results.capacity() + self.errors.capacity() + 200 * self.remarks.len() + size_of::<Self>()
    }
}

impl Output {
    pub fn new(width: usize, language: &'static Language) -> Self {
        Self { results: Vec::new(), errors: String::new(), remarks: Vec::new(), exit: Exit::Success, width, language }
    }

    /// Adds text as it is.
    pub fn raw(&mut self, text: &str) {
        self.results.extend_from_slice(text.as_bytes());
    }

    /// Adds a line that must not wrap.
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.raw(text.as_ref().trim_end());
        self.raw("\n");
    }

    /// Adds an empty line, unless one is there already or nothing is.
    pub fn gap(&mut self) {
        if !self.results.is_empty() && !self.results.ends_with(b"\n\n") {
            self.raw("\n");
        }
    }

    pub fn paragraph(&mut self, text: &str) {
        self.hanging("", 0, text);
    }

    pub fn say(&mut self, sentences: impl IntoIterator<Item = Message>) {
        self.paragraph(&self.language.paragraph(sentences));
    }

    pub fn heading(&mut self, heading: &Message) {
        self.gap();
        self.paragraph(&self.language.text(heading).bold().to_string());
    }

    /// Writes what goes before an entry of a collection: the header, or the gap between two grids.
    pub fn start_entry(&mut self, format: OutputFormat, index: usize) {
        let gap = matches!(format, OutputFormat::Grid | OutputFormat::Marks).then_some("\n");
        self.raw(if index == 0 { format.header() } else { gap }.unwrap_or_default());
    }

    /// Adds wrapped text, with `lead` before its first line and the others indented.
    pub fn hanging(&mut self, lead: &str, indent: usize, text: &str) {
        self.line(self.wrap(lead, indent, text));
    }

    pub fn puzzle(&mut self, format: OutputFormat, puzzle: &Puzzle) {
        let mut text = String::with_capacity(82);
        format.write_in(puzzle, || self.language, &mut text);
        self.raw(&text);
    }

    pub fn json(&mut self, record: &impl Serialize) {
        // Writing to memory cannot fail, and the records have only strings for keys.
        let _ = serde_json::to_writer(&mut self.results, record);
        self.raw("\n");
    }

    /// Reports bad usage or unreadable input.
    pub fn error(&mut self, report: &str) {
        self.errors += &format!("{report}\n");
        self.fail(Exit::Unreadable);
    }

    pub fn append(&mut self, mut other: Self) {
        if self.results.is_empty() {
            std::mem::swap(&mut self.results, &mut other.results);
        }
        self.results.append(&mut other.results);
        self.errors += &other.errors;
        self.remarks.append(&mut other.remarks);
        self.fail(other.exit);
    }

    pub fn fail(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub fn wrap(&self, lead: &str, indent: usize, text: &str) -> String {
        let indent = " ".repeat(indent);
        let options = textwrap::Options::new(self.width).initial_indent(lead).subsequent_indent(&indent);
        // Unicode's rules would also break a notation at its signs, so they serve only scripts without spaces.
        let has_wide = text.chars().any(|symbol| symbol.width() > Some(1));
        let options = options.word_separator(if has_wide {
            WordSeparator::UnicodeBreakProperties
        } else {
            WordSeparator::AsciiSpace
        });
        textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    }
}

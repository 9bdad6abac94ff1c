//! What one puzzle has to say, gathered before it is printed in its turn.

use serde::Serialize;

use crate::{OutputFormat, Puzzle};

/// The exit status. A batch ends with the highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    #[default]
    Success,
    Negative,
    Unreadable,
}

#[derive(Default)]
pub(super) struct Output {
    pub results: Vec<u8>,
    /// For standard error.
    pub notes: String,
    pub exit: Exit,
    /// The number of columns at which text wraps.
    pub width: usize,
}

impl Output {
    pub fn new(width: usize) -> Self {
        Self { width, ..Self::default() }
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

    /// Adds wrapped text, with `lead` before its first line and the others indented.
    pub fn hanging(&mut self, lead: &str, indent: usize, text: &str) {
        self.line(self.wrap(lead, indent, text));
    }

    pub fn puzzle(&mut self, format: OutputFormat, puzzle: &Puzzle) {
        let mut text = String::with_capacity(82);
        format.write(puzzle, &mut text);
        self.raw(&text);
    }

    pub fn json(&mut self, record: &impl Serialize) {
        // Writing to memory cannot fail, and the records have only strings for keys.
        let _ = serde_json::to_writer(&mut self.results, record);
        self.raw("\n");
    }

    pub fn note(&mut self, text: &str) {
        self.notes += &self.wrap("", 0, text);
        self.notes.push('\n');
    }

    pub fn append(&mut self, mut other: Self) {
        if self.results.is_empty() {
            std::mem::swap(&mut self.results, &mut other.results);
        }
        self.results.append(&mut other.results);
        self.notes += &other.notes;
        self.fail(other.exit);
    }

    pub fn fail(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    fn wrap(&self, lead: &str, indent: usize, text: &str) -> String {
        let indent = " ".repeat(indent);
        let options = textwrap::Options::new(self.width).initial_indent(lead).subsequent_indent(&indent);
        textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    }
}

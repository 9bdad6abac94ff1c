//! Text for a terminal, gathered before it is printed.

use crate::formats::OutputFormat;
use crate::language::{Language, Message};
use crate::model::Puzzle;
use colored::Colorize;
use textwrap::WordSeparator;
use unicode_width::UnicodeWidthChar;

pub(crate) struct Text {
    pub bytes: Vec<u8>,
    /// The number of columns at which it wraps.
    pub width: usize,
    pub language: &'static Language,
    /// Whether it goes to a terminal, and not to a file or a program.
    pub is_for_a_person: bool,
}

impl Text {
    /// No text yet, for the same reader.
    pub fn fresh(&self) -> Self {
        Self { bytes: Vec::new(), ..*self }
    }

    /// Adds text as it is.
    pub fn raw(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    /// Adds a line that must not wrap.
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.raw(text.as_ref().trim_end());
        self.raw("\n");
    }

    /// Adds an empty line, unless one is there already or nothing is.
    pub fn gap(&mut self) {
        if !self.bytes.is_empty() && !self.bytes.ends_with(b"\n\n") {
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
        format.write_in(puzzle, self.language, &mut text);
        self.raw(&text);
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

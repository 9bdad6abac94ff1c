//! What one puzzle has to say, gathered before it is printed in its turn.

use std::ops::{Deref, DerefMut};

use serde::Serialize;

use super::batch::Chunk;
use crate::language::Message;
use crate::show::terminal::Text;

/// The exit status. A batch ends with the highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    #[default]
    Success,
    Negative,
    Unreadable,
}

pub(super) struct Output {
    /// For standard output.
    text: Text,
    /// For standard error.
    pub errors: String,
    /// For standard error too, but each only once in a run.
    pub remarks: Vec<String>,
    pub exit: Exit,
}

impl Chunk for Output {
    fn bytes(&self) -> usize {
        self.text.bytes.capacity() + self.errors.capacity() + 200 * self.remarks.len() + size_of::<Self>()
    }
}

impl Deref for Output {
    type Target = Text;

    fn deref(&self) -> &Text {
        &self.text
    }
}

impl DerefMut for Output {
    fn deref_mut(&mut self) -> &mut Text {
        &mut self.text
    }
}

impl Output {
    pub fn new(text: Text) -> Self {
        Self { text, errors: String::new(), remarks: Vec::new(), exit: Exit::Success }
    }

    pub fn json(&mut self, record: &impl Serialize) {
        // Writing to memory cannot fail, and the records have only strings for keys.
        let _ = serde_json::to_writer(&mut self.text.bytes, record);
        self.raw("\n");
    }

    /// Says something of one entry on standard error.
    pub fn remark(&mut self, remark: &Message) {
        self.errors += &(self.text.language.text(remark) + "\n");
    }

    /// Reports bad usage or unreadable input.
    pub fn error(&mut self, report: &str) {
        self.errors += &format!("{report}\n");
        self.fail(Exit::Unreadable);
    }

    pub fn append(&mut self, mut other: Self) {
        if self.text.bytes.is_empty() {
            std::mem::swap(&mut self.text.bytes, &mut other.text.bytes);
        }
        self.text.bytes.append(&mut other.text.bytes);
        self.errors += &other.errors;
        self.remarks.append(&mut other.remarks);
        self.fail(other.exit);
    }

    pub fn fail(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }
}

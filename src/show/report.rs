//! A report as data, which the terminal and the walkthrough each lay out in their own way.

use crate::language::{Arg, Message};

pub(crate) enum Block {
    Heading(Message),
    Paragraph(Vec<Message>),
    Items(Vec<Message>),
    /// The first row and the first column are headings.
    Table(Vec<Vec<Arg>>),
    Bars(Vec<Bar>),
}

/// A share of a whole.
pub(crate) struct Bar {
    pub label: Message,
    pub part: usize,
    pub whole: usize,
    pub caption: Message,
}

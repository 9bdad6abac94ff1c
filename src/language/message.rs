//! What is to be said, as data. Every other module may make one, and `language` turns it into text.

use std::borrow::Cow;

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub(crate) id: &'static str,
    pub(crate) args: Vec<(&'static str, Arg)>,
}

/// What a message is about. The catalogue chooses its form, its number and its place in the sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Arg {
    Count(usize),
    /// By its index. Its symbol is the puzzle's.
    Digit(usize),
    /// The same in every language: a cell, a cost, a user's text, or a key for the catalogue to select on.
    Literal(Cow<'static, str>),
    /// A thing or a fact that has words of its own, such as a house or "r1c2 is 5".
    Phrase(Message),
    List(Vec<Arg>),
    /// A list that counts more things than it has items, such as "rows 2 and 6 and box 5".
    Grouped(usize, Vec<Arg>),
}

/// `msg!("id", cell, digit = found.digit)`. A test reads every use, and holds it against the catalogue.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::new($id, vec![$((stringify!($name), $crate::language::msg!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { $crate::language::Arg::from($name) };
    (@ $name:ident $value:expr) => { $crate::language::Arg::from($value) };
}
pub(crate) use msg;

impl Message {
    /// Use [`msg!`], unless the id comes from a table.
    pub const fn new(id: &'static str, args: Vec<(&'static str, Arg)>) -> Self {
        Self { id, args }
    }

    /// The argument that a pattern's variable asks for, and the forms in which it does.
    pub(crate) fn arg<'a>(&self, variable: &'a str) -> Option<(&Arg, &'a str)> {
        let (name, forms) = split(variable);
        self.args.iter().find(|(known, _)| *known == name).map(|(_, arg)| (arg, forms))
    }
}

/// `$cells-or` asks for the argument `cells` in the form `or`.
pub(crate) fn split(variable: &str) -> (&str, &str) {
    // Names are too short for `split_once` to repay its start.
    variable.bytes().position(|byte| byte == b'-').map_or((variable, ""), |at| (&variable[..at], &variable[at + 1..]))
}

impl Arg {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Count(count) | Self::Grouped(count, _) => *count,
            Self::List(items) => items.len(),
            Self::Digit(_) | Self::Literal(_) | Self::Phrase(_) => 1,
        }
    }
}

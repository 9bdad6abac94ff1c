//! Errors and notes are worded last, for the door that their reader came through.

use std::fmt;

use serde::Deserialize;

use super::{Language, printable};
use crate::language::{Message, msg};

/// The catalogue speaks to the command line. A message may have another wording for the page, as its attribute `.page`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Door {
    Terminal,
    /// The library, the packages and HTTP, where an option is a field.
    #[default]
    Program,
    Page,
}

/// The flags that the catalogue names, and that a request has as fields.
const FLAGS: [&str; 12] = [
    "count",
    "from",
    "level",
    "marks",
    "no-guess",
    "progress",
    "regions",
    "rules",
    "size",
    "time-limit",
    "tries",
    "without",
];

impl Language {
    /// It is safe to print, whatever of the input it quotes.
    pub(crate) fn worded(&self, message: &Message, door: Door) -> String {
        printable(&match door {
            Door::Terminal => self.text(message),
            Door::Program => FLAGS.iter().fold(self.text(message), |text, flag| {
                text.replace(&format!("--{flag}"), &format!("`{}`", flag.replace('-', "_")))
            }),
            Door::Page => self.with_quotes(&self.text_in_form(message, "page")),
        })
    }

    /// Backticks mean nothing to a player.
    fn with_quotes(&self, text: &str) -> String {
        let count = text.matches('`').count();
        let part = |(index, part): (usize, &str)| match index % 2 == 1 && index < count {
            true => self.text(&msg!("in-quotes", text = part.to_owned())),
            false => part.to_owned(),
        };
        text.split('`').enumerate().map(part).collect()
    }
}

/// In English, for a program.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::english().worded(self, Door::Program))
    }
}

impl std::error::Error for Message {}

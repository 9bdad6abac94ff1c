//! The terms that lessons and hints use.

use serde::Serialize;

use crate::language::{Language, Message, msg};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Term {
    id: &'static str,
    name: String,
    meaning: String,
    /// The words in a text that lead to it.
    forms: Vec<String>,
}

/// In the order in which a learner meets them.
pub(crate) fn terms(language: &Language) -> Vec<Term> {
    let term = |(id, message): (_, Message)| Term {
        id,
        name: language.text(&message),
        meaning: language.attribute(&message, "meaning"),
        forms: language.attribute(&message, "forms").split_terminator(',').map(|form| form.trim().to_owned()).collect(),
    };
    let terms = [
        ("house", msg!("term-house")),
        ("box", msg!("term-box")),
        ("line", msg!("term-line")),
        ("cell-name", msg!("term-cell-name")),
        ("given", msg!("term-given")),
        ("candidate", msg!("term-candidate")),
        ("pencil-mark", msg!("term-pencil-mark")),
        ("sees", msg!("term-sees")),
        ("single", msg!("term-single")),
        ("subset", msg!("term-subset")),
        ("bivalue", msg!("term-bivalue")),
        ("fish", msg!("term-fish")),
        ("fin", msg!("term-fin")),
        ("pivot", msg!("term-pivot")),
        ("strong-link", msg!("term-strong-link")),
        ("weak-link", msg!("term-weak-link")),
        ("chain", msg!("term-chain")),
        ("loop", msg!("term-loop")),
        ("group", msg!("term-group")),
        ("color", msg!("term-color")),
        ("als", msg!("term-als")),
        ("deadly-pattern", msg!("term-deadly-pattern")),
        ("contradiction", msg!("term-contradiction")),
    ];
    terms.map(term).into()
}

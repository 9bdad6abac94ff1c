//! Lists and clauses in plain English.

use std::fmt::{Display, Write};

use crate::grid::Fact;
use crate::techniques::Technique;

fn list<T: Display>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let (mut text, mut items) = (String::with_capacity(32), items.into_iter().peekable());
    while let Some(item) = items.next() {
        let joint = match (text.is_empty(), items.peek()) {
            (true, _) => "",
            (false, Some(_)) => ", ",
            (false, None) => last_joint,
        };
        text.push_str(joint);
        let _ = write!(text, "{item}");
    }
    text
}

/// `a, b and c`
pub(crate) fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " and ")
}

/// `a, b or c`
pub(crate) fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " or ")
}

/// `a, b, c`
pub(crate) fn commas<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, ", ")
}

/// The word that fits one thing, or several.
pub(crate) fn one_or<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

/// `1 step`, `2 steps`
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", one_or(count, "", if noun.ends_with('s') { "es" } else { "s" }))
}

pub(crate) fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"].get(count).unwrap_or(&"many")
}

pub(crate) fn capitalized(text: &str) -> String {
    // A cell keeps its small r, even at the start of a sentence.
    let is_cell = text.starts_with('r') && text[1..].starts_with(|next: char| next.is_ascii_digit());
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1).filter(|_| !is_cell) {
        first.make_ascii_uppercase();
    }
    text
}

/// `r1c2 is 5`, `r1c2 is not 5`
pub(crate) fn fact(Fact { candidate, on }: Fact) -> String {
    format!("{} is {}{}", candidate.cell, if on { "" } else { "not " }, candidate.digit)
}

/// A technique's name within a sentence: `hidden single`, `X-wing`.
pub(crate) fn name(technique: Technique) -> String {
    let name = technique.name();
    let keeps_capital = name[1..].starts_with(|next: char| !next.is_ascii_lowercase())
        || matches!(technique, Technique::SueDeCoq | Technique::Nishio | Technique::FrankenFish);
    if keeps_capital { name.to_owned() } else { name[..1].to_ascii_lowercase() + &name[1..] }
}

/// `a hidden single`, `an X-wing`
pub(crate) fn instance(technique: Technique) -> String {
    use Technique::*;
    let name = name(technique);
    let article = if name.starts_with(['a', 'e', 'A', 'X']) { "an" } else { "a" };
    let noun = match technique {
        Pointing | Claiming | DirectPointing | DirectClaiming | SimpleColoring | MultiColoring => " pattern",
        Nishio => " chain",
        Template => " argument",
        _ => "",
    };
    format!("{article} {name}{noun}")
}

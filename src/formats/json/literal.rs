//! Rewrites a Python, JavaScript, Java or NumPy literal as JSON, with every line where it was.

use std::iter::Peekable;
use std::str::Chars;

use crate::language::is_invisible;

pub(super) fn to_json(literal: &str) -> String {
    // In `{{5, 3}, {6, 0}}` braces are lists.
    let braces_are_lists = literal.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('{'));
    let mut json = String::with_capacity(literal.len());
    let mut symbols = literal.chars().peekable();
    // The last byte written that is not a space.
    let mut last = 0;
    while let Some(symbol) = symbols.next() {
        let start = json.len();
        match symbol {
            '"' | '\'' | '‘' | '“' => string(symbol, &mut symbols, &mut json),
            '#' | '/' => while symbols.next_if(|&next| next != '\n').is_some() {},
            '\n' => json.push('\n'),
            _ if symbol.is_whitespace() || is_invisible(symbol) => json.push(' '),
            _ if in_word(symbol) => word(symbol, &mut symbols, &mut json),
            '(' => json.push('['),
            ')' => json.push(']'),
            '{' if braces_are_lists => json.push('['),
            '}' if braces_are_lists => json.push(']'),
            _ => json.push(symbol),
        }
        match (json.as_bytes().get(last), json.as_bytes().get(start)) {
            (_, None | Some(b' ' | b'\n')) => continue,
            (Some(b','), Some(b']' | b'}')) => json.replace_range(last..=last, " "),
            // NumPy prints no commas.
            (Some(b'0'..=b'9'), Some(b'-' | b'0'..=b'9')) | (Some(b']'), Some(b'['))
                if json[..start].ends_with(' ') =>
            {
                json.replace_range(start - 1..start, ",");
            }
            _ => {}
        }
        last = json.len() - 1;
    }
    json
}

fn in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || ".+-_".contains(symbol)
}

fn string(opener: char, symbols: &mut Peekable<Chars>, json: &mut String) {
    let closer = match opener {
        '‘' => '’',
        '“' => '”',
        _ => opener,
    };
    json.push('"');
    while let Some(symbol) = symbols.next().filter(|&symbol| symbol != closer) {
        match symbol {
            '\\' if symbols.next_if_eq(&'\'').is_some() => json.push('\''),
            '\\' => json.extend(['\\'].into_iter().chain(symbols.next())),
            '"' => json.push_str("\\\""),
            _ => json.push(symbol),
        }
    }
    json.push('"');
}

fn word(first: char, symbols: &mut Peekable<Chars>, json: &mut String) {
    let word: String =
        [first].into_iter().chain(std::iter::from_fn(|| symbols.next_if(|&next| in_word(next)))).collect();
    match word.as_str() {
        "None" | "null" | "nil" | "undefined" | "NaN" | "nan" => json.push_str("null"),
        "True" | "False" | "true" | "false" => json.push_str(&word.to_lowercase()),
        _ if word.trim_start_matches('-').starts_with(|symbol: char| symbol.is_ascii_digit()) => {
            json.push_str(word.trim_end_matches('.'))
        }
        _ => json.push_str(&format!("\"{word}\"")),
    }
}

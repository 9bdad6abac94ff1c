//! SudokuPad's shortened JSON: bare keys, single quotes, short names, and empty objects left out of lists.

use serde_json::{Map, Value};

use crate::formats::limits;

const KEYS: [(&str, &str); 22] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
    ("t", "title"),
    ("d2", "d"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("te", "text"),
    ("fs", "fontSize"),
    ("cs", "cellSize"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("th", "thickness"),
    ("wp", "wayPoints"),
];

pub(super) fn parse(text: &str) -> Option<Value> {
    let mut parser = Parser { rest: text.trim(), quote: if text.contains('"') { '"' } else { '\'' } };
    parser.value(0).filter(|_| parser.rest.is_empty())
}

struct Parser<'a> {
    rest: &'a str,
    quote: char,
}

impl<'a> Parser<'a> {
    fn take(&mut self, symbol: char) -> bool {
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let (word, rest) = self.rest.split_at(self.rest.find([':', ',', ']', '}']).unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if depth > limits::DEPTH {
            None
        } else if self.take('{') {
            self.object(depth)
        } else if self.take('[') {
            self.list(depth)
        } else if self.take(self.quote) {
            self.string().map(Value::from)
        } else {
            bare(self.word())
        }
    }

    fn object(&mut self, depth: usize) -> Option<Value> {
        let mut fields = Map::new();
        while !self.take('}') {
            let key = if self.take(self.quote) { self.string()? } else { self.word().to_owned() };
            self.take(':').then_some(())?;
            let key = KEYS.iter().find(|(short, _)| *short == key).map_or(key, |(_, long)| (*long).to_owned());
            fields.insert(key, self.value(depth + 1)?);
            self.take(',');
        }
        Some(fields.into())
    }

    fn list(&mut self, depth: usize) -> Option<Value> {
        let mut items = Vec::new();
        while items.is_empty() && !self.rest.starts_with(']') || !items.is_empty() && self.take(',') {
            items.push(if self.rest.starts_with([',', ']']) { Map::new().into() } else { self.value(depth + 1)? });
        }
        self.take(']').then(|| items.into())
    }

    fn string(&mut self) -> Option<String> {
        let mut is_escaped = false;
        let end = self.rest.find(|symbol| {
            let ends = symbol == self.quote && !is_escaped;
            is_escaped = symbol == '\\' && !is_escaped;
            ends
        })?;
        let (written, rest) = self.rest.split_at(end);
        self.rest = &rest[1..];
        let parts: Vec<_> = written.split("\\\\").map(|part| part.replace("\\'", "'")).collect();
        serde_json::from_str(&format!("\"{}\"", parts.join("\\\\"))).ok()
    }
}

/// Six hex digits are a color, even where they look like a number. A long number keeps its digits.
fn bare(word: &str) -> Option<Value> {
    Some(match word {
        "t" => true.into(),
        "f" => false.into(),
        "#0" => "#000000".into(),
        "#F" => "#FFFFFF".into(),
        _ if word.len() == 6 && word.bytes().all(|symbol| symbol.is_ascii_hexdigit()) => format!("#{word}").into(),
        _ if word.len() > 15 && word.bytes().all(|symbol| symbol.is_ascii_digit()) => word.into(),
        _ => serde_json::from_str(word).ok()?,
    })
}

//! A value somewhere in a JSON entry. It stays a slice of the entry's text, so an error can point at it, and steps and
//! proofs are passed over without being built.

use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::scan::Piece;
use crate::formats::{ReadError, limits};
use crate::language::{Message, msg};

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    entry: Piece<'a>,
    pub text: &'a str,
}

/// The fields of an object in their order, or the items of a list with empty keys.
pub(super) struct Members<'a>(pub Vec<(String, Value<'a>)>);

impl<'a> Members<'a> {
    /// The field with this key, in either letter case, unless it is null.
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.0.iter().find(|(own, value)| own.eq_ignore_ascii_case(key) && value.text != "null").map(|field| field.1)
    }
}

impl<'a> Value<'a> {
    pub fn new(entry: Piece<'a>) -> Self {
        Self { entry, text: entry.text }
    }

    pub fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    pub fn is_list(self) -> bool {
        self.text.starts_with('[')
    }

    pub fn is_number(self) -> bool {
        self.text.starts_with(|symbol: char| symbol.is_ascii_digit())
    }

    pub fn string(self) -> Option<String> {
        self.text.starts_with('"').then(|| serde_json::from_str(self.text).ok())?
    }

    /// A string or a number as text, unless that is empty.
    pub fn label(self) -> Option<String> {
        let value = Some(self).filter(|value| value.text.len() <= limits::LINE)?;
        value.string().or_else(|| value.is_number().then(|| value.text.to_owned())).filter(|text| !text.is_empty())
    }

    pub fn members(self) -> Result<Members<'a>, ReadError> {
        let RawMembers(members) = self.parse()?;
        Ok(Members(members.into_iter().map(|(key, raw)| (key, Self { text: raw.get(), ..self })).collect()))
    }

    pub fn list(self) -> Result<Option<Vec<Self>>, ReadError> {
        let members = self.is_list().then(|| self.members()).transpose()?;
        Ok(members.map(|members| members.0.into_iter().map(|(_, item)| item).collect()))
    }

    /// The same value, if it is small enough to be built.
    pub fn small(self) -> Result<Self, ReadError> {
        let too_large = || self.error(msg!("value-too-large", most = limits::LINE >> 20));
        (self.text.len() <= limits::LINE).then_some(self).ok_or_else(too_large)
    }

    pub fn parse<T: Deserialize<'a>>(self) -> Result<T, ReadError> {
        serde_json::from_str(self.text).map_err(|error| {
            let lines_before = self.text.split_inclusive('\n').take(error.line().saturating_sub(1));
            let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            let message = error.to_string();
            let cause: String = message.split(" at line ").next().unwrap_or_default().chars().take(100).collect();
            self.entry.error(self.range().start + offset, msg!("malformed", format = "JSON", cause))
        })
    }

    /// The line on which its entry starts.
    pub fn line(self) -> usize {
        self.entry.place.line
    }

    /// Where it is in the entry's text.
    pub fn range(self) -> Range<usize> {
        let start = self.text.as_ptr().addr() - self.entry.text.as_ptr().addr();
        start..start + self.text.len()
    }

    pub fn error(self, cause: impl Into<Message>) -> ReadError {
        self.entry.error(self.range().start, cause)
    }

    /// Moves an error about this value, or about this string's contents, to its place in the entry.
    pub fn locate(self, error: ReadError) -> ReadError {
        let column = error.column().filter(|_| self.text.is_ascii() && !self.text.contains('\\'));
        self.entry.error(self.range().start + column.unwrap_or(0), error)
    }
}

struct RawMembers<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for RawMembers<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> RawMembers<'de> {
    fn fill<E: Error>(
        mut self,
        mut next: impl FnMut() -> Result<Option<(String, &'de RawValue)>, E>,
    ) -> Result<Self, E> {
        while let Some(member) = next()? {
            if self.0.len() == limits::MEMBERS {
                return Err(E::custom(format!("over the limit of {} members", limits::MEMBERS)));
            }
            self.0.push(member);
        }
        Ok(self)
    }
}

impl<'de> Visitor<'de> for RawMembers<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        self.fill(|| map.next_entry())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        self.fill(|| Ok(items.next_element()?.map(|item| (String::new(), item))))
    }
}

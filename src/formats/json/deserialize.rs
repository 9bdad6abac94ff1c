//! Hands a record from any deserializer to the reader of all other JSON.

use std::fmt;

use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};

use super::contents::Contents;
use super::scan::Piece;
use crate::formats::Size;
use crate::formats::error::Entry;
use crate::formats::puzzle::only;

/// The fields of our own records that can take megabytes, and say nothing of the position.
const STEPS: [&str; 2] = ["steps", "available"];

pub(crate) fn read_object<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Entry, D::Error> {
    let json = deserializer.deserialize_map(AsJson)?;
    Ok(Contents::of(Piece::new(&json), Size::Unstated).and_then(only))
}

/// Writes a map as a JSON object, since the deserializer may be of any other format.
struct AsJson;

impl<'de> Visitor<'de> for AsJson {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object with a `puzzle`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<String, A::Error> {
        let mut fields = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            if STEPS.contains(&key.as_str()) {
                map.next_value::<IgnoredAny>()?;
            } else {
                fields.push(format!("{}:{}", serde_json::Value::from(key), map.next_value::<serde_json::Value>()?));
            }
        }
        Ok(format!("{{{}}}", fields.join(",")))
    }
}

//! `Deserialize` for a puzzle, which hands the record to the reader of all other JSON.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, Visitor};

use super::contents::Contents;
use super::scan::Piece;
use crate::engine::grid::Puzzle;
use crate::formats::Size;
use crate::formats::puzzle::only;

/// The fields of our own records that can take megabytes, and say nothing of the position.
const STEPS: [&str; 2] = ["steps", "available"];

/// Reads an object as a [`Reader`](crate::Reader) does: the fields with which every record starts, or another
/// program's.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = deserializer.deserialize_map(AsJson)?;
        Contents::of(Piece::new(&json), Size::Unstated).and_then(only).map_err(D::Error::custom)
    }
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

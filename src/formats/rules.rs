//! The rules that the fields of a JSON object or of a table's row state. Input with other rules is never read as classic.

use serde_json::Value;

use super::error::quoted;
use super::map::Map;
use super::size::Size;
use super::{Entry, ReadError, limits};
use crate::grid::{Description, Puzzle, Regions, Rules};

const VARIANTS: [&str; 10] =
    ["killer", "jigsaw", "irregular", "diagonal", "sudokux", "windoku", "hyper", "samurai", "thermo", "kropki"];

pub(super) fn refusal(rule: &str) -> ReadError {
    let rule: String = rule.chars().take(100).collect();
    ReadError::new(format!("the puzzle has other rules, which are not supported: {rule}"))
}

/// For a rule that we have, in a form that does not say enough.
pub(super) fn unread(rule: &str) -> ReadError {
    ReadError::new(format!(
        "the puzzle has other rules, which are not read in this form: {rule}. State them as `rules`"
    ))
}

#[derive(Default)]
pub(super) struct Stated {
    rules: Option<Rules>,
    regions: Option<Regions>,
    /// The variant that a field only names.
    named: Option<&'static str>,
}

impl Stated {
    /// Takes in a field beside the puzzle.
    pub fn read(&mut self, key: &str, written: &str) -> Result<(), ReadError> {
        let content = || match written.len() {
            ..=limits::LINE => serde_json::from_str(&written.to_lowercase()).unwrap_or_else(|_| written.trim().into()),
            _ => Value::Bool(true),
        };
        match key.to_ascii_lowercase().as_str() {
            "cages" | "zones" | "constraints" | "diagonal" | "diagonals" if is_set(&content()) => {
                return Err(unread(&quoted(key)));
            }
            // The record of `cell` has a cell's `row`, `col` and `box` there.
            "regions" if !is_set(&content()) || content().get("row").is_some() => {}
            "regions" => match Map::in_field(written) {
                Some(map) => self.regions = map.jigsaw(),
                None => self.regions = Some(written.replace(|symbol: char| !symbol.is_alphanumeric(), "").parse()?),
            },
            "rules" if written.trim_start().starts_with('{') => self.rules = record(written, content)?,
            "rules" if written.contains('{') => return Err(unread(&quoted(key))),
            "rules" | "variant" | "type" | "kind" => {
                self.named = self.named.or(VARIANTS.into_iter().find(|name| written.to_lowercase().contains(name)));
            }
            "name" | "steps" | "available" => {}
            _ if (81..1000).contains(&written.len()) => {
                self.regions = self.regions.take().or_else(|| Map::written(written)?.jigsaw())
            }
            _ => {}
        }
        Ok(())
    }

    /// Refuses a variant that is named and not stated.
    pub fn check(&self) -> Result<(), ReadError> {
        let is_stated =
            |name: &&str| self.rules.is_some() || self.regions.is_some() && ["jigsaw", "irregular"].contains(name);
        self.named.filter(|name| !is_stated(name)).map_or(Ok(()), |name| Err(unread(name)))
    }

    pub fn size(&self) -> Option<Size> {
        self.rules.as_ref().map(Rules::size).or(self.regions.as_ref().map(|regions| regions.0.len())).map(Size::Stated)
    }

    pub fn applied_to(self, puzzle: Puzzle) -> Entry {
        let puzzle = self.rules.into_iter().try_fold(puzzle, Puzzle::under)?;
        self.regions.into_iter().try_fold(puzzle, Puzzle::in_regions)
    }
}

/// Our own `rules`, unless it is another program's with nothing turned on.
fn record(written: &str, content: impl Fn() -> Value) -> Result<Option<Rules>, ReadError> {
    if written.len() > limits::LINE {
        return Err(ReadError::new(format!("the rules are larger than the limit of {} MB", limits::LINE >> 20)));
    }
    if let Ok(description) = serde_json::from_str::<Description>(written) {
        return Ok(Some(description.try_into()?));
    }
    content()["size"].as_u64().map(|size| Description::check_size(size as usize)).transpose()?;
    let fault =
        serde_path_to_error::deserialize::<_, Description>(&mut serde_json::Deserializer::from_str(written)).err();
    match fault.filter(|_| is_set(&content())) {
        Some(fault) => {
            let cause = fault.inner().to_string();
            let cause: String = cause.split(" at line ").next().unwrap_or_default().chars().take(200).collect();
            Err(ReadError::new(format!("in the rules, at `{}`: {cause}", fault.path())))
        }
        None => Ok(None),
    }
}

/// Whether a value is true or not empty, or holds one that is.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(set) => *set,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !["", "false", "no", "none"].iter().any(|unset| text.eq_ignore_ascii_case(unset)),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => fields.values().any(is_set),
    }
}

//! The rules that the fields of a JSON object or of a table's row state. Input with other rules is never read as classic.

use serde::Deserialize;
use serde_json::Value;

use super::error::quoted;
use super::map::Map;
use super::size::Size;
use super::{Entry, ReadError, limits};
use crate::language::{Arg, msg};
use crate::model::{ClueKind, Publication, Puzzle, Regions, Rules, Written, check_size};

/// Words by which a field such as `variant` names a variant.
const VARIANTS: &str = "killer jigsaw irregular diagonal sudokux windoku hyper samurai thermo kropki knight antiking \
    anti-king anti_king arrow whisper renban palindrom sandwich consecutive disjoint";

/// How the keys of fields that hold a rule start, after a word such as `has` or `anti`.
const RULE_KEYS: &str = "arrow betweenline blackdot cage consecutive constraint diagonal disjoint entropic extraregion \
    greaterthan inequalit killer king knight kropki palindrom quadruple regionsum renban sandwich skyscraper thermo \
    whisper whitedot windoku";
const WHOLE_RULE_KEYS: &str = "dots even evens hyper odd odds windows xv xvs zones";
const KEY_PREFIXES: [&str; 8] = ["has", "is", "use", "anti", "non", "little", "german", "slow"];

/// Whether a field with this key holds a rule, however its words are joined.
pub(super) fn is_rule_key(key: &str) -> bool {
    let key = squeezed(key);
    let stem = KEY_PREFIXES.into_iter().fold(key.as_str(), |key, prefix| key.strip_prefix(prefix).unwrap_or(key));
    let starts = RULE_KEYS.split(' ').any(|start| stem.starts_with(start));
    (starts || WHOLE_RULE_KEYS.split(' ').any(|whole| whole == stem)) && !key.contains("symmetr")
}

fn squeezed(key: &str) -> String {
    key.chars().filter(char::is_ascii_alphanumeric).map(|symbol| symbol.to_ascii_lowercase()).collect()
}

fn variant_in(text: &str) -> Option<&'static str> {
    let text = text.to_lowercase();
    VARIANTS.split(' ').find(|name| text.contains(name))
}

pub(super) fn refusal(rule: impl Into<Arg>) -> ReadError {
    ReadError::new(msg!("rules-unsupported", rule = rule.into()))
}

/// For a rule that we have, in a form that does not say enough.
pub(super) fn unread(rule: &str) -> ReadError {
    ReadError::new(msg!("rules-unread", rule = rule.to_owned()))
}

/// What starts the word by which a line of cells names rules that it cannot hold. Such a line is not read.
pub(super) const TAG: &str = "rules=";

/// Such as `rules=jigsaw,cage`, unless the size says all.
#[cfg(feature = "cli")]
pub(crate) fn rules_tag(rules: &Rules) -> Option<String> {
    let stated = rules.description();
    let kinds = ClueKind::ALL.iter().filter(|&&kind| stated.has(kind)).map(|kind| kind.id());
    let names: Vec<_> = stated.regions.iter().map(|_| "jigsaw").chain(kinds).collect();
    (!names.is_empty()).then(|| format!("{TAG}{}", names.join(",")))
}

#[derive(Default)]
pub(super) struct Stated {
    rules: Option<Rules>,
    regions: Option<Regions>,
    /// The variant that a field only names.
    named: Option<&'static str>,
    prose: String,
    drawings: Option<u32>,
    solution: String,
    publication: Publication,
}

impl Stated {
    /// Takes in a field beside the puzzle.
    pub fn read(&mut self, key: &str, written: &str) -> Result<(), ReadError> {
        let content = || match written.len() {
            ..=limits::LINE => serde_json::from_str(&written.to_lowercase()).unwrap_or_else(|_| written.trim().into()),
            _ => Value::Bool(true),
        };
        let text = || serde_json::from_str(written).unwrap_or_else(|_| written.to_owned());
        // Elsewhere these are a count, the givens or the rows.
        let lists_rules = || ["\"kind\"", "\"type\"", "\"cells\""].iter().any(|sign| written.contains(sign));
        match squeezed(key).as_str() {
            "solution" | "solutions" | "answer" | "statedsolution" => written.clone_into(&mut self.solution),
            "name" | "id" | "status" | "steps" | "available" => {}
            "prose" | "ruleset" if is_set(&content()) => self.prose = text(),
            "author" if !written.starts_with(['{', '[']) && is_set(&content()) => {
                self.publication.author = Some(text())
            }
            "inferred" => self.publication.inferred = written == "true",
            "inpart" => self.publication.in_part = written == "true",
            "unreadlines" => {
                self.publication.unread_lines = serde_json::from_str(written).map_err(|_| unread(&quoted(key)))?
            }
            "fog" => self.publication.fog = serde_json::from_str(written).ok(),
            "drawings" => self.drawings = written.parse().ok(),
            "clues" | "lines" if lists_rules() || variant_in(written).is_some() => return Err(unread(&quoted(key))),
            "metadata" | "meta" | "options" | "settings" => {
                let fields = content();
                let mut inner = fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_object());
                inner.try_for_each(|(key, value)| self.read(key, &value.to_string()))?;
            }
            "jigsaw" | "irregular" if content() == true => self.named = Some("jigsaw"),
            // The record of `cell` has a cell's `row`, `col` and `box` there.
            "regions" if !is_set(&content()) || content().get("row").is_some() => {}
            "regions" => match Map::in_field(written) {
                Some(map) => self.regions = map.jigsaw(),
                None => self.regions = Some(written.replace(|symbol: char| !symbol.is_alphanumeric(), "").parse()?),
            },
            "rules" if written.trim_start().starts_with('{') => self.rules = record(written, content)?,
            "rules" if written.contains('{') => return Err(unread(&quoted(key))),
            "rules" | "variant" | "type" | "kind" => {
                self.named = self.named.or(variant_in(written));
                if key.eq_ignore_ascii_case("rules") && is_set(&content()) && written.trim().contains(' ') {
                    self.prose = text();
                }
            }
            _ if is_rule_key(key) && is_set(&content()) => return Err(unread(&quoted(key))),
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
        let puzzle = self.regions.into_iter().try_fold(puzzle, Puzzle::in_regions)?;
        let (drawings, Publication { author, inferred, in_part, mut unread_lines, fog, .. }) =
            (self.drawings.or(puzzle.drawings), self.publication);
        let mut puzzle = puzzle.by(&author.unwrap_or_default()).in_fog(fog);
        unread_lines.retain(|line| line.len() > 1 && line.iter().all(|&cell| puzzle.rules.cells().contains(cell)));
        if inferred || in_part || !unread_lines.is_empty() {
            let own = puzzle.publication_mut();
            (own.inferred, own.in_part, own.unread_lines) = (inferred, in_part, unread_lines);
        }
        Ok(Puzzle { drawings, ..puzzle.with_prose(&self.prose).with_solution(&self.solution) })
    }
}

/// Our own `rules`, unless it is another program's with nothing turned on.
fn record(written: &str, content: impl Fn() -> Value) -> Result<Option<Rules>, ReadError> {
    if written.len() > limits::LINE {
        return Err(ReadError::new(msg!("rules-too-large", most = limits::LINE >> 20)));
    }
    if let Ok(description) = serde_json::from_str::<Written>(written) {
        return Ok(Some(description.try_into()?));
    }
    let stated = as_meant(content());
    if let Ok(description) = Written::deserialize(&stated) {
        return Ok(Some(description.try_into()?));
    }
    for (index, clue) in stated["clues"].as_array().into_iter().flatten().enumerate() {
        if let Some(Err(cause)) = clue["kind"].as_str().map(str::parse::<ClueKind>) {
            return Err(ReadError::new(msg!("rules-malformed", path = format!("clues[{index}].kind"), cause)));
        }
    }
    stated["size"].as_u64().map(|size| check_size(size as usize)).transpose()?;
    let fault = match stated.is_object() {
        true => serde_path_to_error::deserialize::<_, Written>(&stated).err(),
        false => serde_path_to_error::deserialize::<_, Written>(&mut serde_json::Deserializer::from_str(written)).err(),
    };
    match fault.filter(|_| is_set(&content())) {
        Some(fault) => {
            let cause = fault.inner().to_string();
            let cause: String = cause.split(" at line ").next().unwrap_or_default().chars().take(200).collect();
            Err(ReadError::new(msg!("rules-malformed", path = fault.path().to_string(), cause)))
        }
        None => Ok(None),
    }
}

/// As people type rules by hand, `"19"` and `19.0` are the number. A map of regions is too long to be one.
fn as_meant(value: Value) -> Value {
    let whole = |number: f64| Some(number as u32).filter(|&whole| f64::from(whole) == number);
    match value {
        Value::Array(items) => items.into_iter().map(as_meant).collect(),
        Value::Object(fields) => fields.into_iter().map(|(key, value)| (key, as_meant(value))).collect(),
        _ => {
            let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
            number.and_then(whole).map_or(value, Value::from)
        }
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

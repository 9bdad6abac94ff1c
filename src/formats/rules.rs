//! Input that states other rules is never read as classic. These are the signs that no one format owns; each file of
//! `foreign` has its own in a function `check_rules`.

use serde_json::Value;

use super::error::quoted;
use super::{ReadError, limits};
use crate::grid::{Cell, View};

const VARIANTS: [&str; 10] =
    ["killer", "jigsaw", "irregular", "diagonal", "sudokux", "windoku", "hyper", "samurai", "thermo", "kropki"];

pub(super) fn refusal(rule: &str) -> ReadError {
    let rule: String = rule.chars().take(100).collect();
    ReadError::new(format!("the puzzle has other rules, which are not supported: {rule}"))
}

/// Refuses a field of a JSON object or a table's row, beside its puzzle, if that states a rule.
pub(super) fn check_field(key: &str, written: &str) -> Result<(), ReadError> {
    let content = || match written.len() {
        ..=limits::LINE => serde_json::from_str(&written.to_lowercase()).unwrap_or_else(|_| written.trim().into()),
        _ => Value::Bool(true),
    };
    let rule = match key.to_ascii_lowercase().as_str() {
        "cages" | "zones" | "constraints" | "diagonal" | "diagonals" => is_set(&content()).then(|| quoted(key)),
        // The record of `cell` has a cell's `row`, `col` and `box` there.
        "regions" if content().get("row").is_some() => None,
        "regions" => (is_set(&content()) && !are_boxes(written)).then(|| "jigsaw".to_owned()),
        "rules" if written.contains('{') => is_set(&content()).then(|| variant_in(written).unwrap_or(quoted(key))),
        "rules" | "variant" | "type" | "kind" => variant_in(written),
        "name" => None,
        _ => is_jigsaw(written).then(|| "jigsaw".to_owned()),
    };
    rule.map_or(Ok(()), |rule| Err(refusal(&rule)))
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

fn variant_in(text: &str) -> Option<String> {
    let text = text.to_lowercase();
    VARIANTS.into_iter().find(|name| text.contains(name)).map(str::to_owned)
}

/// What the symbols of a grid show, if each stands nine times in one connected patch.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Map {
    Boxes,
    Jigsaw,
}

impl Map {
    pub fn of(symbols: &[u8; 81]) -> Option<Self> {
        let are_houses =
            |view| Cell::ALL.into_iter().all(|cell| symbols[cell.house(view).cell(0).index()] == symbols[cell.index()]);
        let is_region =
            |cell| patch_size(symbols, cell) == 9 && symbols.iter().filter(|&&own| own == symbols[cell]).count() == 9;
        // Nine equal rows are a broken grid, and nobody's jigsaw.
        let is_map = (0..81).all(is_region) && !are_houses(View::Row) && !are_houses(View::Column);
        is_map.then(|| if are_houses(View::Box) { Self::Boxes } else { Self::Jigsaw })
    }

    /// From text with a digit or a letter for each cell, however those are parted.
    fn written(text: &str) -> Option<Self> {
        let symbols: Vec<u8> = text.bytes().filter(u8::is_ascii_alphanumeric).take(82).collect();
        Self::of(&symbols.try_into().ok()?)
    }
}

pub(super) fn is_jigsaw(text: &str) -> bool {
    text.len() >= 81 && Map::written(text) == Some(Map::Jigsaw)
}

fn patch_size(symbols: &[u8; 81], start: usize) -> usize {
    let (mut patch, mut next) = (vec![start], 0);
    while let Some(&cell) = patch.get(next).filter(|_| patch.len() <= 9) {
        let beside = [
            (cell >= 9, cell.wrapping_sub(9)),
            (cell < 72, cell + 9),
            (cell % 9 > 0, cell.wrapping_sub(1)),
            (cell % 9 < 8, cell + 1),
        ];
        for (inside, other) in beside {
            if inside && symbols[other] == symbols[start] && !patch.contains(&other) {
                patch.push(other);
            }
        }
        next += 1;
    }
    patch.len()
}

/// Whether regions are the nine boxes: as a map, or as lists of cells by number or by row and column, from 0 or 1.
pub(super) fn are_boxes(written: &str) -> bool {
    let words = written.split(|symbol: char| !symbol.is_ascii_digit());
    let numbers: Vec<usize> = words.filter_map(|word| word.parse::<u8>().ok()).map(usize::from).take(163).collect();
    let first = numbers.iter().copied().min().unwrap_or(0);
    let cells: Vec<usize> = match numbers.len() {
        162 => numbers.chunks(2).map(|pair| (pair[0] - first) * 9 + pair[1] - first).collect(),
        _ => numbers.iter().map(|number| number - first).collect(),
    };
    let listed =
        std::array::from_fn(|cell| cells.iter().position(|&own| own == cell).map_or(u8::MAX, |place| place as u8 / 9));
    [Map::written(written), Map::of(&listed)].contains(&Some(Map::Boxes))
}

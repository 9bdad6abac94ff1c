//! ipuz: JSON with a `kind`, the nine rows of `puzzle`, and perhaps the player's in `saved`.

use serde_json::Value;

use super::cells::{digit_in, digits_in, in_rows};
use crate::formats::error::{not_a_cell, quoted};
use crate::formats::format::{Format, Object};
use crate::formats::puzzle::Content;
use crate::formats::{Entry, ReadError, rules};
use crate::language::msg;
use crate::model::{Cell, Clue, Description, Puzzle, Rules};

pub(in crate::formats) const FORMAT: Format = Format {
    object: Some(Object {
        is_own: |field| ["kind", "version"].into_iter().filter_map(field).any(|text| text.contains("ipuz.org")),
        knows_every_key: false,
        read,
    }),
    ..Format::NONE
};

fn read_rules(file: &Value) -> Result<Rules, ReadError> {
    let kinds = file["kind"].as_array().map_or(std::slice::from_ref(&file["kind"]), Vec::as_slice);
    let names = kinds.iter().filter_map(|kind| kind.as_str()?.split_once("ipuz.org/")?.1.split('#').next());
    let clue = |name: &str| match name.trim_start_matches("sudoku/") {
        "diagonalsudoku" => Ok(Clue::Diagonals(None)),
        "hypersudoku" => Ok(Clue::Windows),
        name @ ("jigsawsudoku" | "killersudoku") => Err(rules::unread(&quoted(name))),
        name => Err(rules::refusal(quoted(name))),
    };
    let clues = names
        .map(|name| name.trim_end_matches('/'))
        .filter(|&name| name != "sudoku")
        .map(clue)
        .collect::<Result<_, _>>()?;
    if file["boxes"] == false {
        Err(rules::refusal(msg!("no-boxes")))
    } else {
        Ok(Description { clues, ..Description::CLASSIC }.try_into()?)
    }
}

fn read(file: &Value) -> Entry {
    let rules = read_rules(file)?;
    let mut puzzle = grid(file, "puzzle")?.under(rules)?.with_solution(&file["solution"].to_string());
    if rules::is_set(&file["saved"]) {
        let saved = grid(file, "saved")?;
        puzzle = puzzle.with_progress(&saved)?;
    }
    Ok(puzzle)
}

fn grid(file: &Value, key: &str) -> Entry {
    let content = |(index, cell): (usize, &Value)| {
        let inner = ["given", "value", "cell"].into_iter().find_map(|key| cell.get(key));
        let value = if cell.is_object() { inner.unwrap_or(&Value::Null) } else { cell };
        if value.is_array() {
            return digits_in(value, Cell::at(index, 9)).map(Content::Open);
        }
        let digit = if *value == file["empty"] { Some(None) } else { digit_in(value) };
        let digit = digit.ok_or_else(|| ReadError::new(not_a_cell(&value.to_string(), index)))?;
        Ok(digit.map_or(Content::BLANK, Content::Given))
    };
    in_rows(&file[key], key, 9)?.into_iter().enumerate().map(content).collect::<Result<_, _>>().and_then(Puzzle::of)
}

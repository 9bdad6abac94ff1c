//! f-puzzles' JSON, which its links and some of SudokuPad's carry packed by LZ-String.

use serde_json::{Value, json};

use super::address::Address;
use super::cells::{digit_in, digits_in, nine_rows};
use crate::formats::error::{not_a_cell, quoted, too_large_unpacked, unsupported_size};
use crate::formats::puzzle::Content;
use crate::formats::{Entry, Puzzle, ReadError, limits, rules};
use crate::grid::{Cell, DigitSet, Marks, View};

/// How a packed object starts.
pub(in crate::formats) const START: &str = "N4Ig";

/// Add-ons keep inventing keys, so any other is taken for a rule.
const WITHOUT_RULES: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "metadata",
];

pub(super) fn link(address: &Address) -> Option<Entry> {
    if let Some(payload) = address.parameter("load") {
        return if address.mentions("f-puzzles") { Some(packed(payload)) } else { code(payload) };
    }
    let host =
        ["sudokupad.", "crackingthecryptic.", "cracking-the-cryptic."].into_iter().find_map(|host| address.after(host));
    let path = host.and_then(|rest| rest.split_once('/')).map(|(_, path)| path.strip_prefix("sudoku/").unwrap_or(path));
    let id = address.parameter("puzzleid").or(path).or(address.after("/fpuzzles"))?;
    if id.len() > 60 && ["scl", "ctc", "scf"].iter().any(|format| id.starts_with(format)) {
        let cause = "SudokuPad's own format has its rules only as drawings, and is not read; use the f-puzzles link";
        return Some(Err(ReadError::new(cause)));
    }
    code(id)
}

pub(super) fn code(word: &str) -> Option<Entry> {
    let payload = word.strip_prefix("fpuzzles").or(word.strip_prefix("fpuz")).unwrap_or(word);
    (payload.starts_with(START) && payload.len() >= 16).then(|| packed(payload))
}

fn packed(payload: &str) -> Entry {
    // A space is a `+` that was damaged on the way, and `-` is the `/` of LZ-String's alphabet for links.
    let payload = Address::new(payload).text().replace(' ', "+").replace('-', "/");
    if payload.len() > limits::LZ_STRING {
        return Err(ReadError::new(format!(
            "the f-puzzles code is over the limit of {} characters",
            limits::LZ_STRING
        )));
    }
    let damaged = || ReadError::new("the f-puzzles code is damaged or cut short");
    let units = lz_str::decompress_from_base64(&payload).ok_or_else(damaged)?;
    if units.len() > limits::LINE {
        return Err(too_large_unpacked());
    }
    read(&serde_json::from_str(&String::from_utf16_lossy(&units)).map_err(|_| damaged())?)
}

fn check_rules(file: &Value, cells: &[&Value]) -> Result<(), ReadError> {
    let is_rule = |(key, value): &(&String, &Value)| rules::is_set(value) && !WITHOUT_RULES.contains(&key.as_str());
    let mut found: Vec<_> =
        file.as_object().into_iter().flatten().filter(is_rule).map(|(key, _)| quoted(key)).collect();
    let has_left_box = |(cell, fields): (Cell, &&Value)| {
        fields.get("region").is_some_and(|region| region != cell.location(View::Box).0)
    };
    found.extend(Cell::ALL.into_iter().zip(cells).any(has_left_box).then(|| "jigsaw".to_owned()));
    found.extend(cells.iter().any(|cell| rules::is_set(&cell["parity"])).then(|| quoted("parity")));
    if found.is_empty() { Ok(()) } else { Err(rules::refusal(&found.join(", "))) }
}

pub(in crate::formats) fn read(file: &Value) -> Entry {
    if let Some(size) = file["size"].as_u64().filter(|&size| size != 9) {
        return Err(ReadError::new(unsupported_size(size)));
    }
    let cells = nine_rows(&file["grid"], "grid")?;
    check_rules(file, &cells)?;
    let contents: Vec<_> =
        cells.iter().enumerate().map(|(index, cell)| content(cell, index)).collect::<Result<_, _>>()?;
    let mut puzzle = Puzzle::of(contents);
    if let Some(clues) = marks(&cells, "givenPencilMarks")? {
        puzzle = with_clues(puzzle, &clues);
    }
    if let Some(corners) = marks(&cells, "cornerPencilMarks")? {
        puzzle = puzzle.with_box_marks(corners);
    }
    Ok(puzzle.named(file["title"].as_str().unwrap_or_default()))
}

fn content(cell: &Value, index: usize) -> Result<Content, ReadError> {
    let wrong = |value: &Value| ReadError::new(not_a_cell(&value.to_string(), index));
    let value = cell.is_object().then(|| &cell["value"]).ok_or_else(|| wrong(cell))?;
    Ok(match digit_in(value).ok_or_else(|| wrong(value))? {
        Some(digit) if cell["given"] == true => Content::Given(digit),
        Some(digit) => Content::Entered(digit),
        None => Content::Open(digits_in(&cell["centerPencilMarks"], index)?),
    })
}

/// One kind of pencil marks, if any cell has some.
fn marks(cells: &[&Value], key: &str) -> Result<Option<Marks>, ReadError> {
    let sets: Vec<_> =
        cells.iter().enumerate().map(|(index, cell)| digits_in(&cell[key], index)).collect::<Result<_, _>>()?;
    Ok(Some(Marks::new(|cell| sets[cell.index()])).filter(|marks| !marks.cells().is_empty()))
}

/// The setter's marks are part of the puzzle. The player's narrow them, unless they are only notes.
fn with_clues(puzzle: Puzzle, clues: &Marks) -> Puzzle {
    let position = puzzle.position();
    let clue = |cell| if clues[cell].is_empty() { DigitSet::ALL } else { clues[cell] };
    Puzzle { complete: true, ..puzzle.with_marks(Marks::new(|cell| position.marks(cell) & clue(cell))) }
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> String {
    let cells = Cell::ALL.map(|cell| match puzzle.content(cell) {
        Content::Given(digit) => json!({"value": digit.get(), "given": true}),
        Content::Entered(digit) => json!({"value": digit.get()}),
        Content::Open(centre) => {
            let corner = puzzle.box_marks.as_ref().map_or(DigitSet::EMPTY, |marks| marks[cell]);
            let kinds = [("centerPencilMarks", centre), ("cornerPencilMarks", corner)];
            let list = |marks: DigitSet| marks.iter().map(|digit| digit.get()).collect::<Value>();
            kinds.into_iter().filter(|(_, marks)| !marks.is_empty()).map(|(key, marks)| (key, list(marks))).collect()
        }
    });
    let title = puzzle.name().map(|name| format!(r#""title":{},"#, json!(name))).unwrap_or_default();
    // Written by hand, since it is `size` in front that makes the code start as everyone expects.
    let file = format!(r#"{{"size":9,{title}"grid":{}}}"#, json!(cells.as_chunks::<9>().0));
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(file.as_str()))
}

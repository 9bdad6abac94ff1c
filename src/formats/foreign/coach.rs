//! sudoku.coach: `SCv7_32_`, then JSON that is packed by zlib and written in base 32.

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::{Value, json};

use crate::formats::error::{only_nine, quoted, too_large_unpacked};
use crate::formats::format::{Format, MarksKept, Object, Part, Writer};
use crate::formats::map::Map;
use crate::formats::{Address, Entry, ReadError, limits, rules};
use crate::language::{Language, msg};
use crate::model::{Clue, Description, Digits, Grid, Marks, Puzzle, Rules, board};

const PREFIX: &str = "SCv7_32_";

pub(in crate::formats) const FORMAT: Format = Format {
    link,
    code,
    object: Some(Object { is_own: |field| field("givenDigits").is_some(), knows_every_key: false, read }),
    writer: Writer {
        write,
        marks: MarksKept::AsWritten,
        keeps: &[Part::Entries, Part::BoxMarks, Part::Name],
        ..Writer::NONE
    },
};

fn link(address: &Address) -> Option<Entry> {
    address.text().split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_').find_map(code)
}

fn code(word: &str) -> Option<Entry> {
    // Every zlib stream that it writes starts with these bits.
    if let Some(packed) = word.strip_prefix("32_").filter(|packed| packed.starts_with("f2") && packed.len() > 20) {
        return Some(unpack(packed).and_then(|progress| read(&present(&progress)?)));
    }
    let (version, _) = word.strip_prefix("SCv")?.split_once('_')?;
    let version: u8 = version.parse().ok()?;
    let other = || msg!("coach-version", version = usize::from(version), known = PREFIX);
    Some(
        word.strip_prefix(PREFIX)
            .ok_or_else(|| ReadError::new(other()))
            .and_then(unpack)
            .and_then(|state| read(&state)),
    )
}

fn unpack(packed: &str) -> Result<Value, ReadError> {
    let damaged = || ReadError::new(msg!("code-damaged", program = "sudoku.coach"));
    // It may end on any bit, and what follows the zlib stream does not count.
    let filling = "0".repeat(packed.len().next_multiple_of(8) - packed.len());
    let bytes = BASE32HEX_NOPAD.decode((packed.to_ascii_uppercase() + &filling).as_bytes()).map_err(|_| damaged())?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, limits::LINE).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => too_large_unpacked(),
        _ => damaged(),
    })?;
    serde_json::from_slice(&json).map_err(|_| damaged())
}

/// Progress is a list `a` of positions, each as JSON text, of which `i` picks one.
fn present(progress: &Value) -> Result<Value, ReadError> {
    let text = progress["i"].as_u64().and_then(|index| progress["a"][index as usize].as_str());
    let position = text.and_then(|text| serde_json::from_str(text).ok()).filter(Value::is_object);
    position.ok_or_else(|| ReadError::new(msg!("code-damaged", program = "sudoku.coach")))
}

fn read_rules(state: &Value) -> Result<Rules, ReadError> {
    let clue = |constraint: &Value| match constraint["type"].as_str() {
        Some("antiKnight") => Ok(Clue::AntiKnight),
        other => Err(rules::unread(&quoted(other.unwrap_or("givenConstraints")))),
    };
    let (constraints, regions) = (&state["givenConstraints"], &state["regions"]);
    let listed = constraints.as_array().map_or(std::slice::from_ref(constraints), Vec::as_slice);
    let clues = listed
        .iter()
        .filter(|own| rules::is_set(constraints) && own["type"] != "cosmeticLine")
        .map(clue)
        .collect::<Result<_, _>>()?;
    let regions = match Map::in_field(&regions.to_string()) {
        Some(map) => map.jigsaw(),
        None if regions.is_null() => None,
        None => {
            return Err(if rules::is_set(regions) {
                rules::unread("jigsaw")
            } else {
                rules::refusal(msg!("no-boxes"))
            });
        }
    };
    Ok(Description { size: 9, regions, clues, ..Description::CLASSIC }.try_into()?)
}

fn read(state: &Value) -> Entry {
    if let Some(size) = state["gridSize"].as_u64().filter(|&size| size != 9) {
        return Err(ReadError::new(only_nine(size)));
    }
    let rules = read_rules(state)?;
    let wrong = |key: &'static str| ReadError::new(msg!("coach-field", key));
    let grid = |key| state[key].as_str().and_then(|text| text.parse::<Grid>().ok()).ok_or_else(|| wrong(key));
    let mut puzzle =
        Puzzle::new(if state["givenDigits"].is_null() { Grid::EMPTY } else { grid("givenDigits")? }, rules);
    if rules::is_set(&state["userDigits"]) {
        puzzle = puzzle.with_progress(&grid("userDigits")?.into())?;
    }
    if rules::is_set(&state["userCellCandidates"]) {
        let marks = marks(&state["userCellCandidates"]).ok_or_else(|| wrong("userCellCandidates"))?;
        puzzle = puzzle.with_notes(marks);
    }
    if rules::is_set(&state["userBoxCandidates"]) {
        let marks = marks(&state["userBoxCandidates"]).ok_or_else(|| wrong("userBoxCandidates"))?;
        puzzle = if marks.is_empty() { puzzle } else { puzzle.with_box_marks(marks) };
    }
    Ok(puzzle.named(state["meta"]["puzzleName"].as_str().unwrap_or_default()))
}

/// Digit d is 2 to the power d.
fn marks(written: &Value) -> Option<Marks> {
    let set =
        |text: &str| text.parse().ok().filter(|&mask: &u16| mask < 1 << 10).map(|mask| Digits::from_mask(mask / 2));
    let sets: Vec<Digits> = written.as_str()?.split('-').map(set).collect::<Option<_>>()?;
    (sets.len() == 81).then(|| Marks::new(board(9), |cell| sets[cell.place(9)]))
}

fn write(puzzle: &Puzzle, _: &Language, out: &mut String) {
    let digits = |grid: &Grid| grid.to_string().replace('.', "0");
    let mut state = json!({"gridSize": 9, "givenDigits": digits(&puzzle.givens)});
    if puzzle.cells != puzzle.givens {
        let mut entered = *puzzle.cells;
        puzzle.givens.entries().for_each(|given| entered.set(given.cell, None));
        state["userDigits"] = digits(&entered).into();
    }
    puzzle.name().into_iter().for_each(|name| state["meta"] = json!({"puzzleName": name}));
    for (key, marks) in [("userCellCandidates", &puzzle.marks), ("userBoxCandidates", &puzzle.box_marks)] {
        let Some(marks) = marks else { continue };
        state[key] =
            puzzle.cells.cells().map(|cell| (marks[cell].mask() * 2).to_string()).collect::<Vec<_>>().join("-").into();
    }
    let packed = BASE32HEX_NOPAD.encode(&compress_to_vec_zlib(state.to_string().as_bytes(), 9));
    *out += &format!("https://sudoku.coach/en/play/{PREFIX}{}\n", packed.to_ascii_lowercase());
}

//! LZ-String, in which the links of f-puzzles and SudokuPad are packed.

use serde_json::Value;

use crate::formats::error::too_large_unpacked;
use crate::formats::{Address, ReadError, limits};
use crate::language::msg;

/// How packed JSON starts, and SudokuPad's shortened form of it.
pub(super) const STARTS: [&str; 3] = ["N4Ig", "sclN4", "ctcN4"];

pub(in crate::formats) fn is_in(word: &str) -> bool {
    STARTS.iter().any(|start| word.contains(start))
}

/// How many ways to double its slashes are tried, divided by the square of a code's thousands of characters.
const REPAIRS: usize = 8000;

/// `parse` reads the text that comes out.
pub(super) fn unpack(
    payload: &str,
    program: &'static str,
    parse: impl Fn(&str) -> Option<Value>,
) -> Result<Value, ReadError> {
    // A space is a `+` that was damaged on the way, and `-` is the `/` of LZ-String's alphabet for links.
    let payload = Address::new(payload).text().replace(' ', "+").replace('-', "/");
    if payload.len() > limits::LZ_STRING {
        return Err(ReadError::new(msg!("code-too-long", program, most = limits::LZ_STRING)));
    }
    let tries = (REPAIRS / (payload.len() / 1000 + 1).pow(2)).min(1000);
    for code in [payload.clone()].into_iter().chain(repairs(&payload).take(tries)) {
        let Some(units) = lz_str::decompress_from_base64(&code) else { continue };
        if units.len() > limits::LINE {
            return Err(too_large_unpacked());
        }
        if let Some(file) = parse(&String::from_utf16_lossy(&units)) {
            return Ok(file);
        }
    }
    Err(ReadError::new(msg!("code-damaged", program)))
}

/// Servers collapse `//` in a path, so these are the code with one slash doubled, and then with two.
fn repairs(code: &str) -> impl Iterator<Item = String> {
    let slashes = move |from: usize| code[from..].match_indices('/').map(move |(place, _)| from + place);
    let doubled = move |places: &[usize]| {
        let mut repaired = code.to_owned();
        places.iter().rev().for_each(|&place| repaired.insert(place, '/'));
        repaired
    };
    let twice = slashes(0).flat_map(move |first| slashes(first).map(move |second| doubled(&[first, second])));
    slashes(0).map(move |place| doubled(&[place])).chain(twice)
}

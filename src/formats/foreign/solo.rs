//! Simon Tatham's Solo: a game id `PARAMS:CELLS`, bare, in a link or in a save file.

use super::address::Address;
use crate::formats::error::{not_a_cell, unsupported_size, wrong_cell_count};
use crate::formats::{Entry, ReadError, rules};
use crate::grid::{Digit, Grid};

pub(super) fn link(address: &Address) -> Option<Entry> {
    code(address.text().split_once("solo.html#")?.1.trim_end_matches(['.', ',']))
}

pub(super) fn code(word: &str) -> Option<Entry> {
    let (params, rest) = word.split_at(word.find([':', '#'])?);
    size(params).filter(|_| !rest[1..].contains(':'))?;
    let has_digit = rest.contains(|symbol: char| symbol.is_ascii_digit());
    match rest.split_at(1) {
        ("#", _) => has_digit.then(|| Err(ReadError::new("this is only Solo's random seed; copy the game id instead"))),
        // Anything else is a title, such as `3x3:easy`.
        (_, cells) => {
            (has_digit && cells.len() > 5 || cells.contains("zz") || params.contains(['j', 'k']) && !cells.is_empty())
                .then(|| read(params, cells))
        }
    }
}

/// The side of the grid, and the letters after it.
fn size(params: &str) -> Option<(usize, &str)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Some((digits.parse::<u8>().ok()?.into(), rest))
    }
    let (rows, rest) = number(params).filter(|_| params.bytes().all(|byte| byte.is_ascii_alphanumeric()))?;
    match rest.strip_prefix('x').and_then(number) {
        Some((columns, letters)) => Some((rows * columns, letters)),
        None => rest.starts_with('j').then_some((rows, rest)),
    }
}

/// The other letters set the symmetry and the difficulty.
fn check_rules(letters: &str) -> Result<(), ReadError> {
    let all = [('x', "diagonal"), ('j', "jigsaw"), ('k', "killer")];
    let found: Vec<&str> =
        all.into_iter().filter_map(|(letter, rule)| letters.contains(letter).then_some(rule)).collect();
    if found.is_empty() { Ok(()) } else { Err(rules::refusal(&found.join(", "))) }
}

/// A letter is a run of blanks, and `_` only parts two numbers.
fn read(params: &str, cells: &str) -> Entry {
    let (side, letters) = size(params).ok_or_else(|| ReadError::new("the Solo game does not state its size"))?;
    check_rules(letters)?;
    if side != 9 {
        return Err(ReadError::new(unsupported_size(side)));
    }
    let mut values = Vec::new();
    for token in cells.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match token {
            b"_" => {}
            [letter @ b'a'..=b'z'] => values.resize(values.len() + usize::from(letter - b'a') + 1, 0),
            _ => {
                let token = String::from_utf8_lossy(token);
                let digit =
                    token.parse::<Digit>().map_err(|_| ReadError::new(not_a_cell(&token, values.len().min(80))))?;
                values.push(digit.get());
            }
        }
    }
    let values = values.try_into().map_err(|values: Vec<u8>| ReadError::new(wrong_cell_count(values.len())))?;
    Ok(Grid::from_values(values).into())
}

/// The place in a save file, whose lines are a key of eight characters, the value's length and the value.
#[derive(Default)]
pub(in crate::formats) struct SaveFile {
    game: String,
    params: String,
    has_moves: bool,
}

impl SaveFile {
    /// The key and the value, if the line is of such a file.
    pub fn field(line: &str) -> Option<(&str, &str)> {
        let (key, rest) = line.trim_start().split_at_checked(8)?;
        let (length, value) = rest.strip_prefix(':')?.split_once(':')?;
        (length.parse::<usize>().is_ok() && key.starts_with(char::is_uppercase)).then(|| (key.trim(), value.trim()))
    }

    /// The entry that this field completes.
    pub fn take(&mut self, key: &str, value: &str) -> Option<Entry> {
        match key {
            "GAME" => value.clone_into(&mut self.game),
            "PARAMS" | "CPARAMS" => value.clone_into(&mut self.params),
            "DESC" if self.game == "Solo" => return Some(read(&self.params, value)),
            "DESC" => return Some(Err(ReadError::new("this save file is of another game than Solo"))),
            "MOVE" if !std::mem::replace(&mut self.has_moves, true) => {
                let cause =
                    "the moves in a save file of Solo are not read; give its game id, and your grid as progress";
                return Some(Err(ReadError::new(cause)));
            }
            _ => {}
        }
        None
    }
}

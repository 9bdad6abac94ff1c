//! Sudoku Exchange's short links, in which a character is a digit and up to five blanks after it.

use crate::formats::error::{quoted, wrong_cell_count};
use crate::formats::format::Format;
use crate::formats::{Address, Entry, ReadError};
use crate::language::msg;
use crate::model::Grid;

const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(in crate::formats) const FORMAT: Format = Format { link, ..Format::NONE };

fn link(address: &Address) -> Option<Entry> {
    let is_short = |code: &&str| code.len() < 81 && !code.contains('.') && code.contains(char::is_alphabetic);
    address.parameter("s").filter(|code| is_short(code) && address.mentions("sudokuexchange")).map(read)
}

/// The values that one character stands for, in a link to this program.
pub(super) fn run(symbol: char, program: &'static str) -> Result<Vec<u8>, ReadError> {
    let stranger = || ReadError::new(msg!("link-stranger", program, text = quoted(&symbol.to_string())));
    let place = ALPHABET.find(symbol).ok_or_else(stranger)?;
    Ok([vec![place as u8 % 10], vec![0; place / 10]].concat())
}

fn read(code: &str) -> Entry {
    let values = code.chars().map(|symbol| run(symbol, "Sudoku Exchange")).collect::<Result<Vec<_>, _>>()?.concat();
    let values: [u8; 81] =
        values.try_into().map_err(|values: Vec<u8>| ReadError::new(wrong_cell_count(values.len())))?;
    Ok(Grid::from_values(&values).into())
}

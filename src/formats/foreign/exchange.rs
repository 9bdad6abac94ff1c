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

fn read(code: &str) -> Entry {
    let mut values = Vec::new();
    for symbol in code.chars() {
        let stranger = || ReadError::new(msg!("exchange-stranger", text = quoted(&symbol.to_string())));
        let place = ALPHABET.find(symbol).ok_or_else(stranger)?;
        values.push(place as u8 % 10);
        values.resize(values.len() + place / 10, 0);
    }
    let values: [u8; 81] =
        values.try_into().map_err(|values: Vec<u8>| ReadError::new(wrong_cell_count(values.len())))?;
    Ok(Grid::from_values(&values).into())
}

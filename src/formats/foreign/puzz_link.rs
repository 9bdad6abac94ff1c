//! puzz.link's `?sudoku/9/9/`, and then the cells: a hex digit is a given, and `g` to `z` are runs of blanks.

use crate::formats::error::quoted;
use crate::formats::format::Format;
use crate::formats::size::require_narrow;
use crate::formats::{Address, Entry, ReadError};
use crate::language::msg;
use crate::model::Puzzle;

pub(in crate::formats) const FORMAT: Format = Format { link, ..Format::NONE };

fn link(address: &Address) -> Option<Entry> {
    ["puzz.link/", "pzv.jp/", "pzplus.", "pzprxs."].iter().any(|host| address.mentions(host)).then_some(())?;
    let parts: Vec<_> = address.text().split_once('?')?.1.split('/').take(6).collect();
    let [genre, .., width, height, cells] = parts[..] else { return None };
    Some(match (genre.trim_end_matches("_edit"), width.parse().ok().filter(|_| width == height)) {
        ("sudoku", Some(size)) => read(cells, size),
        _ => Err(ReadError::new(msg!("link-other-genre", genre = quoted(&format!("{genre} {width}x{height}"))))),
    })
}

fn read(cells: &str, size: usize) -> Entry {
    require_narrow(size)?;
    let mut values = Vec::new();
    for symbol in cells.trim_end_matches(['.', ',']).chars().take(size * size + 1) {
        match symbol.to_digit(36).filter(|_| !symbol.is_ascii_uppercase()) {
            Some(digit @ 1..16) => values.push(digit as u8),
            Some(run @ 16..) => values.resize(values.len() + run as usize - 15, 0),
            _ => {
                return Err(ReadError::new(msg!(
                    "link-stranger",
                    program = "puzz.link",
                    text = quoted(&symbol.to_string())
                )));
            }
        }
    }
    if values.len() != size * size {
        return Err(ReadError::new(msg!(
            "cell-count",
            cells = msg!("count-of-cells", count = values.len()),
            needed = size * size
        )));
    }
    Puzzle::of_values(&values)
}

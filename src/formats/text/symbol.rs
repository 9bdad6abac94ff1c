//! What a character means in a grid.

use crate::formats::error::not_a_cell;
use crate::language::{Message, is_invisible};
use crate::model::Grid;

/// The ASCII character that plays the same part. Any other letter is `z`, and any other sign `~`.
pub(super) fn simplify(symbol: char) -> char {
    match symbol {
        '\t' | ' '..='~' => symbol,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '‧' | '・' | '･' | '□' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        // Old editors end a file with Ctrl-Z.
        _ if symbol.is_whitespace() || symbol == '\u{1a}' => ' ',
        _ if symbol.is_alphabetic() => 'z',
        _ => '~',
    }
}

/// The digit that a simplified character stands for, with 0 for a blank.
pub(super) fn value(symbol: u8) -> Option<u8> {
    match symbol {
        b'0'..=b'9' => Some(symbol - b'0'),
        b'.' | b'_' | b'-' | b'*' | b'?' | b'x' | b'X' => Some(0),
        _ => None,
    }
}

pub(super) fn count_cells(text: &str) -> usize {
    text.bytes().filter_map(value).count()
}

pub(super) fn count_digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

pub(super) fn is_cells(text: &str) -> bool {
    count_cells(text) == text.len()
}

/// Whether this is digits with spaces for blanks. A 0 would show that the spaces are not blanks.
pub(super) fn is_digits_and_spaces(text: &str) -> bool {
    text.bytes().all(|symbol| matches!(symbol, b'1'..=b'9' | b' '))
}

/// The grid of 81 digits and dots. It has no branches, so that it compiles to vector code.
#[inline]
pub(in crate::formats) fn plain_grid(symbols: &[u8; 81]) -> Option<Grid> {
    let mut values = [0; 81];
    for (value, &symbol) in values.iter_mut().zip(symbols) {
        *value = if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') };
    }
    (values.iter().fold(0, |highest, &value| value.max(highest)) <= 9).then(|| Grid::from_values(&values))
}

/// The value of a cell that has a field to itself: nothing, a blank, `-1`, `5` or `5.0`.
pub(in crate::formats) fn cell_value(field: &str) -> Option<u8> {
    let simple: String = field.chars().filter(|&symbol| !is_invisible(symbol)).map(simplify).collect();
    match simple.trim().as_bytes() {
        [] | b"-1" | b"-1.0" => Some(0),
        [symbol] => value(*symbol),
        [b'0'..=b'9', b'.' | b',' | b'e' | b'E', .., b'0'] => {
            let number: f64 = simple.trim().replace(',', ".").parse().ok()?;
            (0..=9).find(|&value| f64::from(value) == number)
        }
        _ => None,
    }
}

/// The values in a string that holds one row from 0.
pub(in crate::formats) fn row_values(text: &str, row: usize) -> Result<Vec<u8>, Message> {
    let spaces_are_blanks = text.len() == 9 && is_digits_and_spaces(text);
    let cells = text.chars().filter(|&symbol| spaces_are_blanks || !" ,|".contains(simplify(symbol)));
    let read = |(col, symbol): (usize, char)| {
        cell_value(symbol.encode_utf8(&mut [0; 4])).ok_or_else(|| not_a_cell(&symbol.to_string(), row * 9 + col.min(8)))
    };
    cells.filter(|&symbol| !is_invisible(symbol)).enumerate().map(read).collect()
}

/// Whether the first field is what a spreadsheet shows for a formula that failed, such as `#N/A` or `#DIV/0!`.
pub(super) fn starts_with_sheet_error(text: &str) -> bool {
    let Some(name) = text.split([',', ';', '\t', '"']).next().and_then(|field| field.trim_end().strip_prefix('#'))
    else {
        return false;
    };
    let is_code =
        (3..10).contains(&name.len()) && !name.contains(|symbol: char| symbol.is_lowercase() || symbol == ' ');
    ["N/A", "NV", "N/D", "N/B"].contains(&name)
        || is_code && name.starts_with(char::is_alphabetic) && name.ends_with(['!', '?'])
}

//! The lines around puzzles: comments, rules, counts and titles.

use super::line::Line;
use super::row::Row;
use super::symbol::{count_cells, count_digits, starts_with_sheet_error};

/// The longest line that is taken for a grid's title.
const LONGEST_TITLE: usize = 60;

/// `#12` before a puzzle is its id, and before pencil marks a decoration.
pub(super) fn is_comment(line: &Line) -> bool {
    let text = line.plain.trim_start_matches(' ').trim_start_matches('"');
    if starts_with_sheet_error(text) {
        return false;
    }
    let Some(rest) = text.strip_prefix('#') else { return text.starts_with("//") || text.starts_with('%') };
    let number = rest.bytes().take_while(u8::is_ascii_digit).count();
    !(1..=9).contains(&number) || count_cells(rest) < 17
}

/// Excel's `sep=,`, which names the delimiter.
pub(super) fn is_delimiter_hint(line: &Line) -> bool {
    let text = line.plain.trim_matches([' ', '"']);
    text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep=")) && !text[4..].contains(char::is_alphanumeric)
}

/// A line of signs alone, or the opening of a Markdown fence.
pub(super) fn is_rule(line: &Line) -> bool {
    !line.plain.contains(|symbol: char| symbol.is_ascii_alphanumeric() && !"xX".contains(symbol))
        || line.written.trim_start_matches(['>', ' ']).starts_with("```")
}

/// `|---|---|`, which makes the row above it a header.
pub(super) fn is_markdown_divider(line: &Line) -> bool {
    line.plain.matches('|').count() >= 8
        && line.plain.contains('-')
        && line.plain.chars().all(|symbol| "|-: ".contains(symbol))
}

/// `2024-03-17`, `17.03.2024` or `20240317`, perhaps with a time, which are made of digits and blanks like a row.
pub(super) fn is_date(line: &Line) -> bool {
    let mut words = line.span().words(|symbol| " \t,;\"".contains(symbol));
    let Some(date) = words.next().filter(|_| words.all(|time| time.text.contains(':') && time.len() <= 8)) else {
        return false;
    };
    let is_year = |text: &str| text.len() == 4 && matches!(text.parse(), Ok(1900..2100));
    let is_day = |text: &str| text.len() == 2 && matches!(text.parse(), Ok(1..=31));
    match date.text.split(['-', '.', '/']).collect::<Vec<_>>()[..] {
        [year, month, day] | [day, month, year] if is_year(year) => is_day(month) && is_day(day),
        [packed] if packed.len() == 8 && count_digits(packed) == 8 => {
            is_year(&packed[..4]) && matches!(packed[4..6].parse(), Ok(1..=12)) && is_day(&packed[6..])
        }
        _ => false,
    }
}

/// Whether a lone row is rather a number, such as `3`, `12.` or `--- 12 ---`.
pub(super) fn is_number(row: &Row) -> bool {
    let text = row.line.plain.trim();
    let decorated = text.strip_prefix(['-', '*']).is_some() && text.contains(' ') && row.width() != 9;
    let number = if decorated { text.trim_matches(['-', '*', ' ']) } else { text.strip_suffix('.').unwrap_or(text) };
    (1..=7).contains(&number.len()) && count_digits(number) == number.len() && row.width() < 20
}

/// What a comment says. Of SadMan's headers, `#A` to `#U`, only the description names the puzzle.
pub(super) fn comment_title(line: &Line) -> Option<&str> {
    let text = line.written.trim();
    match text.as_bytes() {
        [b'#', b'D', ..] => Some(&text[2..]),
        [b'#', b' ', ..] => Some(&text[2..]),
        [b'#', b'A'..=b'Z', ..] => None,
        _ => Some(text.trim_start_matches(['#', '/', '%'])).filter(|text| text.contains(char::is_alphanumeric)),
    }
}

/// The line as the title of the grid below, unless it is a sentence or a statistic.
pub(super) fn title(line: &Line) -> Option<String> {
    let title = line.span().trim_any(" \t,;\"=*-[]|");
    let is_title =
        title.len() <= LONGEST_TITLE && !title.text.ends_with(['.', '?', '!', ':']) && !title.text.contains('=');
    is_title.then(|| line.original(title.range()))
}

/// A board's size before its grid, such as `9 9`.
pub(super) fn is_size(line: &Line) -> bool {
    line.plain.len() < 12
        && matches!(&line.fields()[..], [rows, columns] if rows == columns && rows.parse().is_ok_and(|size: u8| size >= 4))
}

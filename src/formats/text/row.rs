//! A line that may be one of a grid's nine rows.

use std::ops::Range;

use super::line::{Line, Span};
use super::square::Square;
use super::symbol::{count_cells, count_digits, is_cells, is_digits_and_spaces, starts_with_sheet_error};

/// The most squares that a row is taken to have, with labels and a spreadsheet's empty columns.
const WIDEST: usize = 64;

pub(super) struct Row {
    pub line: Line,
    pub squares: Vec<Placed>,
    pub doubt: Option<Doubt>,
    /// How strongly rules and empty lines part it from the row before.
    pub gap: usize,
}

/// A square, and where it is in its line.
#[derive(Clone)]
pub(super) struct Placed {
    pub square: Square,
    pub range: Range<usize>,
}

/// What else a row could be. Only the rows around it can tell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubt {
    /// All blanks, written with this character.
    Rule(u8),
    /// A spreadsheet's row with nothing in it.
    Spacer,
    /// The numbers of the columns.
    Heading,
}

impl Row {
    /// The line as a row, right or wrong; or the line back, if it does not look like one.
    pub fn new(line: Line) -> Result<Self, Line> {
        let span = without_remark(line.span());
        let sheet = sheet_fields(span);
        let is_sheet = sheet.is_some();
        let found = sheet.or_else(|| table_fields(span)).or_else(|| spaces_as_blanks(span)).or_else(|| words(span));
        let Some(squares) = found else { return Err(line) };
        let written = || squares.iter().map(|placed| placed.square).filter(|&square| square != Square::EMPTY);
        let blank =
            squares[0].square.blank().filter(|_| squares.iter().all(|placed| placed.square == squares[0].square));
        let doubt = match blank {
            Some(b' ') if is_sheet => Some(Doubt::Spacer),
            Some(b'0') => None,
            Some(b'.') if is_sheet || span.text.contains('|') => None,
            Some(symbol) if squares.len() == 9 || symbol == b'.' && (4..8).contains(&squares.len()) => {
                Some(Doubt::Rule(symbol))
            }
            _ if is_numbering(&squares) => Some(Doubt::Heading),
            _ => None,
        };
        // Without a digit, only blanks in the right number make a row.
        let is_content =
            |square: Square| !matches!(square, Square::Blank(_) | Square::Unknown) || square == Square::Blank(b'0');
        let has_letter = |placed: &Placed| {
            placed.square == Square::Unknown && span.text[placed.range.clone()].contains(char::is_alphabetic)
        };
        let is_slip = squares.len() == 9 && matches!(squares.iter().filter(|placed| has_letter(placed)).count(), 1);
        let plausible = doubt.is_some()
            || is_slip
            || is_sheet && squares.iter().any(|placed| starts_with_sheet_error(&span.text[placed.range.clone()]))
            || written().any(is_content)
            || blank == Some(b'.') && (4..=10).contains(&squares.len());
        if plausible { Ok(Self { line, squares, doubt, gap: 0 }) } else { Err(line) }
    }

    /// The line as a garbled row, if it has much the same shape as this one.
    pub fn garbled_successor(&self, line: Line) -> Result<Self, Line> {
        let plain = &line.plain;
        let is_next = self.doubt.is_none() && line.number == self.line.number + 1;
        if let Some(delimiter) = delimiter(self.line.span())
            && is_next
            && plain.matches(delimiter).count() + 1 == self.width()
        {
            let fields = line.span().split(|symbol| symbol == delimiter);
            let squares = fields.map(|field| placed(field.trim_any(" \""))).collect();
            return Ok(Self { line, squares, doubt: None, gap: 0 });
        }
        let usual = count_cells(plain) + plain.matches([' ', '|']).count();
        if plain.len() != self.line.plain.len()
            || count_digits(plain) == 0
            || usual * 3 < plain.len() * 2
            || plain.len() > WIDEST
        {
            return Err(line);
        }
        let squares = line.span().symbols().filter(|symbol| !" |".contains(symbol.text)).map(placed).collect();
        Ok(Self { line, squares, doubt: None, gap: 0 })
    }

    pub fn width(&self) -> usize {
        self.squares.len()
    }

    /// The characters that the row uses for blanks.
    pub fn blanks(&self) -> impl Iterator<Item = u8> {
        self.squares.iter().filter_map(|placed| placed.square.blank())
    }
}

/// Whether the squares count from 0 or 1 without a break, with only empty ones around them.
fn is_numbering(squares: &[Placed]) -> bool {
    let mut runs = squares.split(|placed| placed.square == Square::EMPTY).filter(|run| !run.is_empty());
    let (Some(run), None) = (runs.next(), runs.next()) else { return false };
    let numbers = || run.iter().map(|placed| placed.square.number());
    !matches!(run[0].square, Square::Label(_)) && [0..9, 1..10].into_iter().any(|range| numbers().eq(range.map(Some)))
}

/// Whether the line names the columns, as in `A B C ...` or `c1 c2 c3 ...`.
pub(super) fn is_column_labels(line: &Line) -> bool {
    let words: Vec<&str> =
        line.span().words(|symbol| !symbol.is_ascii_alphanumeric()).take(11).map(|word| word.text).collect();
    let Some(labels) = words.last_chunk::<9>().filter(|_| words.len() <= 10) else { return false };
    let prefix = labels[0].strip_suffix('1').filter(|prefix| prefix.starts_with(char::is_alphabetic));
    (1..).zip(labels).all(|(place, label)| match prefix {
        Some(prefix) => label.strip_prefix(prefix).is_some_and(|number| number.parse() == Ok(place)),
        None => label.len() == 1 && Square::label(label) == Some(Square::Label(place)),
    })
}

/// The row without a comment, or a note to the right of its frame.
fn without_remark(span: Span) -> Span {
    let bars: Vec<usize> = span.text.match_indices('|').take(5).map(|(offset, _)| offset).collect();
    let end = match bars[..] {
        [first, _, _, last] if span.text[..first].trim().is_empty() => last + 1,
        _ => [" // ", " <-", " # "].iter().find_map(|sign| span.text.find(sign)).unwrap_or(span.len()),
    };
    let is_note = |text: &str| text.trim().len() > 2 && text.contains(char::is_alphabetic);
    if is_note(&span.text[end..]) { span.slice(0..end) } else { span }
}

fn delimiter(span: Span) -> Option<char> {
    ['\t', ';', ','].into_iter().find(|&delimiter| span.text.matches(delimiter).count() >= 3)
}

fn sheet_fields(span: Span) -> Option<Vec<Placed>> {
    let delimiter = delimiter(span)?;
    // A program's list, one row to a line.
    let span = if span.text.contains(['[', '{']) { span.trim_any(" \t,").trim_any("[]{}") } else { span };
    let squares = fields(span.split(|symbol| symbol == delimiter).take(WIDEST + 1).collect())?;
    let [first, rest @ ..] = &squares[..] else { return None };
    let is_title = matches!(first.square, Square::Unknown | Square::Marks(_) | Square::Notes(_))
        && first.range.len() > 1
        && !starts_with_sheet_error(span.text.trim_start_matches('"'))
        && rest.iter().all(|placed| placed.square == Square::EMPTY);
    (!is_title).then_some(squares)
}

/// A row with a bar between every two cells.
fn table_fields(span: Span) -> Option<Vec<Placed>> {
    let mut cells: Vec<Span> = span.trim().split(|symbol| symbol == '|').take(WIDEST + 1).collect();
    // In a drawn jigsaw, the bars are walls round one cell or several.
    let is_walled = || {
        let words: Vec<Span> = span.words(|symbol| " |".contains(symbol)).take(WIDEST).collect();
        let has_several = |field: &Span| field.trim().text.contains(' ');
        words.len() >= 8 && words.iter().all(|word| word.len() == 1) && cells.iter().any(has_several)
    };
    if cells.len() < 9 || is_walled() {
        return None;
    }
    if cells.len() > 9 && cells[cells.len() - 1].len() == 0 {
        cells.pop();
        cells.drain(..usize::from(cells[0].len() == 0));
    }

    // Bold digits.
    fields(cells.into_iter().map(|cell| if count_digits(cell.text) > 0 { cell.trim_any(" *") } else { cell }).collect())
}

fn fields(fields: Vec<Span>) -> Option<Vec<Placed>> {
    let fields: Vec<Span> = fields.into_iter().map(|field| field.trim_any(" \t\"'")).collect();
    let mut squares: Vec<Placed> = fields.iter().copied().map(placed).collect();
    if let Some(first) = fields.iter().position(|field| field.len() > 0).filter(|_| fields.len() > 9) {
        squares[first].square = Square::label(fields[first].text).unwrap_or(squares[first].square);
    }
    let is_text = |text: &str| text.len() > 5 || text.len() > 3 && text.contains(char::is_alphabetic);
    let unknown = fields.iter().zip(&squares).filter(|(_, placed)| placed.square == Square::Unknown);
    let texts = unknown.filter(|(field, _)| is_text(field.text) && !starts_with_sheet_error(field.text)).count();
    let digits = squares.iter().filter(|placed| placed.square.number().is_some()).count();
    (squares.len() <= WIDEST && (texts == 0 || texts == 1 && digits >= 3)).then_some(squares)
}

/// A row in which only their places tell the digits' columns: `53  7    `, or `| 5 3   |   7   |       |`.
fn spaces_as_blanks(span: Span) -> Option<Vec<Placed>> {
    let boxes: Vec<Span> = span.words(|symbol| symbol == '|').take(5).collect();
    let framed = span.text.matches('|').count() == 4;
    let boxes = if framed { span.trim().words(|symbol| symbol == '|').collect() } else { boxes };
    let (first, step) = match boxes.iter().map(|part| part.len()).collect::<Vec<_>>()[..] {
        [9] | [3, 3, 3] => (0, 1),
        [7, 7, 7] => (1, 2),
        [9, 9, 9] if framed => (1, 3),
        _ => return None,
    };
    let cells: Vec<Span> = boxes.iter().flat_map(|part| part.symbols().skip(first).step_by(step)).collect();
    let aligned = cells.iter().map(|cell| count_digits(cell.text)).sum::<usize>() == count_digits(span.text);
    (aligned && boxes.iter().all(|part| is_digits_and_spaces(part.text)))
        .then(|| cells.into_iter().map(placed).collect())
}

/// A row of single characters, or of words that are pencil marks.
fn words(span: Span) -> Option<Vec<Placed>> {
    let mut words: Vec<Span> = span.words(|symbol| " \t|".contains(symbol)).take(WIDEST).collect();
    words.retain(|word| !matches!(word.text, ":" | "!" | "+" | "/" | "[" | "]"));
    if let [first, _, _, ..] = words[..]
        && first.text.eq_ignore_ascii_case("row")
    {
        words.remove(0);
    }
    let mut ends = [None, None];
    let cells = |words: &[Span]| words.iter().map(|word| word.len()).sum::<usize>();
    if words.len() > 1 && cells(&words) > 9 {
        // In a row of nine words, `r5` is a decorated digit.
        let label = |word: &Span| Square::label(word.text).map(|square| Placed { square, range: word.range() });
        ends[0] = label(&words[0]).filter(|_| words.len() != 9 || words[1..].iter().all(|word| word.len() == 1));
        ends[1] = label(&words[words.len() - 1])
            .filter(|last| ends[0].as_ref().is_some_and(|first| first.square == last.square));
        words.truncate(words.len() - usize::from(ends[1].is_some()));
        words.drain(..usize::from(ends[0].is_some()));
    }
    let is_plain = cells(&words) == 9 && words.iter().all(|word| is_cells(word.text));
    let squares = if is_plain || words.len() < 7 { symbols(&words)? } else { marks(&words, span)? };
    let [left, right] = ends;
    Some(left.into_iter().chain(squares).chain(right).collect())
}

/// A square for each character. One or two may be wrong, so that a row with a slip is not taken for prose.
fn symbols(words: &[Span]) -> Option<Vec<Placed>> {
    let text: String = words.iter().map(|word| word.text).collect();
    let (cells, strangers) = (count_cells(&text), text.len() - count_cells(&text));
    let is_slip = strangers <= 2 && cells >= 7 && text.len() <= 10 && count_cells(&text[..2]) > 0;
    let is_16x16 = text.len() == 16
        && text.contains(['.', '0'])
        && text.bytes().all(|symbol| b".0123456789ABCDEFG".contains(&symbol));
    let plausible = strangers == 0 || is_slip && !text.contains('+') || is_16x16;
    (plausible && (1..=20).contains(&text.len()))
        .then(|| words.iter().flat_map(|word| word.symbols()).map(placed).collect())
}

/// A square for each word.
fn marks(words: &[Span], row: Span) -> Option<Vec<Placed>> {
    let read = |word: &Span| match word
        .text
        .strip_prefix('u')
        .filter(|digit| digit.len() == 1)
        .and_then(|digit| digit.parse().ok())
    {
        // SudoCue has no bars; with them, `u` is a forum's decoration.
        Some(digit) if !row.text.contains('|') => Placed { square: Square::Entered(digit), range: word.range() },
        _ => placed(*word),
    };
    let mut squares: Vec<Placed> = words.iter().map(read).collect();
    let has_digits = |placed: &Placed| !matches!(placed.square, Square::Blank(_) | Square::Unknown);
    let has_marks = squares.iter().any(|placed| matches!(placed.square, Square::Marks(_) | Square::Notes(_)));
    let is_decoration = |placed: &Placed| {
        !has_digits(placed)
            && !row.text[placed.range.clone()].contains(|symbol: char| symbol == '.' || symbol.is_ascii_digit())
    };
    if has_marks && squares.iter().filter(|placed| has_digits(placed)).count() == 9 {
        squares.retain(|placed| !is_decoration(placed));
    }
    let unknown = squares.iter().filter(|placed| placed.square == Square::Unknown).count();
    let is_wide_grid =
        squares.len() <= 25 && words.iter().all(|word| word.len() <= 2) && !row.text.trim().contains("    ");
    (if squares.len() <= 11 { unknown <= 2 } else { is_wide_grid && unknown * 3 < squares.len() * 2 })
        .then_some(squares)
}

fn placed(span: Span) -> Placed {
    Placed { square: Square::new(span.text), range: span.range() }
}

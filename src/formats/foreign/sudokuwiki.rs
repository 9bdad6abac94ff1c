//! SudokuWiki's packed boards: `S9B` and 81 numbers in base 36, or the older 81 numbers in base 32.

use crate::formats::error::{only_nine, quoted};
use crate::formats::format::{Format, MarksKept, Part, Writer};
use crate::formats::puzzle::{Content, candidates};
use crate::formats::{Address, Entry, ReadError, rules};
use crate::language::{Language, msg};
use crate::model::{Cell, Digit, Digits, Grid, Puzzle, Reading};

const TYPES: [(u8, &str); 8] = [
    (b'x', "diagonal"),
    (b'w', "windoku"),
    (b'j', "jigsaw"),
    (b'l', "killer"),
    (b'm', "killer jigsaw"),
    (b'k', "KenKen"),
    (b'd', "KenDoku"),
    (b't', "Str8ts"),
];
const PAGES: [&str; 8] = ["sudokux", "jigsaw", "killer", "windoku", "colour", "kenken", "kendoku", "str8ts"];

/// In `S9B`, what is added to an entered digit and to the mask of an open cell.
const ENTERED: u16 = 9;
const MARKED: u16 = 18;

pub(in crate::formats) const FORMAT: Format = Format {
    link,
    code,
    object: None,
    writer: Writer { write, marks: MarksKept::ByCell, keeps: &[Part::Entries], ..Writer::NONE },
};

fn link(address: &Address) -> Option<Entry> {
    let board = address.parameter("bd")?;
    let path = address.text().split_once("bd=")?.0.rsplit_once('?').map_or("", |(path, _)| path);
    let header = header(board);
    match (check_rules(path.rsplit('/').next()?, header), header) {
        (Err(refusal), _) => Some(Err(refusal)),
        (_, Some(header)) => Some(headed(header, board)),
        _ => (board.len() == 162).then(|| headless(board)),
    }
}

fn code(word: &str) -> Option<Entry> {
    match header(word) {
        Some(header @ [_, size, b'b']) if size == b'9' && word.len() >= 70 || word.len() == length(size) => {
            Some(check_rules("", Some(header)).and_then(|()| headed(header, word)))
        }
        // Without a link or a header, only a board that decodes is known to be one.
        _ => (word.len() == 162 && word.contains(char::is_alphabetic)).then(|| headless(word)).filter(Result::is_ok),
    }
}

fn check_rules(page: &str, header: Option<[u8; 3]>) -> Result<(), ReadError> {
    let page = page.to_ascii_lowercase();
    let by_type = TYPES.into_iter().find(|&(letter, _)| header.is_some_and(|[kind, ..]| kind == letter));
    let by_page = PAGES.into_iter().find(|name| page.contains(name));
    let rule = by_type.map(|(_, rule)| rule).or(by_page.map(|name| if name == "sudokux" { "diagonal" } else { name }));
    rule.map_or(Ok(()), |rule| {
        Err(if ["KenKen", "KenDoku", "Str8ts"].iter().any(|other| other.eq_ignore_ascii_case(rule)) {
            rules::refusal(rule)
        } else {
            rules::unread(rule)
        })
    })
}

/// The type, the size and the version, in lower case.
fn header(board: &str) -> Option<[u8; 3]> {
    let header @ [kind, size, version] = board.as_bytes().first_chunk()?.map(|byte| byte.to_ascii_lowercase());
    let is_type = kind == b's' || TYPES.iter().any(|&(letter, _)| letter == kind);
    let is_other_form = matches!(board.len(), ..35 | 81 | 162) || version == b'x';
    (&header == b"s9b" || is_type && size.is_ascii_alphanumeric() && version.is_ascii_alphabetic() && !is_other_form)
        .then_some(header)
}

fn side(size: u8) -> usize {
    char::from(size).to_digit(36).unwrap_or(0) as usize
}

fn length(size: u8) -> usize {
    3 + 2 * side(size).pow(2)
}

fn headed([_, size, version]: [u8; 3], board: &str) -> Entry {
    let cause = match (size, version) {
        (b'9', b'b') if board.len() == length(size) => {
            return cells(&board[3..], 36, |number| match number {
                1..=ENTERED => Digit::new(number as u8).map(Content::Given),
                10..=MARKED => Digit::new((number - ENTERED) as u8).map(Content::Entered),
                _ => Content::masked(number.saturating_sub(MARKED)),
            });
        }
        (b'9', b'b') => msg!("wiki-length", count = board.len()),
        (_, b'b') => only_nine(side(size)),
        _ => msg!("wiki-format", text = quoted(&board[..3])),
    };
    Err(ReadError::new(cause))
}

/// The lowest bit marks a given. A last candidate cannot be told from an entered digit.
fn headless(board: &str) -> Entry {
    cells(board, 32, |number| {
        let marks = Digits::from_mask(number / 2);
        match number % 2 {
            1 => marks.only().map(Content::Given),
            _ => Some(marks.only().map_or(Content::Open(marks), Content::Entered)),
        }
    })
}

fn cells(numbers: &str, radix: u32, content: impl Fn(u16) -> Option<Content>) -> Entry {
    let read = |(cell, pair): (Cell, &[u8])| {
        let pair = String::from_utf8_lossy(pair);
        let number = u16::from_str_radix(&pair, radix).ok().filter(|_| !pair.starts_with('+'));
        let cause = || msg!("not-their-cell", text = quoted(&pair), cell, program = "SudokuWiki");
        number.and_then(&content).ok_or_else(|| ReadError::new(cause()))
    };
    let contents: Vec<_> = Grid::EMPTY.cells().zip(numbers.as_bytes().chunks(2)).map(read).collect::<Result<_, _>>()?;
    Puzzle::of(contents).map(Puzzle::complete_if_all_marked)
}

fn write(puzzle: &Puzzle, _: &Language, out: &mut String) {
    let by_cell = (puzzle.reading() == Some(Reading::BoxMarks)).then(|| puzzle.clone().with_marks(candidates(puzzle)));
    let puzzle = by_cell.as_ref().unwrap_or(puzzle);
    let numbers = puzzle.cells.cells().map(|cell| match puzzle.content(cell) {
        Content::Given(digit) => digit.get().into(),
        Content::Entered(digit) => u16::from(digit.get()) + ENTERED,
        Content::Open(marks) if marks.is_empty() => 0,
        Content::Open(marks) => marks.mask() + MARKED,
    });
    let digits = numbers.flat_map(|number| [number / 36, number % 36]);
    let board: String = digits.filter_map(|digit| char::from_digit(digit.into(), 36)).collect();
    *out += &format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{board}\n");
}

//! f-puzzles' JSON, which its links and some of SudokuPad's carry packed by LZ-String.

mod fields;
mod prose;
mod rules;
mod write;

use serde_json::Value;

use super::cells::{digit_in, digits_in, in_rows};
use super::{packed, setter, sudokupad};
use crate::formats::error::not_a_cell_of;
use crate::formats::format::{Format, MarksKept, Object, Part, Writer};
use crate::formats::puzzle::Content;
use crate::formats::size::require_narrow;
use crate::formats::{Address, Entry, ReadError};
use crate::model::{Cell, Clue, Digits, Marks, Puzzle, board};

pub(in crate::formats) const FORMAT: Format = Format {
    link,
    code,
    object: Some(Object {
        is_own: |field| field("size").is_some() && field("grid").is_some_and(|grid| grid.contains('{')),
        knows_every_key: true,
        read,
    }),
    writer: Writer { write: write::write, holds: write::holds, marks: MarksKept::AsWritten, keeps: Part::ALL },
};

fn link(address: &Address) -> Option<Entry> {
    if let Some(payload) = address.parameter("load") {
        return if address.mentions("f-puzzles") { Some(packed(payload)) } else { code(payload) };
    }
    code(sudokupad::id(address).or(address.after("/fpuzzles"))?)
}

fn code(word: &str) -> Option<Entry> {
    let payload = word.strip_prefix("fpuzzles").or(word.strip_prefix("fpuz")).unwrap_or(word);
    (payload.starts_with(packed::STARTS[0]) && payload.len() >= 16).then(|| packed(payload))
}

fn packed(payload: &str) -> Entry {
    read(&packed::unpack(payload, "f-puzzles", |text| serde_json::from_str(text).ok())?)
}

fn read(file: &Value) -> Entry {
    let size = file["size"].as_u64().map_or(9, |size| size as usize);
    require_narrow(size)?;
    let cells = in_rows(&file["grid"], "grid", size)?;
    let (mut rules, mut allowed) = (rules::read(file, &cells)?, marks(&cells, "givenPencilMarks")?);
    let mut contents: Vec<_> =
        board(size).iter().zip(&cells).map(|(cell, fields)| content(fields, cell, size)).collect::<Result<_, _>>()?;
    // Entries that fill the grid are the answer.
    if !contents.iter().any(|content| matches!(content, Content::Open(_))) {
        contents
            .iter_mut()
            .filter(|content| matches!(content, Content::Entered(_)))
            .for_each(|entered| *entered = Content::BLANK);
    }
    for (cell, content) in board(size).iter().zip(&mut contents) {
        let kinds = [(Clue::Odd as fn(_) -> _, 0x5555), (Clue::Even, 0xaaaa)].into_iter();
        let parity = kinds
            .map(|(kind, mask)| (kind, Digits::from_mask(mask) & Digits::up_to(size)))
            .find(|&(_, digits)| digits == allowed[cell]);
        match (allowed[cell].only(), parity) {
            (Some(digit), _) => *content = Content::Given(digit),
            (_, Some((kind, _))) => rules.clues.push(kind(vec![cell])),
            _ => continue,
        }
        allowed[cell] = Digits::EMPTY;
    }
    let mut puzzle = Puzzle::of(contents)?.under(rules.try_into()?)?;
    if !allowed.cells().is_empty() {
        puzzle = with_clues(puzzle, &allowed);
    }
    if let Some(corners) = Some(marks(&cells, "cornerPencilMarks")?).filter(|corners| !corners.cells().is_empty()) {
        puzzle = puzzle.with_box_marks(corners);
    }
    let setter = prose::Setter::of(file);
    let prose =
        setter::beyond(&setter.prose, |language| prose::ruleset(puzzle.rules.description(), language)).to_owned();
    let puzzle = puzzle.by(&setter.author).in_fog(rules::fog(file, size)?);
    Ok(Puzzle {
        drawings: setter.drawings,
        ..puzzle.named(&setter.title).with_prose(&prose).with_solution(&setter.solution)
    })
}

fn content(fields: &Value, cell: Cell, size: usize) -> Result<Content, ReadError> {
    let wrong = |value: &Value| ReadError::new(not_a_cell_of(size, &value.to_string(), cell.place(size)));
    let value = fields.is_object().then(|| &fields["value"]).ok_or_else(|| wrong(fields))?;
    Ok(match digit_in(value).ok_or_else(|| wrong(value))? {
        Some(digit) if fields["given"] == true => Content::Given(digit),
        Some(digit) => Content::Entered(digit),
        None => Content::Open(digits_in(&fields["centerPencilMarks"], cell)?),
    })
}

/// One kind of pencil marks.
fn marks(cells: &[&Value], key: &str) -> Result<Marks, ReadError> {
    let (size, mut marks) = (cells.len().isqrt(), Marks::EMPTY);
    for (cell, fields) in board(size).iter().zip(cells) {
        marks[cell] = digits_in(&fields[key], cell)? & Digits::up_to(size);
    }
    Ok(marks)
}

/// The setter's marks are part of the puzzle. The player's narrow them, unless they are only notes.
fn with_clues(puzzle: Puzzle, clues: &Marks) -> Puzzle {
    let position = puzzle.position();
    let clue = |cell| if clues[cell].is_empty() { puzzle.rules.digits() } else { clues[cell] };
    let marks = Marks::new(position.open(), |cell| position.candidates[cell] & clue(cell));
    Puzzle { complete: true, given_marks: Some(Box::new(*clues)), ..puzzle.with_marks(marks) }
}

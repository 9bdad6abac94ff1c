//! The puzzle in one JSON object, or in a bare board. Every door's records are read here.

use super::board;
use super::value::{Members, Value};
use crate::formats::format::Object;
use crate::formats::puzzle::written_marks;
use crate::formats::rules::Stated;
use crate::formats::size::{Size, require_map};
use crate::formats::{Entry, ReadError, table};
use crate::language::{Message, msg};
use crate::model::{Marks, Puzzle};

/// The keys of the givens, the likeliest first.
const BOARD: [&str; 6] = ["puzzle", "board", "grid", "quizzes", "question", "sudoku"];
const PROGRESS: [&str; 4] = ["cells", "candidates", "box_marks", "given_candidates"];
const ANSWERED: [&str; 3] = ["\"solved\"", "\"unique\"", "\"multiple\""];
const NAME: [&str; 3] = ["name", "title", "id"];

pub(super) fn read(value: Value, size: Size) -> Entry {
    if value.is_object() { object(value, &value.members()?, size) } else { board::read(value, size) }
}

pub(super) fn object(object: Value, fields: &Members, size: Size) -> Entry {
    check_keys(fields)?;
    let foreign = foreign_format(fields);
    let stated = if foreign.is_some_and(|format| format.knows_every_key) {
        Ok(Stated::default())
    } else {
        stated_rules(object, fields)
    };
    let stated = stated.map_err(|(field, refusal)| field.locate(refusal))?;
    let puzzle = match foreign {
        Some(Object { read, .. }) => read(&object.small()?.parse()?).map_err(|error| object.locate(error))?,
        None => position(object, fields, stated, size)?,
    };
    Ok(Puzzle { line: object.line(), ..puzzle.named(&name(fields).unwrap_or_default()) })
}

/// Whether the object has one puzzle under a known key.
pub(super) fn is_record(fields: &Members) -> bool {
    let is_board = |board: Value| match board.text.split_at(1) {
        ("{", _) => board.members().is_ok_and(|inner| givens(&inner).is_some()),
        ("[", rest) => !rest.trim_start().starts_with('{'),
        (first, _) => first == "\"",
    };
    foreign_format(fields).is_some() || givens(fields).is_some_and(is_board)
}

/// The refusal comes with its field, since placing it takes a pass over the text before.
pub(super) fn stated_rules<'a>(object: Value<'a>, fields: &Members<'a>) -> Result<Stated, (Value<'a>, ReadError)> {
    // The `solution` of one of our answers is not the setter's.
    let is_answer = fields.get("status").is_some_and(|status| ANSWERED.contains(&status.text));
    let read_apart = || BOARD.iter().chain(&PROGRESS).chain(is_answer.then_some(&"solution"));
    let mut beside = fields.0.iter().filter(|(key, _)| !read_apart().any(|own| own.eq_ignore_ascii_case(key)));
    let mut stated = Stated::default();
    beside.try_for_each(|(key, value)| stated.read(key, value.text).map_err(|refusal| (*value, refusal)))?;
    stated.check().map(|()| stated).map_err(|refusal| (object, refusal))
}

fn foreign_format(fields: &Members) -> Option<&'static Object> {
    table::object(&|key| fields.get(key).map(|value| value.text))
}

fn position(object: Value, fields: &Members, stated: Stated, size: Size) -> Entry {
    let (board, size) =
        (givens(fields).ok_or_else(|| object.error(why_no_givens(fields)))?, stated.size().unwrap_or(size));
    let mut puzzle = stated.applied_to(read(board, size)?).map_err(|error| board.locate(error))?;
    require_map(&puzzle, size).map_err(|error| board.locate(error))?;
    let size = puzzle.rules.size();
    let [cells, candidates, box_marks, given] = PROGRESS.map(|key| fields.get(key));
    if let Some(cells) = cells {
        puzzle = puzzle.with_progress(&board::read(cells, Size::Stated(size))?).map_err(|error| cells.locate(error))?;
    }
    if let Some(candidates) = candidates {
        puzzle = puzzle.with_marks(marks(candidates, "candidates", size)?);
        puzzle.complete = fields.get("complete").is_some_and(|complete| complete.text == "true");
    }
    if let Some(box_marks) = box_marks {
        puzzle = puzzle.with_box_marks(marks(box_marks, "box_marks", size)?);
    }
    if let Some(given) = given {
        puzzle.given_marks =
            Some(marks(given, "given_candidates", size)?).filter(|marks| !marks.is_empty()).map(Box::new);
    }
    Ok(puzzle)
}

/// `"puzzle": 12` numbers a board that is in another field.
fn givens<'a>(fields: &Members<'a>) -> Option<Value<'a>> {
    BOARD.into_iter().filter_map(|key| fields.get(key)).min_by_key(|board| board.is_number())
}

pub(super) fn name(fields: &Members) -> Option<String> {
    NAME.into_iter().filter_map(|key| fields.get(key)).find_map(Value::label)
}

/// Other programs would take the last of two fields with one key, and so see another position.
fn check_keys(fields: &Members) -> Result<(), ReadError> {
    for key in BOARD.into_iter().chain(PROGRESS).chain(["rules"]) {
        if let Some((_, second)) = fields.0.iter().filter(|(own, _)| own.eq_ignore_ascii_case(key)).nth(1) {
            return Err(second.error(msg!("key-twice", key)));
        }
    }
    Ok(())
}

fn why_no_givens(fields: &Members) -> Message {
    if fields.get("status").is_some_and(|status| status.text == "\"error\"") {
        let cause = fields.get("error").and_then(Value::label).unwrap_or_default();
        return msg!("earlier-error", cause = cause.chars().take(200).collect::<String>());
    }
    msg!("no-board-key")
}

fn marks(list: Value, key: &str, size: usize) -> Result<Marks, ReadError> {
    written_marks(key, &list.small()?.parse::<Vec<String>>()?, size).map_err(|error| list.locate(error))
}

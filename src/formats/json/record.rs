//! The puzzle in one JSON object, or in a bare board. Every door's records are read here.

use super::board;
use super::value::{Members, Value};
use crate::formats::puzzle::written_marks;
use crate::formats::{Entry, ReadError};
use crate::grid::Marks;

/// The keys of the givens, the likeliest first.
const BOARD: [&str; 6] = ["puzzle", "board", "grid", "quizzes", "question", "sudoku"];
const PROGRESS: [&str; 3] = ["cells", "candidates", "box_marks"];
const NAME: [&str; 3] = ["name", "title", "id"];

pub(super) fn read(value: Value) -> Entry {
    if value.is_object() { object(value, &value.members()?) } else { board::read(value) }
}

pub(super) fn object(object: Value, fields: &Members) -> Entry {
    check_keys(fields)?;
    let mut puzzle = read(givens(fields).ok_or_else(|| object.error(why_no_givens(fields)))?)?;
    let [cells, candidates, box_marks] = PROGRESS.map(|key| fields.get(key));
    if let Some(cells) = cells {
        puzzle = puzzle.with_progress(&board::read(cells)?).map_err(|error| cells.locate(error))?;
    }
    if let Some(candidates) = candidates {
        puzzle = puzzle.with_marks(marks(candidates, "candidates")?);
        puzzle.complete = fields.get("complete").is_some_and(|complete| complete.text == "true");
    }
    if let Some(box_marks) = box_marks {
        puzzle = puzzle.with_box_marks(marks(box_marks, "box_marks")?);
    }
    Ok(puzzle.named(&name(fields).unwrap_or_default()))
}

/// `"puzzle": 12` numbers a board that is in another field.
pub(super) fn givens<'a>(fields: &Members<'a>) -> Option<Value<'a>> {
    BOARD.into_iter().filter_map(|key| fields.get(key)).min_by_key(|board| board.is_number())
}

pub(super) fn name(fields: &Members) -> Option<String> {
    NAME.into_iter().filter_map(|key| fields.get(key)).find_map(Value::label)
}

/// Other programs would take the last of two fields with one key, and so see another position.
fn check_keys(fields: &Members) -> Result<(), ReadError> {
    for key in BOARD.into_iter().chain(PROGRESS) {
        if let Some((_, second)) = fields.0.iter().filter(|(own, _)| own.eq_ignore_ascii_case(key)).nth(1) {
            return Err(second.error(format!("the object has `{key}` twice")));
        }
    }
    Ok(())
}

fn why_no_givens(fields: &Members) -> String {
    if fields.get("status").is_some_and(|status| status.text == "\"error\"") {
        let cause = fields.get("error").and_then(Value::label).unwrap_or_default();
        return format!("an earlier error: {}", cause.chars().take(200).collect::<String>());
    }
    "the object has no `puzzle`, `board` or `grid`".to_owned()
}

fn marks(list: Value, key: &str) -> Result<Marks, ReadError> {
    written_marks(key, &list.small()?.parse::<Vec<String>>()?).map_err(|error| list.locate(error))
}

use crate::api::request::{About, Answered, Asked, Outcome, Request, options};
use serde::Serialize;

options! {
    /// The position as it was read, and with `to`, its text in that format.
    Convert {}
}

/// The record's position is the answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "ok")]
#[non_exhaustive]
pub struct Converted {}

impl About for Convert {
    type Answer = Converted;
    const JUDGES: bool = false;
    const READS_MARKS: bool = false;

    fn answer(request: &Request<Self>, asked: &mut Asked) -> Answered<Self::Answer> {
        asked.notes.extend(request.form.losses(&asked.puzzle));
        asked.text = request.form.text(&asked.puzzle, request.caller.language())?;
        Ok(Ok(Converted {}))
    }
}

impl Outcome for Converted {}

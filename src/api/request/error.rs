use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;

use crate::formats::ReadError;
use crate::language::{Door, Language, Message, msg};
use crate::model::NotationError;

/// A request that has no answer, because its input or an option is bad, or through a bug. It serialises as the record
/// of an error, in the request's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "error")]
#[error("{error}")]
pub struct RequestError {
    line: Option<usize>,
    column: Option<usize>,
    error: String,
    /// Whether the fault is stepdoku's own, and not the request's.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    internal: bool,
    #[serde(skip)]
    cause: Box<Message>,
}

impl RequestError {
    /// The line of the puzzle's text, from 1, if that is where the fault is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The offending character's place in that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// Whether it is a bug in stepdoku, which has cost this one answer.
    pub fn is_internal(&self) -> bool {
        self.internal
    }

    pub(crate) fn new(cause: impl Into<Message>) -> Self {
        let cause = cause.into();
        Self { line: None, column: None, error: cause.to_string(), internal: false, cause: cause.into() }
    }

    /// For a library's own account of what it could not read, which is in English.
    pub(crate) fn unreadable(cause: impl ToString) -> Self {
        Self::new(msg!("bad-request", cause = cause.to_string()))
    }

    pub(crate) fn missing(field: &'static str) -> Self {
        Self::new(msg!("field-missing", field))
    }

    pub(crate) fn worded(self, language: &Language, door: Door) -> Self {
        Self { error: language.worded(&self.cause, door), ..self }
    }

    pub(super) fn in_field(self, field: &'static str) -> Self {
        Self { line: self.line, column: self.column, ..Self::new(msg!("in-field", field, cause = *self.cause)) }
    }

    /// Turns a panic into an error, so that a bug costs only the puzzle that meets it. That starts on `line`, or 0.
    pub(crate) fn contain<T>(line: usize, work: impl FnOnce() -> Result<T, Self>) -> Result<T, Self> {
        // Nothing that is changed outlives one puzzle.
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            let error = Self::new(msg!("bug", cause = cause.unwrap_or_default().to_owned()));
            Err(Self { line: (line > 0).then_some(line), internal: true, ..error })
        })
    }
}

impl From<RequestError> for Message {
    fn from(error: RequestError) -> Self {
        *error.cause
    }
}

impl From<ReadError> for RequestError {
    fn from(error: ReadError) -> Self {
        Self { line: error.line(), column: error.column(), ..Self::new(error) }
    }
}

impl From<NotationError> for RequestError {
    fn from(error: NotationError) -> Self {
        Self::new(error)
    }
}

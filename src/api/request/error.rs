use serde::Serialize;

use crate::formats::{ReadError, printable};
use crate::grid::NotationError;

/// A request that has no answer, because its input or an option is bad. It serialises as the record of an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "status", rename = "error")]
#[error("{error}")]
pub struct RequestError {
    line: Option<usize>,
    column: Option<usize>,
    error: String,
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

    pub(super) fn in_field(self, name: &str) -> Self {
        Self { error: format!("{name}: {}", self.error), ..self }
    }

    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { line: None, column: None, error: printable(&cause.to_string()) }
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

use serde::Serialize;

use crate::formats::ReadError;

/// The record of an entry that cannot be read, or of a request that has no answer.
#[derive(Serialize)]
#[serde(tag = "status", rename = "error")]
pub(crate) struct Refusal {
    line: Option<usize>,
    column: Option<usize>,
    error: String,
}

impl Refusal {
    pub fn new(cause: impl ToString) -> Self {
        Self { line: None, column: None, error: cause.to_string() }
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self { line: error.line(), column: error.column(), ..Self::new(error) }
    }
}

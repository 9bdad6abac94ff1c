use std::io;

use crate::RequestError;

/// A fault that ends the run with status 2.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("error: {0}")]
    Usage(String),
    #[error("error: {0}")]
    Request(#[from] RequestError),
    /// A message that is already laid out.
    #[error("{0}")]
    Report(String),
    /// A person is at the terminal, and has named no input. The command's help takes its place.
    #[error("error: there is no input")]
    NoInput,
    #[error("error: cannot write the output: {0}")]
    Output(#[from] io::Error),
}

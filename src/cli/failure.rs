use std::io;

use super::language;
use crate::RequestError;
use crate::language::{Door, Message, msg};

/// A fault that ends the run with status 2.
#[derive(Debug)]
pub(super) enum Failure {
    Usage(Message),
    /// Text that is already laid out.
    Report(String),
    /// A person is at the terminal, and has named no input. The command's help takes its place.
    NoInput,
    Output(io::Error),
}

impl From<RequestError> for Failure {
    fn from(error: RequestError) -> Self {
        Self::Usage(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn report(self) -> String {
        match self {
            Self::Usage(cause) => error(cause),
            Self::Report(report) => report,
            Self::NoInput => error(msg!("empty-input")),
            Self::Output(cause) => error(msg!("cannot-write-output", cause = cause.to_string())),
        }
    }
}

/// As `error: ...`, in the language of this run.
pub(super) fn error(cause: Message) -> String {
    worded(&msg!("error", cause))
}

pub(super) fn worded(message: &Message) -> String {
    language::chosen().worded(message, Door::Terminal)
}

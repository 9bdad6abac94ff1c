//! What is wrong with an entry or a request.

use super::entries::Unreadable;
use super::failure;
use super::output::Output;
use crate::RequestError;
use crate::language::{Door, Message, msg};

/// The report goes to standard error. Where the output is JSON, a record holds the entry's place.
pub(super) fn unreadable(Unreadable { error, source, .. }: &Unreadable, json: bool, out: &mut Output) {
    if json {
        out.json(&RequestError::from(error.clone()).worded(out.language, Door::Terminal));
    }
    out.error(&error.report_in(source, out.language, Door::Terminal));
}

/// In output with a line for each puzzle, a comment holds the place of a bad entry.
pub(super) fn unreadable_line(entry: &Unreadable, json: bool, out: &mut Output) {
    if !json && !entry.alone {
        out.line(format!("# {}", entry.summary()));
    }
    unreadable(entry, json, out);
}

pub(super) fn refused(error: &RequestError, json: bool, out: &mut Output) {
    if json {
        out.json(&error.clone().worded(out.language, Door::Terminal));
    }
    let line = error.line().filter(|_| error.is_internal()).into_iter();
    out.error(&failure::error(line.fold(Message::from(error.clone()), |cause, line| msg!("on-line", line, cause))));
}

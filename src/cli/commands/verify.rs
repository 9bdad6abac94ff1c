use std::ffi::OsString;
use std::sync::Arc;

use crate::api::{read_record, verify_from};
use crate::cli::Outcome;
use crate::cli::input::Input;
use crate::cli::output::{Exit, Output};
use crate::cli::session::{Entry, Session, Unreadable};
use crate::formats::{JsonRecord, json_records};
use crate::render::english::counted;
use crate::{Puzzle, ReadError, Verdict, VerifyError};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// A file of JSON records, the JSON itself, or - [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    let records = session.open(&args.inputs)?.into_iter().flat_map(|Input { name, bytes, .. }| {
        json_records(bytes).map(move |record| match record {
            Ok(record) => Ok((record, Arc::clone(&name))),
            Err(error) => Err((error, Arc::clone(&name))),
        })
    });
    // A record can take megabytes, so few are read ahead.
    session.stream(session.numbered(records), 2, |Entry { content, .. }, out| {
        let unreadable = content.and_then(|(record, source)| {
            let unreadable =
                |cause: String| Unreadable { error: ReadError::new(cause).on_line(record.line), source, alone: false };
            verify(&record, session, out).map_err(unreadable)
        });
        unreadable.err().iter().for_each(|unreadable| session.unreadable(unreadable, out));
    })
}

fn verify(record: &JsonRecord, session: &Session, out: &mut Output) -> Result<(), String> {
    let puzzle: Puzzle = read_record(&record.text).map_err(|error| error.to_string())?;
    let answer = match verify_from(&puzzle, &record.text) {
        Ok(verdict) => Ok(verdict),
        Err(VerifyError::Position(problem)) => Err(problem),
        Err(VerifyError::Unreadable { cause }) => return Err(cause),
    };
    if matches!(answer, Ok(Verdict::Rejected { .. })) {
        out.fail(Exit::Negative);
    }
    let name = puzzle.name().map(|name| format!("{name}: ")).unwrap_or_default();
    match session.deliver(&puzzle, &answer, 3, out) {
        Some(&Verdict::Verified { checked, guesses, assumed }) => {
            let assumed = if assumed == 0 {
                String::new()
            } else {
                format!(", from {} assumed at the start", counted(assumed, "fact"))
            };
            out.paragraph(&format!(
                "{name}Verified: {} and {}{assumed}.",
                counted(checked, "proof"),
                counted(guesses, "guess")
            ));
        }
        Some(Verdict::Rejected { step, reason, .. }) => {
            out.paragraph(&format!("{name}Rejected at step {step}: {reason}."))
        }
        None => {}
    }
    Ok(())
}

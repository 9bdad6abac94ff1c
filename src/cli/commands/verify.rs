use std::ffi::OsString;

use crate::api::Outcome;
use crate::cli::entries::{self, Entry, Unreadable};
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::output::{Exit, Output};
use crate::cli::problems;
use crate::cli::session::Session;
use crate::formats::json_records;
use crate::language::msg;
use crate::{Command, Puzzle, ReadError, Request, Verdict};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let records = entries::open(&args.inputs)?.into_iter().flat_map(|Input { name, bytes, .. }| {
        json_records(bytes).map(move |record| match record {
            Ok(record) => Ok((record, name)),
            Err(error) => Err((error, name)),
        })
    });
    // A record can take megabytes, so few are read ahead.
    session.stream(entries::numbered(records, session.json), 2, |Entry { content, source, .. }, out| {
        let answered = content.and_then(|record| {
            let request = Request {
                input: Some(crate::Input::Text(record.text)),
                lang: Some(out.language.clone()),
                ..Request::new(Command::Verify)
            };
            let on_its_line = |error: crate::RequestError| ReadError::new(error).on_line(record.line);
            let reply = request.answer(|_| false);
            Ok((reply.map_err(|error| Unreadable { error: on_its_line(error), source, alone: false })?, request))
        });
        match answered {
            Ok((reply, request)) => {
                out.fail(if reply.is_negative() { Exit::Negative } else { Exit::Success });
                session.deliver(&request, &reply, tell, out);
            }
            Err(unreadable) => problems::unreadable(&unreadable, session.json, out),
        }
    })
}

fn tell(puzzle: &Puzzle, outcome: &Outcome, out: &mut Output) {
    let text = match outcome {
        &Outcome::Verdict(Verdict::Verified { checked, guesses, assumed }) => {
            msg!("verified", checked, guesses, assumed)
        }
        Outcome::Verdict(Verdict::Rejected { step, reason, .. }) => {
            msg!("rejected", step = *step, reason = reason.clone())
        }
        _ => return,
    };
    out.say([puzzle.name().into_iter().fold(text, |text, name| msg!("named", name = name.to_owned(), text))]);
}

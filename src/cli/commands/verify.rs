use std::ffi::OsString;

use crate::cli::args::{self};
use crate::cli::entries::{self, Entry, Unreadable};
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::output::Exit;
use crate::cli::problems;
use crate::cli::session::{Manner, Session};
use crate::formats::{ReadError, json_records};
use crate::jobs;
use crate::show::terminal::answers;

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
            let mut request = args::request(jobs::Verify {});
            request.source.input = Some(crate::Input::Text(record.text));
            let unreadable =
                |error| Unreadable { error: ReadError::new(error).on_line(record.line), source, alone: false };
            request.answer(|_| false).map_err(unreadable)
        });
        match answered {
            Ok(record) => {
                out.fail(if record.is_negative() { Exit::Negative } else { Exit::Success });
                session.deliver(
                    &record,
                    Manner::PLAIN,
                    |puzzle, verdict, out| answers::verdict(puzzle, verdict, out),
                    out,
                );
            }
            Err(unreadable) => problems::unreadable(&unreadable, session.json, out),
        }
    })
}

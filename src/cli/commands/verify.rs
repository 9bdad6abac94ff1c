use std::ffi::OsString;

use crate::api::request::Flag;
use crate::cli::args::{
    self, Board, Puzzles, Restrictions, StepRecords, choices, output_formats, pipelines, written_as,
};
use crate::cli::entries::{self, Entry, Unreadable};
use crate::cli::failure::{Failure, worded};
use crate::cli::files::{self, Files, Html};
use crate::cli::input::Input;
use crate::cli::output::{Exit, Output};
use crate::cli::problems;
use crate::cli::session::{self, Manner, Session};
use crate::show::terminal::{self, Detail};
use crate::{Request, jobs};
use crate::formats::ReadError;
use crate::formats::json_records;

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
                    |puzzle, verdict, out| terminal::verdict(puzzle, verdict, out),
                    out,
                );
            }
            Err(unreadable) => problems::unreadable(&unreadable, session.json, out),
        }
    })
}

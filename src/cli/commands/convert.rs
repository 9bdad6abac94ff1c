use std::sync::Mutex;

use crate::cli::Outcome;
use crate::cli::args::{Puzzles, output_formats};
use crate::cli::session::{Entry, READ_AHEAD, Session, settle_marks};
use crate::render::english::and;
use crate::{OutputFormat, Record};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// The format to write
    #[arg(long, value_name = "FORMAT", default_value = "line", value_parser = output_formats())]
    to: OutputFormat,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    let session = session.writing(args.to);
    let dropped = Mutex::new(std::collections::BTreeSet::new());
    let exit = session.stream(session.entries(&args.puzzles)?, READ_AHEAD, |Entry { index, content }, out| {
        session.start_entry(args.to, index, &content, out);
        let puzzle = match content {
            Ok(puzzle) if args.puzzles.marks.is_some() => settle_marks(puzzle, args.puzzles.marks, out),
            Ok(puzzle) => puzzle,
            Err(unreadable) => return session.unreadable_line(&unreadable, out),
        };
        if session.json {
            return out.json(&Record::new(&puzzle, &Ok(())));
        }
        out.puzzle(args.to, &puzzle);
        if let losses @ [_, ..] = &args.to.drops(&puzzle)[..]
            && let Ok(mut dropped) = dropped.lock()
        {
            dropped.extend(losses.iter().copied());
        }
    })?;
    let mut out = session.output();
    if let Some(dropped) = dropped.into_inner().ok().filter(|dropped| !dropped.is_empty()) {
        out.note(&format!(
            "warning: the {} format does not keep {}. The json format keeps everything.",
            args.to,
            and(dropped)
        ));
    }
    out.fail(exit);
    session.finish(out)
}

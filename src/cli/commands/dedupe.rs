use std::ops::ControlFlow;

use crate::api::jobs::dedupe::{Classified, Sieve};
use crate::cli::args::{Puzzles, output_formats, written_as};
use crate::cli::entries::{self, Entry};
use crate::cli::failure::Failure;
use crate::cli::output::{Exit, Output};
use crate::cli::problems;
use crate::cli::session::{self, Session};
use crate::formats::OutputFormat;
use crate::language::msg;
use crate::model::Puzzle;
use crate::{Record, Request, jobs};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "FORMAT", value_parser = output_formats())]
    to: Option<OutputFormat>,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = written_as(args.to, args.puzzles.request(jobs::Dedupe {}));
    let classify = |Entry { content, source, .. }, chunk: &mut Vec<_>| {
        chunk.push((source, content.map(|puzzle| request.classified(puzzle))))
    };
    let (mut sieve, mut exit, mut kept) = (Sieve::default(), Exit::Success, 0);
    let place = |&(source, line): &(&str, usize)| {
        msg!("line-of", line, file = (args.puzzles.inputs.len() > 1).then(|| source.to_owned()))
    };
    let emit = |chunk: Vec<(_, Result<Result<Classified, _>, _>)>| {
        let mut out = session.output();
        for (source, entry) in chunk {
            match entry {
                Ok(Ok(classified)) => {
                    let own = (source, classified.puzzle.line);
                    match sieve.sift(classified, own) {
                        Ok(puzzle) => print(puzzle, &mut kept, &request, session.json, &mut out),
                        Err(original) => {
                            out.remark(&msg!("copy-dropped", copy = place(&own), original = place(original)))
                        }
                    }
                }
                Ok(Err(refusal)) => problems::refused(&refusal, session.json, &mut out),
                Err(unreadable) => problems::unreadable(&unreadable, session.json, &mut out),
            }
        }
        exit = exit.max(out.exit);
        session::print(&out).map(ControlFlow::Continue)
    };
    let puzzles = entries::puzzles(&args.puzzles, session.json)?;
    session
        .batch(entries::read_ahead(&args.puzzles))
        .run(puzzles, Vec::new, classify, emit, |done| session.progress(done))?;
    Ok(exit)
}

/// With no format asked for, it takes the shortest that keeps everything.
fn print(puzzle: Puzzle, count: &mut usize, request: &Request<jobs::Dedupe>, json: bool, out: &mut Output) {
    match (request.form.to, puzzle.name()) {
        _ if json => out.json(&Record::new(puzzle, Ok(jobs::Converted {}))),
        (Some(format), _) => {
            let loss = request.form.losses(&puzzle).map(|warning| out.language.text(&warning));
            out.remarks.extend(loss);
            out.start_entry(format, *count);
            out.puzzle(format, &puzzle);
        }
        _ if !puzzle.is_untouched() || !puzzle.rules.is_classic() || puzzle.has_unread_rules() => {
            out.puzzle(OutputFormat::Json, &puzzle)
        }
        (None, Some(name)) => out.line(format!("{} # {name}", puzzle.givens)),
        (None, None) => out.line(puzzle.givens.to_string()),
    }
    *count += 1;
}

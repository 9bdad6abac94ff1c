use std::ops::ControlFlow;

use crate::api::collections::{Classes, class_of};
use crate::cli::args::{Puzzles, output_formats};
use crate::cli::entries::{self, Entry};
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::problems;
use crate::cli::session::{self, Session};
use crate::language::msg;
use crate::{Command, OutputFormat, Puzzle, Record, Request};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "FORMAT", value_parser = output_formats())]
    to: Option<OutputFormat>,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = Request { to: args.to, ..args.puzzles.request(Command::Dedupe) };
    let classify = |Entry { content, source, .. }, chunk: &mut Vec<_>| {
        let stated = content.map(|puzzle| {
            request.with_stated_rules(puzzle).and_then(|puzzle| request.check_format(&puzzle).map(|()| puzzle))
        });
        chunk.push((source, stated.map(|stated| stated.map(|puzzle| (class_of(&puzzle), puzzle)))));
    };
    let (mut classes, mut exit, mut kept, has_several) =
        (Classes::new(), Exit::Success, 0, args.puzzles.inputs.len() > 1);
    let emit = |chunk: Vec<_>| {
        let mut out = session.output();
        for (source, entry) in chunk {
            let (class, puzzle): (_, Puzzle) = match entry {
                Ok(Ok(classified)) => classified,
                Ok(Err(refusal)) => {
                    problems::refused(&refusal, session.json, &mut out);
                    continue;
                }
                Err(unreadable) => {
                    problems::unreadable(&unreadable, session.json, &mut out);
                    continue;
                }
            };
            let place = |(source, line): &(&'static str, usize)| {
                msg!("line-of", line = *line, file = has_several.then(|| source.to_string()))
            };
            let own = (source, puzzle.line);
            match (classes.original(class, own), args.to) {
                (Some(original), _) => {
                    out.errors +=
                        &(out.language.text(&msg!("copy-dropped", copy = place(&own), original = place(original)))
                            + "\n")
                }
                _ if session.json => out.json(&Record::new(&puzzle, &Ok(()))),
                (None, Some(format)) => {
                    out.remarks.extend(request.losses(&puzzle).map(|warning| out.language.text(&warning)));
                    out.start_entry(format, kept);
                    out.puzzle(format, &puzzle);
                    kept += 1;
                }
                _ if !puzzle.is_untouched() || !puzzle.rules.is_classic() || puzzle.has_unread_rules() => {
                    out.puzzle(OutputFormat::Json, &puzzle)
                }
                _ => out.line(
                    puzzle
                        .name()
                        .map_or_else(|| puzzle.givens.to_string(), |name| format!("{} # {name}", puzzle.givens)),
                ),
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

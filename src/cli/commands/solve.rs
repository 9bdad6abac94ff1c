use std::io::{self, IsTerminal, Write};
use std::num::NonZero;

use crate::cli::args::{Puzzles, output_formats, written_as};
use crate::cli::entries::Entry;
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::problems;
use crate::cli::session::Session;
use crate::formats::OutputFormat;
use crate::jobs;
use crate::model::Problem;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "FORMAT", value_parser = output_formats())]
    to: Option<OutputFormat>,
    #[arg(long)]
    all: bool,
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<NonZero<u32>>,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let format = args.to.unwrap_or(if io::stdout().is_terminal() { OutputFormat::Grid } else { OutputFormat::Line });
    let request = written_as(
        args.to.filter(|format| session.json || !format.is_digits_only()),
        args.puzzles.request(jobs::Solve { all: args.all, limit: args.limit }),
    );
    let is_json = session.json || format == OutputFormat::Json;
    session.puzzles(&args.puzzles, |Entry { index, content, .. }, out| {
        if format == OutputFormat::Line
            && !session.json
            && let Some(solution) = content.as_ref().ok().and_then(|puzzle| request.bare_answer(puzzle))
        {
            return writeln!(out.bytes, "{solution}").expect("writing to memory cannot fail");
        }
        content.iter().for_each(|puzzle| session.show_reading(puzzle, out));
        if !session.json && !content.as_ref().is_err_and(|unreadable| unreadable.alone) {
            out.start_entry(format, index);
        }
        let record = match content {
            Ok(puzzle) => session.ask(&request, puzzle, out),
            Err(unreadable) => return problems::unreadable_line(&unreadable, is_json, out),
        };
        let Some(record) = record else { return };
        match &record.answer {
            Ok(solution) if !session.json => {
                let mut text = String::with_capacity(82);
                solution.write(&record.puzzle, format, out.language, &mut text);
                out.raw(&text);
            }
            Err(problem) if !is_json => {
                let comment = format!("# {}", out.language.paragraph(problem.messages(3)));
                out.line(comment);
                if let Problem::Partial { solution } = problem {
                    let mut text = String::new();
                    jobs::Solution::only(**solution).write(&record.puzzle, format, out.language, &mut text);
                    out.raw(&text);
                }
            }
            _ => out.json(&record),
        }
    })
}

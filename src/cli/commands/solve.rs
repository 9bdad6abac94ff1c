use std::io::{self, IsTerminal};

use crate::cli::args::{Puzzles, output_formats};
use crate::cli::entries::Entry;
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::problems;
use crate::cli::session::Session;
use crate::{Command, OutputFormat, Request};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "FORMAT", value_parser = output_formats())]
    to: Option<OutputFormat>,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let format = args.to.unwrap_or(if io::stdout().is_terminal() { OutputFormat::Grid } else { OutputFormat::Line });
    let request = Request {
        to: args.to.filter(|format| session.json || !format.is_digits_only()),
        ..args.puzzles.request(Command::Solve)
    };
    let is_json = session.json || format == OutputFormat::Json;
    session.puzzles(&args.puzzles, |Entry { index, content, .. }, out| {
        if !session.json && !content.as_ref().is_err_and(|unreadable| unreadable.alone) {
            out.start_entry(format, index);
        }
        let reply = match content {
            Ok(puzzle) => session.ask(&request, puzzle, out),
            Err(unreadable) => return problems::unreadable_line(&unreadable, is_json, out),
        };
        let Some(reply) = reply else { return };
        match (reply.grid(), &reply.outcome) {
            (Some(solution), _) if !session.json => {
                let mut text = String::with_capacity(82);
                format.write_solution(&solution, &mut text);
                out.raw(&text);
            }
            (_, Err(problem)) if !is_json => out.line(format!("# {}", out.language.paragraph(problem.messages(3)))),
            _ => out.json(&reply),
        }
    })
}

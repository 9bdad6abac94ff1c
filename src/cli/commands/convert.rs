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
    let format = args.to.unwrap_or(OutputFormat::Line);
    let request = Request { to: args.to, ..args.puzzles.request(Command::Convert) };
    // With no format asked for, a variant is not refused.
    let as_line = Request { to: Some(format).filter(|_| !session.json).or(args.to), ..request.clone() };
    session.puzzles(&args.puzzles, |Entry { index, content, .. }, out| {
        if !session.json && !content.as_ref().is_err_and(|unreadable| unreadable.alone) {
            out.start_entry(format, index);
        }
        match content.map(|puzzle| {
            session.ask(
                if format.holds_puzzle(&puzzle) && puzzle.rules.is_classic() && !request.states_rules() {
                    &as_line
                } else {
                    &request
                },
                puzzle,
                out,
            )
        }) {
            Ok(Some(reply)) if session.json => out.json(&reply),
            Ok(reply) => reply.iter().flat_map(|reply| &reply.puzzle).for_each(|puzzle| out.puzzle(format, puzzle)),
            Err(entry) => problems::unreadable_line(&entry, session.json || format == OutputFormat::Json, out),
        }
    })
}

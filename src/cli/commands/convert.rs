use crate::cli::args::{Puzzles, output_formats, written_as};
use crate::cli::entries::Entry;
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::problems;
use crate::cli::session::Session;
use crate::formats::OutputFormat;
use crate::model::Puzzle;
use crate::{Form, jobs};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "FORMAT", value_parser = output_formats())]
    to: Option<OutputFormat>,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let (format, request) =
        (args.to.unwrap_or(OutputFormat::Line), written_as(args.to, args.puzzles.request(jobs::Convert {})));
    let as_line = written_as(Some(format).filter(|_| !session.json).or(args.to), request.clone());
    // With no format asked for, a variant is not refused.
    let is_a_line =
        |puzzle: &Puzzle| format.holds_puzzle(puzzle) && puzzle.rules.is_classic() && !request.board.states_rules();
    session.puzzles(&args.puzzles, |Entry { index, content, .. }, out| {
        content.iter().for_each(|puzzle| session.show_reading(puzzle, out));
        if !session.json && !content.as_ref().is_err_and(|unreadable| unreadable.alone) {
            out.start_entry(format, index);
        }
        match content.map(|puzzle| session.ask(if is_a_line(&puzzle) { &as_line } else { &request }, puzzle, out)) {
            Ok(Some(record)) if session.json => out.json(&record),
            Ok(record) => {
                record.iter().for_each(|record| out.puzzle(format, &Form::for_writing(&record.puzzle, format)))
            }
            Err(entry) => problems::unreadable_line(&entry, session.json || format == OutputFormat::Json, out),
        }
    })
}

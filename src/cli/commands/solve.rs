use std::io::{self, IsTerminal};

use crate::cli::Outcome;
use crate::cli::args::{Puzzles, output_formats};
use crate::cli::output::Exit;
use crate::cli::session::{Entry, READ_AHEAD, Session, settle_marks};
use crate::{OutputFormat, Puzzle, Record};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// How to write the solution [default: grid on a terminal, else line]
    #[arg(long, value_name = "FORMAT", value_parser = output_formats())]
    to: Option<OutputFormat>,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    let format = args.to.unwrap_or(if io::stdout().is_terminal() { OutputFormat::Grid } else { OutputFormat::Line });
    let session = session.writing(format);
    session.stream(session.entries(&args.puzzles)?, READ_AHEAD, |Entry { index, content }, out| {
        session.start_entry(format, index, &content, out);
        let puzzle = match content {
            Ok(puzzle) => settle_marks(puzzle, args.puzzles.marks, out),
            Err(unreadable) => return session.unreadable_line(&unreadable, out),
        };
        let answer = crate::solve(&puzzle);
        if answer.is_err() {
            out.fail(Exit::Negative);
        }
        match answer {
            Ok(solution) if !session.json => out.puzzle(format, &Puzzle { cells: solution, marks: None, ..puzzle }),
            Err(problem) if !session.json_errors => out.line(format!("# {}", problem.describe(3))),
            _ => out.json(&Record::new(&puzzle, &answer)),
        }
    })
}

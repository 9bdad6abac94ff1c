use crate::cli::args::{Puzzles, choices};
use crate::cli::entries::Entry;
use crate::cli::failure::{Failure, worded};
use crate::cli::output::Exit;
use crate::cli::problems;
use crate::cli::session::Session;
use crate::formats::csv_row;
use crate::jobs;
use crate::language::msg;
use crate::model::Scale;
use crate::show::terminal::{self};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_parser = choices::<Scale>(&["se", "effort"]))]
    scale: Option<Scale>,
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    if args.csv && session.json {
        return Err(Failure::Usage(msg!("csv-or-json")));
    }
    let request = args.puzzles.request(jobs::Rate { scale: args.scale });
    session.puzzles(&args.puzzles, |Entry { index, content, .. }, out| {
        content.iter().for_each(|puzzle| session.show_reading(puzzle, out));
        if args.csv && index == 0 && !content.as_ref().is_err_and(|unreadable| unreadable.alone) {
            out.raw(&csv_row(&terminal::CSV_HEADER));
        }
        let record = match content {
            Ok(puzzle) if args.csv => {
                let record = session.try_ask(&request, puzzle, out);
                record.inspect_err(|refusal| out.raw(&terminal::error_row(&worded(&refusal.clone().into())))).ok()
            }
            Ok(puzzle) => session.ask(&request, puzzle, out),
            Err(unreadable) if args.csv && !unreadable.alone => {
                out.raw(&terminal::error_row(&unreadable.summary()));
                return problems::unreadable(&unreadable, false, out);
            }
            Err(unreadable) => return problems::unreadable_line(&unreadable, session.json, out),
        };
        let (tell, language) = (if args.csv { terminal::rating_row } else { terminal::rating_line }, out.language);
        match record {
            Some(record) if session.json => out.json(&record),
            Some(record) => out.line(tell(&record.puzzle, record.answer.as_ref(), language)),
            None => {}
        }
    })
}

use crate::api::request::Flag;
use crate::cli::args::{
    self, Board, Puzzles, Restrictions, StepRecords, choices, output_formats, pipelines, written_as,
};
use crate::cli::entries::{self, Entry, Unreadable};
use crate::cli::failure::{Failure, worded};
use crate::cli::files::{self, Files, Html};
use crate::cli::output::{Exit, Output};
use crate::cli::problems;
use crate::cli::session::{self, Manner, Session};
use crate::show::terminal::{self, Detail};
use crate::{Request, jobs};
use crate::model::Cell;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long)]
    cell: Cell,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = args.puzzles.request(jobs::Cell { cell: Some(args.cell) });
    session.sections(&args.puzzles, &request, Manner::PLAIN, |puzzle, facts, out| terminal::cell(puzzle, facts, out))
}

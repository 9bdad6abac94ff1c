use crate::cli::args::Puzzles;
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::session::{Manner, Session};
use crate::jobs;
use crate::model::Cell;
use crate::show::terminal::answers;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long)]
    cell: Cell,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = args.puzzles.request(jobs::Cell { cell: Some(args.cell) });
    session.sections(&args.puzzles, &request, Manner::PLAIN, |puzzle, facts, out| answers::cell(puzzle, facts, out))
}

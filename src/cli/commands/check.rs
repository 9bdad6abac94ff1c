use std::num::NonZero;

use crate::cli::args::Puzzles;
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::session::{Manner, Session};
use crate::jobs;
use crate::show::terminal::answers;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "N")]
    limit: Option<NonZero<u32>>,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = args.puzzles.request(jobs::Check { limit: args.limit });
    session
        .sections(&args.puzzles, &request, Manner::PLAIN, |puzzle, report, out| answers::checked(puzzle, report, out))
}

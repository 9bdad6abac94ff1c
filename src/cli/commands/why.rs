use crate::cli::args::{Puzzles, StepRecords};
use crate::cli::failure::Failure;
use crate::cli::files::Files;
use crate::cli::output::Exit;
use crate::cli::session::{Manner, Session};
use crate::jobs;
use crate::model::Cell;
use crate::show::terminal::{Detail, answers};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long)]
    cell: Cell,
    #[arg(long)]
    digit: Option<String>,
    #[command(flatten)]
    detail: Detail,
    #[command(flatten)]
    records: StepRecords,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = args.records.added_to(args.puzzles.request(jobs::Why {
        cell: Some(args.cell),
        digit: None,
        symbol: args.digit.clone(),
    }));
    args.files
        .sections(session, &args.puzzles, request, Manner::PLAIN, |_, why, out| answers::why(why, &args.detail, out))
}

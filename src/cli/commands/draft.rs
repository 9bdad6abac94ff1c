use crate::cli::args::{Puzzles, StepRecords};
use crate::cli::failure::Failure;
use crate::cli::files::Files;
use crate::cli::output::Exit;
use crate::cli::session::{Manner, Session};
use crate::jobs;
use crate::show::terminal::{Detail, answers};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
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
    let request = args.records.added_to(args.puzzles.request(jobs::Draft {}));
    args.files.sections(session, &args.puzzles, request, Manner::PLAIN, |puzzle, appraisal, out| {
        answers::appraisal(puzzle, appraisal, &args.detail, out)
    })
}

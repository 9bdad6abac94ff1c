use crate::api::Outcome;
use crate::cli::args::{Puzzles, StepRecords};
use crate::cli::failure::Failure;
use crate::cli::files::Files;
use crate::cli::output::Exit;
use crate::cli::session::Session;
use crate::cli::steps::{Detail, Draw, offer_lessons};
use crate::{Cell, Command, Digit, Request};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long)]
    cell: Cell,
    #[arg(long)]
    digit: Option<Digit>,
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
    let request = Request { cell: Some(args.cell), digit: args.digit, ..args.puzzles.request(Command::Why) };
    args.files.sections(session, &args.puzzles, args.records.added_to(request), |_, outcome, out| {
        let Outcome::Why(why) = outcome else { return };
        if let Some((last, before)) = why.steps.split_last() {
            args.detail.list(before, Draw::Advanced, out);
            args.detail.one(last, Some(why.steps.len()), Draw::All, out);
        }
        out.gap();
        out.paragraph(&why.answer);
        offer_lessons(&why.to_learn, out);
    })
}

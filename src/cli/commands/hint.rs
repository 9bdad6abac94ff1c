use std::num::NonZero;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::api::request::Flag;
use crate::cli::args::{Puzzles, StepRecords};
use crate::cli::failure::Failure;
use crate::cli::files::Files;
use crate::cli::output::Exit;
use crate::cli::session::{Manner, Session};
use crate::jobs;
use crate::show::terminal::{self, Detail, answers};

#[derive(clap::Args)]
#[command(mut_arg("step", |step| {
    step.requires(clap::builder::Resettable::Reset).help_heading(None)
}))]
pub(in crate::cli) struct Args {
    #[arg(long, short, default_value_t = 2, value_parser = PossibleValuesParser::new(["1", "2", "3", "4"]).try_map(|level| level.parse::<u8>()))]
    level: u8,
    #[arg(long, value_name = "N", value_parser = NonZero::<usize>::parse)]
    apply: Option<NonZero<usize>>,
    #[arg(long)]
    reveal: bool,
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
    let level = if args.reveal { 4 } else { args.level };
    let job = jobs::Hint { level: jobs::Stage::new(level), apply: args.apply, reveal: args.reveal };
    let (request, stage) = (args.records.added_to(args.puzzles.request(job)), level.into());
    let manner = Manner { stage, is_graded: true, prints_position: args.apply.is_some() };
    args.files.sections(session, &args.puzzles, request, manner, |puzzle, answer, out| match answer.found() {
        Some(hint) => answers::hint(hint, stage, args.files.step, &args.detail, out),
        None => terminal::position_after(puzzle, out),
    })
}

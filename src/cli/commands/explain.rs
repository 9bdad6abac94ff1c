use crate::cli::args::{Puzzles, StepRecords, choices, pipelines};
use crate::cli::failure::Failure;
use crate::cli::files::Files;
use crate::cli::output::Exit;
use crate::cli::session::{Manner, Session};
use crate::jobs;
use crate::model::{Path, Pipeline};
use crate::show::terminal::{Detail, answers};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_parser = choices::<Path>(&["plain", "pruned", "short"]))]
    path: Option<Path>,
    #[arg(long, value_parser = pipelines())]
    pipeline: Option<Pipeline>,
    #[arg(long, conflicts_with_all = ["full", "draw"])]
    forum: bool,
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
    let job = jobs::Explain { path: args.path, pipeline: args.pipeline, no_guess: args.puzzles.restrictions.no_guess };
    let mut request = args.records.added_to(args.puzzles.request(job));
    request.form.forum = args.forum && session.json;
    args.files.sections(session, &args.puzzles, request, Manner::PLAIN, |puzzle, explanation, out| match args.forum {
        true => answers::post(puzzle, explanation, out),
        false => answers::explanation(puzzle, explanation, &args.detail, out),
    })
}

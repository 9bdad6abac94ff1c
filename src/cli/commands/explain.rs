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
use crate::model::Path;
use crate::model::Pipeline;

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
        true => terminal::post(puzzle, explanation, out),
        false => terminal::explanation(puzzle, explanation, &args.detail, out),
    })
}

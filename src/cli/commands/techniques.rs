use crate::api::jobs::techniques::example;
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
use crate::model::Pipeline;
use crate::model::TechniqueSet;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(value_name = "ID")]
    id: Option<TechniqueSet>,
    #[arg(long, value_parser = pipelines())]
    pipeline: Option<Pipeline>,
    #[arg(long, conflicts_with = "id")]
    markdown: bool,
    #[command(flatten)]
    restrictions: Restrictions,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let mut out = session.output();
    let (request, language) =
        (args.restrictions.request(jobs::Techniques { id: args.id, pipeline: args.pipeline }), out.language);
    match &request.answer(|_| false)?[..] {
        _ if args.markdown => terminal::markdown(|technique| example(technique, language), &mut out),
        lessons if session.json => lessons.iter().for_each(|lesson| out.json(lesson)),
        [lesson] if args.id.is_some() => terminal::lesson(lesson, example(lesson.id, language), &mut out),
        lessons => terminal::lessons(lessons, &mut out),
    }
    session.finish(out)
}

use crate::api::jobs::techniques::example;
use crate::cli::args::{Restrictions, pipelines};
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::session::Session;
use crate::jobs;
use crate::model::{Pipeline, TechniqueSet};
use crate::show::terminal::{self};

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

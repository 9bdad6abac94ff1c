use crate::api::{Outcome, summary};
use crate::cli::args::{Puzzles, StepRecords, choices, pipelines};
use crate::cli::failure::Failure;
use crate::cli::files::Files;
use crate::cli::output::{Exit, Output};
use crate::cli::session::Session;
use crate::cli::steps::{Detail, Draw, offer_lessons};
use crate::cli::{board, clues, problems};
use crate::show::forum::forum;
use crate::{Command, Explanation, Highlight, Path, Pipeline, Problem, Puzzle, Request};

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
    let (path, pipeline, forum) = (args.path, args.pipeline, args.forum && session.json);
    let request = Request { path, pipeline, forum, ..args.puzzles.request(Command::Explain) };
    args.files.sections(session, &args.puzzles, args.records.added_to(request), |puzzle, outcome, out| match outcome {
        Outcome::Explanation(explanation) if args.forum => post(puzzle, explanation, out),
        Outcome::Explanation(explanation) => tell(puzzle, explanation, &args.detail, out),
        _ => {}
    })
}

fn post(puzzle: &Puzzle, explanation: &Explanation, out: &mut Output) {
    if let Some(problem @ Problem::Multiple { .. }) = &explanation.problem {
        problems::tell(puzzle, problem, 3, out);
    }
    out.raw(&forum(explanation.steps.iter().map(|step| &step.taken), out.language));
    if explanation.solution.is_none() {
        out.paragraph(&summary::explanation(explanation, out.language));
    }
}

fn tell(puzzle: &Puzzle, explanation: &Explanation, detail: &Detail, out: &mut Output) {
    let draws = detail.draw != Some(Draw::None);
    match &explanation.problem {
        Some(problem @ Problem::Multiple { .. }) => problems::tell(puzzle, problem, 3, out),
        // A killer's cages are all that there is to see.
        _ if puzzle.position().grid().filled().is_empty() && puzzle.rules().has_clues() => {}
        _ if draws => board::draw(&puzzle.position(), &Highlight::default(), out),
        _ => {}
    }
    if draws {
        clues::draw(puzzle.rules(), out);
    }
    detail.list(&explanation.steps, Draw::Advanced, out);
    if draws && !explanation.steps.is_empty() {
        out.gap();
        board::draw(&explanation.end, &Highlight::default(), out);
    }
    out.gap();
    out.paragraph(&summary::explanation(explanation, out.language));
    offer_lessons(&explanation.to_learn, out);
}

use clap::ValueEnum;

use crate::api::walkthroughs;
use crate::cli::args::Puzzles;
use crate::cli::files::Files;
use crate::cli::output::{Exit, Output};
use crate::cli::session::{Session, solver, tell_problem};
use crate::cli::steps::{Detail, Draw};
use crate::cli::{Outcome, board};
use crate::{Explanation, Highlight, Path, Pipeline, Puzzle};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Which steps to show [default: pruned, or plain with --pipeline se]
    #[arg(long)]
    path: Option<PathChoice>,
    /// The order in which techniques are tried
    #[arg(long, default_value = "default")]
    pipeline: PipelineChoice,
    #[command(flatten)]
    detail: Detail,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    puzzles: Puzzles,
}

#[derive(Clone, Copy, ValueEnum)]
enum PathChoice {
    /// Every step that the pipeline took
    Plain,
    /// Without the steps that nothing rests on
    Pruned,
    /// Search for few advanced steps
    Short,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum PipelineChoice {
    /// As people learn and spot things
    Default,
    /// As Sudoku Explainer does, which shows where an SE rating comes from
    Se,
}

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    args.files.sections(session, &args.puzzles, |puzzle, out| {
        if args.puzzles.restrictions.leaves_out_guess_in_vain() {
            out.note("note: --without does not stop guessing. --no-guess does.");
        }
        let solver = solver(&args.puzzles).pipeline(match args.pipeline {
            PipelineChoice::Default => Pipeline::Default,
            PipelineChoice::Se => Pipeline::Se,
        });
        let answer = match args.path {
            None => solver,
            Some(PathChoice::Plain) => solver.path(Path::Plain),
            Some(PathChoice::Pruned) => solver.path(Path::Pruned),
            Some(PathChoice::Short) => solver.path(Path::Short),
        }
        .explain(puzzle);
        let steps = answer.as_ref().map(|explanation| &explanation.steps[..]);
        args.files.write(puzzle, steps, || walkthroughs::explanation(puzzle, &answer))?;
        if answer.as_ref().is_ok_and(|explanation| explanation.solution.is_none()) {
            out.fail(Exit::Negative);
        }
        if let Some(explanation) = session.deliver(puzzle, &answer, 3, out) {
            tell(puzzle, explanation, &args.detail, out);
        }
        Ok(())
    })
}

fn tell(puzzle: &Puzzle, explanation: &Explanation, detail: &Detail, out: &mut Output) {
    let (start, draws) = (puzzle.position(), detail.draw != Some(Draw::None));
    match &explanation.problem {
        Some(problem @ crate::Problem::Multiple { .. }) => tell_problem(puzzle, problem, 3, out),
        _ if draws => board::draw(&start, &Highlight::default(), out),
        _ => {}
    }
    detail.list(&explanation.steps, Draw::Advanced, out);
    if draws && !explanation.steps.is_empty() {
        out.gap();
        board::draw(&explanation.end, &Highlight::default(), out);
    }
    out.gap();
    out.paragraph(&explanation.summary());
}

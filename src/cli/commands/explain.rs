use clap::ValueEnum;

use crate::cli::args::Puzzles;
use crate::cli::output::{Exit, Output};
use crate::cli::session::{Session, solver, tell_problem};
use crate::cli::steps::{Detail, Draw};
use crate::cli::{Outcome, board};
use crate::coach::starting_position;
use crate::render::phrases::{commas, counted, name};
use crate::{Explanation, Highlight, Path, Pipeline, Puzzle, Step, Technique, TechniqueSet};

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
    session.sections(&args.puzzles, |puzzle, out| {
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
        if answer.as_ref().is_ok_and(|explanation| explanation.solution.is_none()) {
            out.fail(Exit::Negative);
        }
        if let Some(explanation) = session.deliver(puzzle, &answer, 3, out) {
            tell(puzzle, explanation, &args.detail, out);
        }
    })
}

fn tell(puzzle: &Puzzle, explanation: &Explanation, detail: &Detail, out: &mut Output) {
    let (start, draws) = (starting_position(puzzle), detail.draw != Some(Draw::None));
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
    out.paragraph(&summary(explanation));
}

fn summary(explanation: &Explanation) -> String {
    let (steps, open) = (&explanation.steps, counted(explanation.end.open().len(), "cell"));
    let used: TechniqueSet = steps.iter().map(Step::technique).collect();
    let uses = |technique| steps.iter().filter(|step| step.technique() == technique).count();
    let count = counted(steps.len(), "step");
    let mut text = match (&explanation.solution, &explanation.problem) {
        (Some(_), _) if steps.is_empty() => return "The grid is already full, and correct.".to_owned(),
        (Some(_), _) if explanation.guesses() == 0 => format!("Solved in {count}, without a guess."),
        (Some(_), _) => format!("Solved in {count}, with {}.", counted(explanation.guesses(), "guess")),
        (None, None) => format!("Stuck after {count}, with {open} open: no allowed technique applies."),
        (None, Some(problem)) => format!("Stopped after {count}, with {open} open: {problem}."),
    };
    let deductions = steps.iter().zip(1..).filter(|(step, _)| step.technique() != Technique::Guess);
    if let Some((hardest, number)) = deductions.max_by_key(|&(step, number)| (step.deduction.cost, -number)) {
        text += &format!(" The hardest is step {number}: {} ({}).", name(hardest.technique()), hardest.deduction.cost);
        text += &format!(
            "\nUsed: {}.",
            commas(used.iter().map(|technique| format!("{} x{}", name(technique), uses(technique))))
        );
    }
    text
}

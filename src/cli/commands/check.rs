use crate::cli::Outcome;
use crate::cli::args::Puzzles;
use crate::cli::output::{Exit, Output};
use crate::cli::session::{Session, tell_problem};
use crate::render::english::{and, counted};
use crate::{Problem, Puzzle, Report};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Count no more solutions than this
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    session.sections(&args.puzzles, |puzzle, out| {
        let report = crate::check(puzzle, args.limit as usize);
        if report.problem.is_some() {
            out.fail(Exit::Negative);
        }
        if let Some(report) = session.deliver(puzzle, &Ok(report), 3, out) {
            tell(puzzle, report, out);
        }
    })
}

fn tell(puzzle: &Puzzle, report: &Report, out: &mut Output) {
    if let Some(problem) = &report.problem {
        tell_problem(puzzle, problem, 3, out);
        if matches!(problem, Problem::Multiple { .. }) {
            out.gap();
            out.line(format!(
                "It has {}{}.",
                if report.capped { "more than " } else { "" },
                counted(report.solutions, "solution")
            ));
        }
        return;
    }
    out.line("The puzzle is proper: it has one solution.");
    if puzzle.cells() != puzzle.givens() || puzzle.marks.is_some() {
        out.line("The position has no mistake so far.");
    }
    let givens = counted(puzzle.givens().filled().len(), "given");
    let symmetry = if report.symmetry.is_empty() { "no".to_owned() } else { and(&report.symmetry) };
    out.paragraph(&format!("It has {givens}, with {symmetry} symmetry."));
    match &report.redundant[..] {
        [] => out.line("It is minimal: every given is needed."),
        spare => out.paragraph(&format!(
            "Any one of these givens could be left out: {}.",
            and(spare.iter().map(|given| given.cell))
        )),
    }
}

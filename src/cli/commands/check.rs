use std::num::NonZero;

use crate::api::{Outcome, summary};
use crate::cli::args::Puzzles;
use crate::cli::failure::Failure;
use crate::cli::output::{Exit, Output};
use crate::cli::problems;
use crate::cli::session::Session;
use crate::language::{Arg, msg};
use crate::{Command, Problem, Puzzle, Report, Request};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "N")]
    limit: Option<NonZero<u32>>,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let request = Request { limit: args.limit, ..args.puzzles.request(Command::Check) };
    session.sections(&args.puzzles, &request, |puzzle, outcome, out| {
        if let Outcome::Report(report) = outcome {
            tell(puzzle, report, out);
        }
    })
}

fn tell(puzzle: &Puzzle, report: &Report, out: &mut Output) {
    if let Some(problem) = &report.problem {
        problems::tell(puzzle, problem, 3, out);
        if matches!(problem, Problem::Multiple { .. }) {
            out.gap();
            out.say([msg!("solution-count", capped = report.capped, count = report.solutions)]);
        }
        return;
    }
    if report.by_marks {
        return out.say([msg!("proper-by-marks")]);
    }
    out.say([msg!("proper")]);
    if !puzzle.is_untouched() {
        out.say([summary::right_so_far(puzzle)]);
    }
    if puzzle.givens().filled().is_empty() {
        return;
    }
    let symmetries = Arg::list(report.symmetry.iter().map(|symmetry| msg!("symmetry", id = symmetry.to_string())));
    out.say([msg!("givens", count = puzzle.givens().filled().len(), symmetries)]);
    out.say([match &report.redundant[..] {
        [] => msg!("minimal"),
        spare => msg!("redundant", cells = Arg::list(spare.iter().map(|given| given.cell))),
    }]);
}

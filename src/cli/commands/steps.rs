use crate::cli::Outcome;
use crate::cli::args::Puzzles;
use crate::cli::session::{Session, solver};
use crate::cli::steps::{Detail, Draw};
use crate::render::english::counted;
use crate::{Family, TechniqueSet};

#[derive(clap::Args)]
#[command(after_help = "The forcing family is listed only when --only or --upto names it.")]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    detail: Detail,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    let restrictions = &args.puzzles.restrictions;
    let names_forcing =
        restrictions.has_list() || restrictions.upto().is_some_and(|last| last.family() == Family::Forcing);
    let techniques =
        restrictions.techniques() - if names_forcing { TechniqueSet::EMPTY } else { Family::Forcing.into() };
    session.sections(&args.puzzles, |puzzle, out| {
        let answer = solver(&args.puzzles).techniques(techniques).steps(puzzle);
        let Some(available) = session.deliver(puzzle, &answer, 3, out) else { return };
        available.iter().zip(1..).for_each(|(step, number)| args.detail.one(step, Some(number), Draw::None, out));
        out.gap();
        out.line(format!("{} available.", counted(available.len(), "step")));
    })
}

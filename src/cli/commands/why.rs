use crate::api::walkthroughs;
use crate::cli::Outcome;
use crate::cli::args::Puzzles;
use crate::cli::files::Files;
use crate::cli::output::Exit;
use crate::cli::session::{Session, solver};
use crate::cli::steps::{Detail, Draw};
use crate::{Cell, Digit};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// The cell, such as r5c5
    #[arg(long)]
    cell: Cell,
    /// Ask instead why this digit is not there
    #[arg(long)]
    digit: Option<Digit>,
    #[command(flatten)]
    detail: Detail,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    args.files.sections(session, &args.puzzles, |puzzle, out| {
        let answer = solver(&args.puzzles).why(puzzle, args.cell, args.digit);
        let steps = answer.as_ref().map(|why| &why.steps[..]);
        args.files.write(puzzle, steps, || walkthroughs::why(puzzle, &answer, args.cell))?;
        if answer.as_ref().is_ok_and(|why| !why.solved) {
            out.fail(Exit::Negative);
        }
        let Some(why) = session.deliver(puzzle, &answer, 3, out) else { return Ok(()) };
        if let Some((last, before)) = why.steps.split_last() {
            args.detail.list(before, Draw::Advanced, out);
            args.detail.one(last, Some(why.steps.len()), Draw::All, out);
        }
        out.gap();
        out.paragraph(&why.answer);
        Ok(())
    })
}

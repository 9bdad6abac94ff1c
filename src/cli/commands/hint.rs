use crate::api::walkthroughs;
use crate::cli::args::Puzzles;
use crate::cli::files::Files;
use crate::cli::output::{Exit, Output};
use crate::cli::session::{Session, solver};
use crate::cli::steps::{Detail, Draw};
use crate::cli::{Outcome, board};
use crate::{Hint, Problem};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// How much to give away: 1 where, 2 which technique, 3 the pattern, 4 the answer
    #[arg(long, short, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=4))]
    level: u8,
    #[command(flatten)]
    detail: Detail,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    puzzles: Puzzles,
}

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    let level = usize::from(args.level);
    args.files.sections(session, &args.puzzles, |puzzle, out| {
        let answer = solver(&args.puzzles).hint(puzzle);
        let steps = answer.as_ref().map(|hint| &hint.steps[..]);
        args.files.write(puzzle, steps, || walkthroughs::hint(puzzle, &answer, level))?;
        if answer.as_ref().is_ok_and(|hint| hint.steps.is_empty() && !hint.solved) {
            out.fail(Exit::Negative);
        }
        if let Some(hint) = session.deliver(puzzle, &answer, level, out) {
            tell(hint, level, &args.detail, out);
        } else if !session.json && level < 3 && matches!(answer, Err(Problem::Mistake { .. })) {
            out.gap();
            out.line(format!("Add --level {} for {}.", level + 1, ["the box", "the cell"][level - 1]));
        }
        Ok(())
    })
}

fn tell(hint: &Hint, level: usize, detail: &Detail, out: &mut Output) {
    let Some(first) = hint.steps.first() else {
        out.paragraph(&hint.levels[0]);
        hint.learn.iter().for_each(|technique| out.line(format!("For a lesson: stepdoku techniques {technique}")));
        return;
    };
    if level == 4 {
        return detail.list(&hint.steps, Draw::All, out);
    }
    out.paragraph(&hint.levels[level - 1]);
    if detail.draw != Some(Draw::None) {
        out.gap();
        board::draw(&first.position, &hint.highlight(level), out);
    }
    out.gap();
    out.line(format!("Add --level {} for {}.", level + 1, ["the technique", "the pattern", "the answer"][level - 1]));
    if level > 1 {
        out.line(format!("For a lesson: stepdoku techniques {}", first.technique()));
    }
}

use std::num::NonZero;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::api::{Outcome, options};
use crate::cli::args::{Puzzles, StepRecords};
use crate::cli::failure::Failure;
use crate::cli::files::Files;
use crate::cli::output::{Exit, Output};
use crate::cli::session::Session;
use crate::cli::steps::{Detail, Draw, offer_lessons, position_after};
use crate::cli::{board, clues};
use crate::engine::words::hints::teaser;
use crate::language::msg;
use crate::{Command, Hint, LevelOption, Request};

#[derive(clap::Args)]
#[command(mut_arg("step", |step| {
    step.requires(clap::builder::Resettable::Reset).help_heading(None)
}))]
pub(in crate::cli) struct Args {
    #[arg(long, short, default_value_t = 2, value_parser = PossibleValuesParser::new(["1", "2", "3", "4"]).try_map(|level| level.parse::<u8>()))]
    level: u8,
    #[arg(long, value_name = "N", value_parser = options::step_number)]
    apply: Option<NonZero<usize>>,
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
    let level = Some(LevelOption::Hint(args.level));
    let request = args.records.added_to(Request { level, apply: args.apply, ..args.puzzles.request(Command::Hint) });
    args.files.sections(session, &args.puzzles, request, |puzzle, outcome, out| match outcome {
        Outcome::Hint(hint) => tell(hint, args, out),
        _ => position_after(puzzle, out),
    })
}

fn tell(hint: &Hint, Args { level, detail, files, .. }: &Args, out: &mut Output) {
    let (level, number, count) = (usize::from(*level), files.step.map_or(1, NonZero::get), hint.steps.len());
    let Some(step) = hint.steps.get(number - 1) else {
        out.paragraph(&hint.levels[0]);
        return offer_lessons(&hint.to_learn, out);
    };
    let draw_clues = |out: &mut Output| {
        if detail.draw != Some(Draw::None) {
            clues::draw(step.taken.position.rules(), out);
        }
    };
    if level == 4 && detail.full {
        return detail.list(&hint.steps, Draw::All, out);
    }
    if count > 1 && (level > 2 || files.step.is_some()) {
        out.say([msg!("hint-step", number, count)]);
    }
    if level == 4 {
        detail.one(step, None, Draw::All, out);
        draw_clues(out);
        if number < count {
            out.gap();
            hint.to_write[number - 1].iter().for_each(|advice| out.say([advice.clone()]));
            out.say([msg!("more-steps", next = number + 1, number)]);
        }
        return;
    }
    out.paragraph(&files.step.map_or(&hint.levels, |_| &hint.step_levels[number - 1])[level - 1]);
    if detail.draw != Some(Draw::None) {
        out.gap();
        board::draw(&step.taken.position, &teaser(&step.taken, level), out);
    }
    draw_clues(out);
    out.gap();
    out.say([msg!("more-hint", level = level + 1)]);
    if level > 1 {
        offer_lessons(&[step.technique()], out);
    }
}

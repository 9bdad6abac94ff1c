use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::api::options::seconds;
use crate::cli::args::output_formats;
use crate::cli::failure::Failure;
use crate::cli::output::{Exit, Output};
use crate::cli::session::{self, Session};
use crate::language::msg;
use crate::{Command, Level, LevelOption, OutputFormat, Request, Symmetry, Technique};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed and wishes give the same puzzles [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Stuck without this technique, solved with it, and needing nothing harder
    #[arg(long, value_name = "ID")]
    needs: Option<Technique>,
    /// easy, medium, hard, expert or extreme
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// none, rotational, quarter-turn, mirror, flip, diagonal or anti-diagonal
    #[arg(long, value_name = "S")]
    symmetry: Option<Symmetry>,
    /// No given can be left out, whatever else is wished
    #[arg(long)]
    minimal: bool,
    /// Give the position just before the hardest technique's step
    #[arg(long)]
    at_step: bool,
    /// The format to write [default: line, or marks or hodoku with --at-step]
    #[arg(long, value_name = "FORMAT", value_parser = output_formats())]
    to: Option<OutputFormat>,
    /// Give up on a puzzle after this many random grids [default: 200000]
    #[arg(long, value_name = "N")]
    tries: Option<u64>,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let &Args { count, needs, symmetry, minimal, at_step, tries, time_limit, .. } = args;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let (level, to, plain) =
        (args.level.map(LevelOption::Puzzle), args.to.filter(|_| session.json), Request::new(Command::Generate));
    let request = Request { seed, needs, level, symmetry, minimal, at_step, tries, time_limit, to, ..plain };
    // An impossible wish is refused before any work.
    request.generate(0, &|_| true)?;
    let position = if io::stdout().is_terminal() { OutputFormat::Marks } else { OutputFormat::Hodoku };
    let format = args.to.unwrap_or(if at_step { position } else { OutputFormat::Line });

    let tried = AtomicU64::new(0);
    let work = |index: u64, out: &mut Output| {
        let stop = session::stopwatch(&request);
        let give_up = |tries| {
            tried.store(tries, Relaxed);
            stop(time_limit)
        };
        // What follows a failure is not printed, so that the output does not depend on the threads.
        let Some(Ok(reply)) = (out.exit == Exit::Success).then(|| request.generate(index, &give_up)) else { return };
        match &reply.puzzle {
            Some(_) if session.json => out.json(&reply),
            Some(puzzle) => {
                out.start_entry(format, index as usize);
                out.puzzle(format, puzzle);
            }
            None => {
                out.remarks.push(out.language.text(&msg!("gave-up", number = index as usize + 1)));
                out.fail(Exit::Negative);
            }
        }
    };
    let mut exit = Exit::Success;
    let emit = |out: Output| {
        exit = out.exit;
        session::print(&out)
            .map(|()| if exit == Exit::Success { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    };
    let progress = |done: usize| {
        let (count, tries) = (count as usize, tried.load(Relaxed) as usize);
        request.language().text(&msg!("progress-made", done, count, tries))
    };
    session.batch(16).run(0..count, || session.output(), work, emit, progress)?;
    Ok(exit)
}

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::cli::args::{output_formats, seconds};
use crate::cli::batch::Batch;
use crate::cli::output::{Exit, Output};
use crate::cli::session::{self, Session};
use crate::cli::{Failure, Outcome};
use crate::{Generator, Level, OutputFormat, Symmetry, Technique, WishError};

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
    #[arg(long, value_name = "S", default_value = "none")]
    symmetry: Symmetry,
    /// No given can be left out, whatever else is wished
    #[arg(long)]
    minimal: bool,
    /// Give the position just before the hardest technique's step
    #[arg(long)]
    at_step: bool,
    /// The format to write [default: line, or marks or hodoku with --at-step]
    #[arg(long, value_name = "FORMAT", value_parser = output_formats())]
    to: Option<OutputFormat>,
    /// Give up on a puzzle after this many random grids
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    tries: u64,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

pub(super) fn run(args: &Args, session: &Session) -> Outcome {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let mut generator = Generator::new(seed).symmetry(args.symmetry).minimal(args.minimal).at_step(args.at_step);
    generator = args.needs.into_iter().fold(generator, Generator::needs);
    generator = args.level.into_iter().fold(generator, Generator::level);
    if let Err(WishError::Impossible { reason }) = generator.generate(0, &|_| true) {
        return Err(Failure::Usage(reason));
    }
    let position = if io::stdout().is_terminal() { OutputFormat::Marks } else { OutputFormat::Hodoku };
    let format = args.to.unwrap_or(if args.at_step { position } else { OutputFormat::Line });

    let (most_tries, gave_up) = (AtomicU64::new(0), AtomicBool::new(false));
    let work = |index: u64, out: &mut Output| {
        let began = Instant::now();
        let give_up = |tries| {
            most_tries.store(tries, Relaxed);
            tries >= args.tries
                || gave_up.load(Relaxed)
                || args.time_limit.is_some_and(|limit| began.elapsed() >= limit)
        };
        match generator.generate(index, &give_up) {
            // What follows a failure is not printed, so that the output does not depend on the threads.
            _ if out.exit != Exit::Success => {}
            Ok(puzzle) if session.json => out.json(&puzzle),
            Ok(puzzle) => {
                session.start_entry(format, index as usize, &Ok(()), out);
                out.puzzle(format, &puzzle);
            }
            Err(error) => {
                out.note(&format!(
                    "Gave up on puzzle {}: {error}. Raise the limit (--tries, --time-limit), or wish for less.",
                    index + 1
                ));
                out.fail(Exit::Negative);
            }
        }
    };
    let progress =
        |done| format!("{done} of {} made; {} grids tried for the next", args.count, most_tries.load(Relaxed));
    let batch = Batch { threads: session.threads, read_ahead: 16, progress: &progress };
    batch.run(
        0..args.count,
        || session.output(),
        work,
        |out| {
            let is_late = gave_up.fetch_or(out.exit != Exit::Success, Relaxed);
            if is_late { Ok(()) } else { session::print(&out) }
        },
    );
    Ok(if gave_up.into_inner() { Exit::Negative } else { Exit::Success })
}

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crate::api::jobs::generate::Run;
use crate::api::request::Flag;
use crate::cli::args::{Board, Restrictions, output_formats, written_as};
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::problems;
use crate::cli::session::{self, Session};
use crate::formats::OutputFormat;
use crate::jobs::{Bounds, Made};
use crate::language::msg;
use crate::model::{Level, Symmetry, Technique};
use crate::{Form, Request, jobs};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long, value_name = "ID")]
    needs: Option<Technique>,
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    #[arg(long, value_name = "LOW..HIGH")]
    se: Option<Bounds>,
    #[arg(long, value_name = "LOW..HIGH")]
    minutes: Option<Bounds>,
    #[arg(long, value_name = "LOW..HIGH")]
    clues: Option<Bounds>,
    #[arg(long, value_name = "S")]
    symmetry: Option<Symmetry>,
    #[arg(long)]
    minimal: bool,
    #[arg(long)]
    at_step: bool,
    #[arg(long, value_name = "FORMAT", value_parser = output_formats())]
    to: Option<OutputFormat>,
    #[arg(long, value_name = "N")]
    tries: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = Duration::parse)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    restrictions: Restrictions,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let &Args { count, needs, level, symmetry, minimal, at_step, tries, .. } = args;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let [se, minutes, clues] = [&args.se, &args.minutes, &args.clues].map(Clone::clone);
    let job = jobs::Generate {
        seed,
        count: Some(count),
        needs,
        level,
        se,
        minutes,
        clues,
        symmetry,
        minimal,
        at_step,
        tries,
    };
    let mut request = written_as(args.to, Request { board: args.board.options(), ..args.restrictions.request(job) });
    request.caller.time_limit = args.time_limit;
    let position = if io::stdout().is_terminal() { OutputFormat::Marks } else { OutputFormat::Hodoku };
    let format = args.to.unwrap_or(if at_step { position } else { OutputFormat::Line });
    let tried = AtomicU64::new(0);
    let work = |index: u64, chunk: &mut Vec<_>| {
        let stop = session::stopwatch(&request.caller);
        let give_up = |tries| {
            tried.store(tries, Relaxed);
            stop()
        };
        chunk.push(request.make(index, &give_up));
    };
    let (mut run, mut exit, done) = (Run::new(&request)?, Exit::Success, Cell::new(0));
    // Nothing after the last puzzle or a failure is printed, so that the output does not depend on the threads.
    let emit = |chunk: Vec<Result<Made, _>>| {
        let mut out = session.output();
        for made in chunk {
            if run.is_over() || out.exit != Exit::Success {
                break;
            }
            match made.map(|made| run.admit(made)) {
                Ok(None) => continue,
                Ok(Some(Made::Puzzle(record))) if session.json => out.json(&record),
                Ok(Some(Made::Puzzle(record))) => {
                    out.start_entry(format, done.get());
                    out.puzzle(format, &Form::for_writing(&record.puzzle, format));
                }
                Ok(Some(Made::GivenUp(given_up))) => {
                    let remark =
                        out.language.text(&msg!("gave-up", number = done.get() + 1, why = given_up.notes.concat()));
                    out.remarks.push(remark);
                    out.fail(Exit::Negative);
                }
                Err(refusal) => problems::refused(&refusal, session.json, &mut out),
            }
            done.set(done.get() + 1);
        }
        exit = out.exit;
        let goes_on = exit == Exit::Success && !run.is_over();
        session::print(&out).map(|()| if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    };
    let progress = |_| {
        let (done, count, tries) = (done.get(), count as usize, tried.load(Relaxed) as usize);
        request.caller.language().text(&msg!("progress-made", done, count, tries))
    };
    // A repeat is passed over, so it may take more than `count`.
    session.batch(16).run((0..).take_while(move |_| count > 0), Vec::new, work, emit, progress)?;
    Ok(exit)
}

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crate::api::Run;
use crate::api::options::seconds;
use crate::cli::args::{Board, Restrictions, output_formats};
use crate::cli::failure::Failure;
use crate::cli::output::Exit;
use crate::cli::problems;
use crate::cli::session::{self, Session};
use crate::language::msg;
use crate::{Bounds, Command, Level, LevelOption, OutputFormat, Reply, Request, Symmetry, Technique};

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
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    restrictions: Restrictions,
}

pub(super) fn run(args: &Args, session: &Session) -> Result<Exit, Failure> {
    let &Args { count, needs, symmetry, minimal, at_step, tries, time_limit, .. } = args;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let [se, minutes, clues] = [&args.se, &args.minutes, &args.clues].map(Clone::clone);
    let (level, plain) =
        (args.level.map(LevelOption::Puzzle), args.board.added_to(args.restrictions.request(Command::Generate)));
    let request = Request {
        seed,
        needs,
        level,
        se,
        minutes,
        clues,
        symmetry,
        minimal,
        at_step,
        tries,
        time_limit,
        to: args.to,
        ..plain
    };
    // An impossible wish is refused before any work.
    request.generate(0, &|_| true)?;
    let position = if io::stdout().is_terminal() { OutputFormat::Marks } else { OutputFormat::Hodoku };
    let format = args.to.unwrap_or(if at_step { position } else { OutputFormat::Line });
    let tried = AtomicU64::new(0);
    let work = |index: u64, replies: &mut Vec<_>| {
        let stop = session::stopwatch(&request);
        let give_up = |tries| {
            tried.store(tries, Relaxed);
            stop(time_limit)
        };
        replies.push(request.generate(index, &give_up));
    };
    let (mut run, mut exit, made) = (Run::default(), Exit::Success, Cell::new(0));
    // Nothing after the last puzzle or a failure is printed, so that the output does not depend on the threads.
    let emit = |replies: Vec<Result<Reply, _>>| {
        let mut out = session.output();
        for reply in replies.into_iter().filter_map(|reply| reply.map(|reply| run.admit(reply, &request)).transpose()) {
            match &reply {
                _ if made.get() == count || out.exit != Exit::Success => break,
                Ok(reply @ Reply { puzzle: Some(_), .. }) if session.json => out.json(reply),
                Ok(Reply { puzzle: Some(puzzle), .. }) => {
                    out.start_entry(format, made.get() as usize);
                    out.puzzle(format, puzzle);
                }
                Ok(Reply { extras, .. }) => {
                    let why = extras.notes.concat();
                    out.remarks.push(out.language.text(&msg!("gave-up", number = made.get() as usize + 1, why)));
                    out.fail(Exit::Negative);
                }
                Err(refusal) => problems::refused(refusal, session.json, &mut out),
            }
            made.set(made.get() + 1);
        }
        exit = out.exit;
        session::print(&out).map(|()| {
            if exit == Exit::Success && made.get() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    };
    let progress = |_| {
        let (done, count, tries) = (made.get() as usize, count as usize, tried.load(Relaxed) as usize);
        request.language().text(&msg!("progress-made", done, count, tries))
    };
    // A repeat is passed over, so it may take more than `count`.
    session.batch(16).run((0..).take_while(move |_| count > 0), Vec::new, work, emit, progress)?;
    Ok(exit)
}

//! One run of the program: puts a request to each puzzle, and prints the replies in order.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use clap::ColorChoice;
use colored::Colorize;

use super::args::{Global, Puzzles};
use super::batch::Batch;
use super::entries::{self, Entry};
use super::failure::Failure;
use super::output::{Exit, Output};
use super::{language, problems};
use crate::api::Outcome;
use crate::language::{Language, msg};
use crate::{Command, Puzzle, Reply, Request};

/// Set once nobody will read any more results, so that the work in hand can stop.
static ABANDONED: AtomicBool = AtomicBool::new(false);

pub(super) struct Session {
    pub json: bool,
    threads: usize,
    width: usize,
    language: &'static Language,
}

thread_local! {
    /// The remarks that have been printed, which a batch need not repeat.
    static REMARKED: RefCell<HashSet<String>> = RefCell::default();
}

impl Session {
    pub fn new(global: &Global) -> Self {
        let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        colored::control::set_override(match global.color {
            ColorChoice::Auto => io::stdout().is_terminal() && !no_color,
            choice => choice == ColorChoice::Always,
        });
        let threads = global.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let width = terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| usize::from(width.0).max(30));
        Self { json: global.json, threads, width, language: language::chosen() }
    }

    pub fn output(&self) -> Output {
        Output::new(self.width, self.language)
    }

    /// Prints what a command without a batch has to say.
    pub fn finish(&self, output: Output) -> Result<Exit, Failure> {
        print(&output)?;
        Ok(output.exit)
    }

    pub fn batch(&self, read_ahead: usize) -> Batch {
        Batch { threads: self.threads, read_ahead, abandoned: &ABANDONED }
    }

    pub fn progress(&self, count: usize) -> String {
        self.language.text(&if count == 0 { msg!("progress-working") } else { msg!("progress-done", count) })
    }

    /// Lets `work` answer each entry, and prints the answers in order.
    pub fn stream<T: Send + 'static>(
        &self,
        entries: impl Iterator<Item = T> + Send + 'static,
        read_ahead: usize,
        work: impl Fn(T, &mut Output) + Sync,
    ) -> Result<Exit, Failure> {
        let mut exit = Exit::Success;
        let emit = |output: Output| {
            exit = exit.max(output.exit);
            print(&output).map(ControlFlow::Continue)
        };
        self.batch(read_ahead).run(entries, || self.output(), work, emit, |done| self.progress(done))?;
        Ok(exit)
    }

    /// The same, for the puzzles that the arguments name.
    pub fn puzzles(&self, args: &Puzzles, work: impl Fn(Entry<Puzzle>, &mut Output) + Sync) -> Result<Exit, Failure> {
        self.stream(entries::puzzles(args, self.json)?, entries::read_ahead(args), work)
    }

    /// For a command that gives each puzzle a section of text, under its name. `tell` puts an answer into words.
    pub fn sections(
        &self,
        args: &Puzzles,
        request: &Request,
        tell: impl Fn(&Puzzle, &Outcome, &mut Output) + Sync,
    ) -> Result<Exit, Failure> {
        self.puzzles(args, |Entry { index, content, .. }, chunk| match content {
            Ok(puzzle) if self.json => drop(self.ask(request, puzzle, chunk).map(|reply| chunk.json(&reply))),
            Ok(puzzle) => {
                let mut out = self.output();
                let number = || (index > 0).then(|| self.language.text(&msg!("puzzle-number", number = index + 1)));
                if let Some(name) = puzzle.name().map(str::to_owned).or_else(number) {
                    out.paragraph(&name.bold().to_string());
                    out.gap();
                }
                if let Some(reply) = self.ask(request, puzzle, &mut out) {
                    self.deliver(request, &reply, &tell, &mut out);
                }
                chunk.raw(if index > 0 { "\n" } else { "" });
                chunk.append(out);
            }
            Err(unreadable) => problems::unreadable(&unreadable, self.json, chunk),
        })
    }

    /// Puts the request to one puzzle, whose time starts now. Its remarks and its exit status go to `out`.
    pub fn ask(&self, request: &Request, puzzle: Puzzle, out: &mut Output) -> Option<Reply> {
        let reply = request.answer_about(puzzle, stopwatch(request));
        let reply = reply.inspect_err(|error| problems::refused(error, self.json, out)).ok()?;
        out.remarks.extend_from_slice(&reply.extras.notes);
        out.fail(if reply.is_negative() { Exit::Negative } else { Exit::Success });
        Some(reply)
    }

    /// Prints a reply as JSON, or as its warning and then its problem or its answer.
    pub fn deliver(
        &self,
        request: &Request,
        reply: &Reply,
        tell: impl FnOnce(&Puzzle, &Outcome, &mut Output),
        out: &mut Output,
    ) {
        let Some(puzzle) = reply.puzzle.as_ref().filter(|_| !self.json) else { return out.json(reply) };
        let level = request.reveal();
        if let Some(warning) = &reply.extras.warning {
            // A position that is printed may be on its way to a file.
            if request.apply.is_some() {
                out.remarks.push(warning.levels[level - 1].clone());
            } else {
                out.paragraph(&warning.levels[level - 1]);
                out.gap();
            }
            if matches!(reply.outcome, Ok(Outcome::Hint(_))) {
                out.say([msg!("hint-after-warning")]);
            }
        }
        match &reply.outcome {
            Ok(outcome) => tell(puzzle, outcome, out),
            Err(problem) => {
                problems::tell(puzzle, problem, level, out);
                if request.command == Command::Hint {
                    problems::offer_more(problem, level, out);
                }
            }
        }
    }
}

/// The stop for one request, whose time starts now.
pub(super) fn stopwatch(request: &Request) -> impl Fn(Option<Duration>) -> bool + Send + Sync + use<> {
    let began = request.time_limit.map(|_| Instant::now());
    move |limit| ABANDONED.load(Relaxed) || began.zip(limit).is_some_and(|(began, limit)| began.elapsed() >= limit)
}

pub(super) fn print(output: &Output) -> io::Result<()> {
    let is_new = |remark: &&String| REMARKED.with_borrow_mut(|remarked| remarked.insert(String::clone(remark)));
    let remarks: String =
        output.remarks.iter().filter(is_new).map(|remark| output.wrap("", 0, remark) + "\n").collect();
    let _ = io::stderr().write_all((remarks + &output.errors).as_bytes());
    let mut stdout = io::stdout().lock();
    stdout.write_all(&output.results)?;
    stdout.flush()
}

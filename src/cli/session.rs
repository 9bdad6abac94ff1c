//! One run of the program: reads the puzzles, lets a command answer each, and prints in order.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::sync::Arc;
use std::time::Instant;

use clap::{ColorChoice, CommandFactory};
use colored::Colorize;

use super::args::{Cli, Global, Marks, Puzzles};
use super::batch::{Batch, Chunk};
use super::input::{self, Input};
use super::output::{Exit, Output};
use super::{Failure, Outcome, board};
use crate::api::Refusal;
use crate::render::english::counted;
use crate::{Answer, OutputFormat, Problem, Puzzle, ReadError, Reader, Record, Solver};

pub(super) struct Session {
    pub json: bool,
    /// Whether a bad puzzle gets a JSON record.
    pub json_errors: bool,
    pub threads: usize,
    width: usize,
    command: &'static str,
}

/// One entry of the input.
pub(super) struct Entry<T> {
    /// From 0, over all inputs.
    pub index: usize,
    pub content: Result<T, Unreadable>,
}

pub(super) struct Unreadable {
    pub error: ReadError,
    pub source: Arc<str>,
    /// Whether the input has nothing else.
    pub alone: bool,
}

impl Unreadable {
    pub fn summary(&self) -> String {
        self.error.line().map_or_else(|| self.error.to_string(), |line| format!("line {line}: {}", self.error))
    }
}

impl Chunk for Output {
    fn bytes(&self) -> usize {
        self.results.capacity() + self.notes.capacity() + size_of::<Self>()
    }
}

impl Session {
    pub fn new(global: &Global, command: &'static str) -> Self {
        let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        colored::control::set_override(match global.color {
            ColorChoice::Auto => io::stdout().is_terminal() && !no_color,
            choice => choice == ColorChoice::Always,
        });
        let threads = global.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let width = terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| usize::from(width.0).max(30));
        Self { json: global.json, json_errors: global.json, threads, width, command }
    }

    pub fn output(&self) -> Output {
        Output::new(self.width)
    }

    /// Prints what a command without a batch has to say.
    pub fn finish(&self, output: Output) -> Outcome {
        print(&output)?;
        Ok(output.exit)
    }

    /// Opens the inputs. With none, and a person at the terminal, it shows the help instead of waiting.
    pub fn open(&self, inputs: &[OsString]) -> Result<Vec<Input>, Failure> {
        if !inputs.is_empty() {
            return inputs.iter().map(|argument| input::open(argument)).collect();
        }
        if io::stdin().is_terminal() {
            let mut cli = Cli::command();
            cli.build();
            let help = cli.find_subcommand_mut(self.command).map(|command| command.render_help().to_string());
            return Err(Failure::Report(help.unwrap_or_default()));
        }
        Ok(vec![input::open("-".as_ref())?])
    }

    /// The puzzles, each with the player's progress. If several files are given, a puzzle without a name takes its file's.
    pub fn entries(&self, args: &Puzzles) -> Result<impl Iterator<Item = Entry<Puzzle>> + Send + use<>, Failure> {
        let progress = args.progress.as_deref().map(|argument| only_puzzle(input::open(argument)?)).transpose()?;
        let (format, named) = (args.from, args.inputs.len() > 1);
        let puzzles = self.open(&args.inputs)?.into_iter().flat_map(move |Input { name, stem, bytes }| {
            let (reader, progress) = (Reader::new(bytes), progress.clone());
            let reader = if let Some(format) = format { reader.format(format) } else { reader };
            reader.map(move |mut entry| {
                if let Some(progress) = &progress {
                    entry = entry.and_then(|puzzle| puzzle.with_progress(progress));
                }
                if named && let Ok(puzzle) = &mut entry {
                    puzzle.name = puzzle.name.take().or_else(|| stem.clone());
                }
                entry.map_err(|error| (error, Arc::clone(&name)))
            })
        });
        Ok(self.numbered(puzzles))
    }

    pub fn numbered<T, I: Iterator<Item = Result<T, (ReadError, Arc<str>)>>>(
        &self,
        entries: I,
    ) -> impl Iterator<Item = Entry<T>> + use<T, I> {
        let (mut entries, json) = (entries.enumerate().peekable(), self.json);
        std::iter::from_fn(move || {
            let (index, content) = entries.next()?;
            let unreadable =
                |(error, source)| Unreadable { error, source, alone: index == 0 && !json && entries.peek().is_none() };
            Some(Entry { index, content: content.map_err(unreadable) })
        })
    }

    /// Lets `work` answer each entry, and prints the answers in order.
    pub fn stream<T: Send + 'static>(
        &self,
        entries: impl Iterator<Item = T> + Send + 'static,
        read_ahead: usize,
        work: impl Fn(T, &mut Output) + Sync,
    ) -> Outcome {
        let mut exit = Exit::Success;
        let batch = Batch { threads: self.threads, read_ahead, progress: &progress };
        batch.run(
            entries,
            || self.output(),
            work,
            |output| {
                exit = exit.max(output.exit);
                print(&output)
            },
        );
        Ok(exit)
    }

    /// For a command that gives each puzzle a section of text, under its name.
    pub fn sections(&self, args: &Puzzles, answer: impl Fn(&Puzzle, &mut Output) + Sync) -> Outcome {
        self.stream(self.entries(args)?, READ_AHEAD, |Entry { index, content }, chunk| match content {
            Ok(puzzle) => {
                let mut out = self.output();
                if !self.json
                    && let Some(name) =
                        puzzle.name().map(str::to_owned).or((index > 0).then(|| format!("Puzzle {}", index + 1)))
                {
                    out.paragraph(&name.bold().to_string());
                    out.gap();
                }
                answer(&settle_marks(puzzle, args.marks, &mut out), &mut out);
                if !self.json && index > 0 {
                    chunk.raw("\n");
                }
                chunk.append(out);
            }
            Err(unreadable) => self.unreadable(&unreadable, chunk),
        })
    }

    /// The same run, but with JSON records for what goes wrong if the format is JSON.
    pub fn writing(&self, format: OutputFormat) -> Self {
        Self { json_errors: self.json || format == OutputFormat::Json, ..*self }
    }

    pub fn unreadable(&self, Unreadable { error, source, .. }: &Unreadable, out: &mut Output) {
        if self.json_errors {
            out.json(&Refusal::from(error.clone()));
        }
        out.notes += &error.report(source);
        out.notes.push('\n');
        out.fail(Exit::Unreadable);
    }

    /// In output with a line for each puzzle, a comment holds the place of a bad entry.
    pub fn unreadable_line(&self, unreadable: &Unreadable, out: &mut Output) {
        if !self.json_errors && !unreadable.alone {
            out.line(format!("# {}", unreadable.summary()));
        }
        self.unreadable(unreadable, out);
    }

    /// Writes what goes before an entry of a collection: the header, or the gap between two grids.
    pub fn start_entry<T>(
        &self,
        format: OutputFormat,
        index: usize,
        content: &Result<T, Unreadable>,
        out: &mut Output,
    ) {
        if !self.json && !content.as_ref().is_err_and(|unreadable| unreadable.alone) {
            let gap = matches!(format, OutputFormat::Grid | OutputFormat::Marks).then_some("\n");
            out.raw(if index == 0 { format.header() } else { gap }.unwrap_or_default());
        }
    }

    /// Prints an answer as JSON, or its problem as text. What is left for the command is an answer to put into words.
    pub fn deliver<'a, T: Answer>(
        &self,
        puzzle: &Puzzle,
        answer: &'a Result<T, Problem>,
        level: usize,
        out: &mut Output,
    ) -> Option<&'a T> {
        if self.json {
            out.json(&Record::new(puzzle, answer));
        }
        if let Err(problem) = answer {
            out.fail(Exit::Negative);
            if !self.json {
                tell_problem(puzzle, problem, level, out);
            }
        }
        answer.as_ref().ok().filter(|_| !self.json)
    }
}

/// Puzzles are small, so reading can run well ahead.
pub(super) const READ_AHEAD: usize = 4096;

pub(super) fn progress(done: usize) -> String {
    if done == 0 { "working".to_owned() } else { format!("{} done", counted(done, "puzzle")) }
}

pub(super) fn print(output: &Output) -> io::Result<()> {
    let _ = io::stderr().write_all(output.notes.as_bytes());
    let mut stdout = io::stdout().lock();
    stdout.write_all(&output.results)?;
    stdout.flush()
}

/// A solver for one puzzle, whose time starts now.
pub(super) fn solver(args: &Puzzles) -> Solver {
    let solver = Solver::new().techniques(args.restrictions.techniques()).guess(!args.restrictions.no_guess);
    match args.time_limit.and_then(|limit| Instant::now().checked_add(limit)) {
        Some(deadline) => solver.stop_when(move || Instant::now() >= deadline),
        None => solver,
    }
}

/// Makes the puzzle's marks say what they are taken to mean, so that its record does too.
pub(super) fn settle_marks(puzzle: Puzzle, meaning: Option<Marks>, out: &mut Output) -> Puzzle {
    match meaning {
        Some(Marks::Ignore) => puzzle.without_marks(),
        Some(Marks::Candidates) if puzzle.has_partial_marks() => puzzle.with_all_marks(),
        None if puzzle.has_partial_marks() => {
            out.note("note: some open cells have no pencil marks, so all are ignored as partial notes. --marks candidates uses them.");
            puzzle.without_marks()
        }
        _ => puzzle,
    }
}

pub(super) fn tell_problem(puzzle: &Puzzle, problem: &Problem, level: usize, out: &mut Output) {
    out.paragraph(&problem.describe(level));
    let highlight = problem.highlight(level);
    if highlight != crate::Highlight::default() {
        out.gap();
        board::draw(&puzzle.position(), &highlight, out);
    }
}

/// Reads an input that must hold exactly one puzzle.
fn only_puzzle(Input { name, bytes, .. }: Input) -> Result<Puzzle, Failure> {
    let mut entries = Reader::new(bytes).map(|entry| entry.map_err(|error| Failure::Report(error.report(&name))));
    match (entries.next().transpose()?, entries.next().transpose()?) {
        (Some(puzzle), None) => Ok(puzzle),
        _ => Err(Failure::Usage(format!("--progress needs one grid, and {name} holds several"))),
    }
}

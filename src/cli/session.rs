//! One run of the program: puts a request to each puzzle, and prints the records in order.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use clap::ColorChoice;
use colored::Colorize;

use super::args::{Global, Puzzles};
use super::batch::Batch;
use super::entries::{self, Entry};
use super::failure::{Failure, worded};
use super::output::{Exit, Output};
use super::{language, problems};
use crate::api::request::{About, Outcome, Stop};
use crate::language::{Language, msg};
use crate::model::Symbols;
use crate::show::terminal::{self, Text};
use crate::{Caller, Puzzle, Record, Request, RequestError};
use std::sync::{Arc, OnceLock};

/// Set once nobody will read any more results, so that the work in hand can stop.
static ABANDONED: AtomicBool = AtomicBool::new(false);

pub(super) struct Session {
    pub json: bool,
    threads: usize,
    /// With no text, for its reader.
    blank: Text,
}

thread_local! {
    /// The remarks that have been printed, which a batch need not repeat.
    static REMARKED: RefCell<HashSet<String>> = RefCell::default();
}

impl Session {
    pub fn new(global: &Global) -> Self {
        let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        // A Windows console shows the codes as text unless it is told to heed them.
        #[cfg(windows)]
        let _ = colored::control::set_virtual_terminal(true);
        colored::control::set_override(match global.color {
            ColorChoice::Auto => io::stdout().is_terminal() && !no_color && !is_dumb,
            choice => choice == ColorChoice::Always,
        });
        let threads = global.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let width = terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| usize::from(width.0).max(30));
        let blank = Text {
            bytes: Vec::new(),
            width,
            language: language::chosen(),
            is_for_a_person: io::stdout().is_terminal(),
        };
        Self { json: global.json, threads, blank }
    }

    pub fn output(&self) -> Output {
        Output::new(self.blank.fresh())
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
        self.blank.language.text(&if count == 0 { msg!("progress-working") } else { msg!("progress-done", count) })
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
        let work = |entry, out: &mut Output| self.contained(out, |out| work(entry, out));
        self.batch(read_ahead).run(entries, || self.output(), work, emit, |done| self.progress(done))?;
        Ok(exit)
    }

    /// Words and proofs are made as they are printed, so a bug may strike then too. Half an answer is taken back.
    fn contained(&self, out: &mut Output, print: impl FnOnce(&mut Output)) {
        let whole = out.bytes.len();
        let printed = RequestError::contain(0, || {
            print(out);
            Ok(())
        });
        if let Err(fault) = printed {
            out.bytes.truncate(whole);
            problems::refused(&fault, self.json, out);
            self.hold_place(&fault, out);
        }
    }

    /// As [`stream`](Self::stream), for the puzzles that the arguments name.
    pub fn puzzles(&self, args: &Puzzles, work: impl Fn(Entry<Puzzle>, &mut Output) + Sync) -> Result<Exit, Failure> {
        self.stream(entries::puzzles(args, self.json)?, entries::read_ahead(args), work)
    }

    /// For a command that gives each puzzle a section of text, under its name. `tell` puts an answer into words.
    pub fn sections<J: About>(
        &self,
        args: &Puzzles,
        request: &Request<J>,
        manner: Manner,
        tell: impl Fn(&Puzzle, &J::Answer, &mut Output) + Sync,
    ) -> Result<Exit, Failure> {
        self.puzzles(args, |Entry { index, content, .. }, chunk| match content {
            Ok(puzzle) if self.json => drop(self.ask(request, puzzle, chunk).map(|record| chunk.json(&record))),
            Ok(puzzle) => {
                let mut out = self.output();
                let number =
                    || (index > 0).then(|| self.blank.language.text(&msg!("puzzle-number", number = index + 1)));
                // A position that may be on its way to a file must read back.
                let has_heading = !manner.prints_position || out.is_for_a_person;
                if let Some(name) = puzzle.name().map(str::to_owned).or_else(number).filter(|_| has_heading) {
                    out.paragraph(&name.bold().to_string());
                    out.gap();
                }
                if let Some(record) = self.ask(request, puzzle, &mut out) {
                    self.deliver(&record, manner, &tell, &mut out);
                }
                chunk.raw(if index > 0 { "\n" } else { "" });
                chunk.append(out);
            }
            Err(unreadable) => problems::unreadable(&unreadable, self.json, chunk),
        })
    }

    /// Puts the request to one puzzle, whose time starts now. Its remarks and its exit status go to `out`.
    pub fn ask<J: About>(&self, request: &Request<J>, puzzle: Puzzle, out: &mut Output) -> Option<Record<J::Answer>> {
        self.try_ask(request, puzzle, out).inspect_err(|error| self.hold_place(error, out)).ok()
    }

    /// A comment stands for the answer that a bug has cost, so that the others keep their lines.
    fn hold_place(&self, error: &RequestError, out: &mut Output) {
        if error.is_internal() && !self.json {
            out.line(format!("# {}", worded(&error.clone().into())));
        }
    }

    /// As [`ask`](Self::ask), for a caller that holds the place of a refusal itself.
    pub fn try_ask<J: About>(
        &self,
        request: &Request<J>,
        puzzle: Puzzle,
        out: &mut Output,
    ) -> Result<Record<J::Answer>, RequestError> {
        let record = request.about(puzzle, stopwatch(&request.caller));
        let record = record.inspect_err(|error| problems::refused(error, self.json, out))?;
        out.language = in_symbols(request.caller.language(), record.puzzle.rules.symbols());
        out.remarks.extend_from_slice(&record.extras.notes);
        out.fail(if record.is_negative() { Exit::Negative } else { Exit::Success });
        Ok(record)
    }

    /// Before lines that may be on their way to a file, only a person is shown what a picture was taken for.
    pub fn show_reading(&self, puzzle: &Puzzle, out: &mut Output) {
        if !self.json && out.is_for_a_person {
            terminal::as_read(puzzle, out);
        }
    }

    /// Prints a record as JSON, or as its warning and then its problem or its answer.
    pub fn deliver<T: Outcome>(
        &self,
        record: &Record<T>,
        manner: Manner,
        tell: impl FnOnce(&Puzzle, &T, &mut Output),
        out: &mut Output,
    ) {
        if self.json {
            return out.json(record);
        }
        let Manner { stage, is_graded, prints_position } = manner;
        if !prints_position {
            terminal::as_read(&record.puzzle, out);
        }
        if let Some(warning) = &record.extras.warning {
            // A position that is printed may be on its way to a file.
            if prints_position {
                out.remarks.push(warning.levels[stage - 1].clone());
            } else {
                out.paragraph(&warning.levels[stage - 1]);
                out.gap();
                if is_graded && record.answer.is_ok() {
                    out.say([msg!("hint-after-warning")]);
                }
            }
        }
        match &record.answer {
            Ok(answer) => tell(&record.puzzle, answer, out),
            Err(problem) => {
                terminal::problem(&record.puzzle, problem, stage, out);
                if is_graded {
                    terminal::offer_more(problem, stage, out);
                }
            }
        }
    }
}

/// The program has one language for as long as it runs.
fn in_symbols(language: &Language, symbols: Symbols) -> &'static Language {
    static EACH: [OnceLock<Language>; 4] = [const { OnceLock::new() }; 4];
    EACH[symbols as usize].get_or_init(|| symbols.in_words(language).unwrap_or_else(|| language.clone()))
}

/// How a command tells of a mistake.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    /// How much it gives away.
    pub stage: usize,
    /// Whether the player can ask for more.
    pub is_graded: bool,
    pub prints_position: bool,
}

impl Manner {
    pub const PLAIN: Self = Self { stage: 3, is_graded: false, prints_position: false };
}

/// The stop for one puzzle, whose time starts now.
pub(super) fn stopwatch(caller: &Caller) -> Stop {
    let end = caller.time_limit.and_then(|limit| Instant::now().checked_add(limit));
    Arc::new(move || ABANDONED.load(Relaxed) || end.is_some_and(|end| Instant::now() >= end))
}

pub(super) fn print(output: &Output) -> io::Result<()> {
    let is_new = |remark: &&String| REMARKED.with_borrow_mut(|remarked| remarked.insert(String::clone(remark)));
    let remarks: String =
        output.remarks.iter().filter(is_new).map(|remark| output.wrap("", 0, remark) + "\n").collect();
    let _ = io::stderr().write_all((remarks + &output.errors).as_bytes());
    let mut stdout = io::stdout().lock();
    stdout.write_all(&output.bytes)?;
    stdout.flush()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bug_in_printing_one_answer_leaves_the_others_whole() {
        let session = Session {
            json: false,
            threads: 1,
            blank: Text { bytes: Vec::new(), width: 80, language: crate::Language::english(), is_for_a_person: false },
        };
        let mut out = session.output();
        for number in 1..=3 {
            session.contained(&mut out, |out| {
                out.raw("answer ");
                assert_ne!(number, 2, "planted");
                out.line(number.to_string());
            });
        }
        let printed = String::from_utf8(out.bytes.clone()).unwrap();
        assert!(
            matches!(printed.lines().collect::<Vec<_>>()[..], ["answer 1", held, "answer 3"] if held.starts_with("# a bug"))
        );
        assert_eq!(out.exit, Exit::Unreadable);
    }
}

//! The entries of a run's inputs, numbered, each readable or not.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use super::args::Puzzles;
use super::failure::{Failure, worded};
use super::input::{self, Input};
use super::language;
use crate::formats::Size;
use crate::language::{Door, Message, msg};
use crate::{Puzzle, ReadError, Reader};

pub(super) struct Entry<T> {
    /// From 0, over all inputs.
    pub index: usize,
    /// What to call its input in a message.
    pub source: &'static str,
    pub content: Result<T, Unreadable>,
}

pub(super) struct Unreadable {
    pub error: ReadError,
    pub source: &'static str,
    /// Whether the input has nothing else.
    pub alone: bool,
}

impl Unreadable {
    pub fn summary(&self) -> String {
        let cause = Message::from(self.error.clone());
        worded(&self.error.line().into_iter().fold(cause, |cause, line| msg!("on-line", line, cause)))
    }
}

/// With no inputs it is standard input, unless that would only wait for a person.
pub(super) fn open(inputs: &[OsString]) -> Result<Vec<Input>, Failure> {
    match inputs {
        [] if io::stdin().is_terminal() => Err(Failure::NoInput),
        [] => Ok(vec![input::open("-".as_ref())?]),
        _ => inputs.iter().map(|argument| input::open(argument)).collect(),
    }
}

/// The puzzles, each with the player's progress. If several files are given, a puzzle without a name takes its file's.
pub(super) fn puzzles(
    args: &Puzzles,
    json: bool,
) -> Result<impl Iterator<Item = Entry<Puzzle>> + Send + use<>, Failure> {
    let progress = args.progress.as_deref().map(input::open).transpose()?;
    let progress = progress.map(|input| Ok::<_, Failure>((input.name, only_puzzle(input)?))).transpose()?;
    let (format, named, size) = (args.from, args.inputs.len() > 1, args.board.options().size_of_boards());
    let puzzles = open(&args.inputs)?.into_iter().flat_map(move |Input { name, stem, bytes }| {
        let (reader, progress) = (Reader::new(bytes).with(format, size), progress.clone());
        reader.map(move |entry| {
            let mut entry = entry.map_err(|error| (error, name));
            if let Some((source, progress)) = &progress {
                entry = entry.and_then(|puzzle| puzzle.with_progress(progress).map_err(|error| (error, *source)));
            }
            if named && let Ok(puzzle) = &mut entry {
                puzzle.name = puzzle.name.take().or_else(|| stem.as_deref().map(Into::into));
            }
            entry.map(|puzzle| (puzzle, name))
        })
    });
    Ok(numbered(puzzles, json))
}

/// A file never keeps its reader waiting. From a pipe, reading can run well ahead, since puzzles are small.
pub(super) fn read_ahead(args: &Puzzles) -> usize {
    if !args.inputs.is_empty() && args.inputs.iter().all(|input| input != "-" && Path::new(input).is_file()) {
        0
    } else {
        4096
    }
}

/// A JSON record never waits to see whether it is alone.
pub(super) fn numbered<T>(
    entries: impl Iterator<Item = Result<(T, &'static str), (ReadError, &'static str)>>,
    json: bool,
) -> impl Iterator<Item = Entry<T>> {
    let mut entries = entries.enumerate().peekable();
    std::iter::from_fn(move || {
        let (index, content) = entries.next()?;
        let unreadable =
            |(error, source)| Unreadable { error, source, alone: index == 0 && !json && entries.peek().is_none() };
        Some(match content.map_err(unreadable) {
            Ok((content, source)) => Entry { index, source, content: Ok(content) },
            Err(unreadable) => Entry { index, source: unreadable.source, content: Err(unreadable) },
        })
    })
}

/// Reads an input that must hold exactly one puzzle.
fn only_puzzle(Input { name, bytes, .. }: Input) -> Result<Puzzle, Failure> {
    let mut entries = Reader::new(bytes)
        .with(None, Size::Any)
        .map(|entry| entry.map_err(|error| Failure::Report(error.report_in(name, language::chosen(), Door::Terminal))));
    match (entries.next().transpose()?, entries.next().transpose()?) {
        (Some(puzzle), None) => Ok(puzzle),
        _ => Err(Failure::Usage(msg!("progress-several", name))),
    }
}

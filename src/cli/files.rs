//! The options that write pictures to files.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::Args;

use super::args::Puzzles;
use super::output::Output;
use super::session::{Session, settle_marks};
use super::{Failure, Outcome};
use crate::formats::printable;
use crate::render::english::counted;
use crate::render::html::Walkthrough;
use crate::{Problem, Puzzle, Step};

#[derive(Args)]
pub(super) struct Html {
    /// Also write a walkthrough for a browser, as one file
    #[arg(long, value_name = "FILE", help_heading = "Pictures")]
    html: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Files {
    #[command(flatten)]
    html: Html,
    /// Also write the picture of one whole step, with its conclusion
    #[arg(long, value_name = "FILE", requires = "step", help_heading = "Pictures")]
    svg: Option<PathBuf>,
    /// Which step --svg draws, from 1
    #[arg(long, value_name = "N", requires = "svg", value_parser = step_number, help_heading = "Pictures")]
    step: Option<NonZero<usize>>,
}

impl Html {
    pub fn is_wanted(&self) -> bool {
        self.html.is_some()
    }

    pub fn spares_inputs(&self, puzzles: &Puzzles) -> Result<(), Failure> {
        self.html.iter().try_for_each(|path| spares_inputs(path, puzzles))
    }

    pub fn write(&self, puzzle: &Puzzle, walkthrough: impl FnOnce() -> Walkthrough) -> Result<(), Failure> {
        self.html.as_ref().map_or(Ok(()), |path| {
            save(path, &walkthrough().document(puzzle.name(), crate::language::Language::english()))
        })
    }
}

impl Files {
    /// As [`Session::sections`], but a file holds only one puzzle.
    pub fn sections(
        &self,
        session: &Session,
        puzzles: &Puzzles,
        answer: impl Fn(&Puzzle, &mut Output) -> Result<(), Failure> + Sync,
    ) -> Outcome {
        if self.html.is_wanted() || self.svg.is_some() {
            self.html.spares_inputs(puzzles)?;
            self.svg.iter().try_for_each(|path| spares_inputs(path, puzzles))?;
            return with_only_puzzle(session, puzzles, answer);
        }
        // Only writing a file can fail.
        session.sections(puzzles, |puzzle, out| drop(answer(puzzle, out)))
    }

    /// Writes the files that were asked for, if any.
    pub fn write(
        &self,
        puzzle: &Puzzle,
        steps: Result<&[Step], &Problem>,
        walkthrough: impl FnOnce() -> Walkthrough,
    ) -> Result<(), Failure> {
        // A puzzle with a problem has no step to draw, and the command goes on to say why.
        if let (Some(path), Some(number), Ok(steps)) = (&self.svg, self.step, steps) {
            let missing = || format!("there is no step {number}: the answer has {}", counted(steps.len(), "step"));
            save(path, &steps.get(number.get() - 1).ok_or_else(|| Failure::Usage(missing()))?.svg())?;
        }
        self.html.write(puzzle, walkthrough)
    }
}

/// Answers the input's one puzzle, and refuses an input with several.
pub(super) fn with_only_puzzle(
    session: &Session,
    puzzles: &Puzzles,
    answer: impl FnOnce(&Puzzle, &mut Output) -> Result<(), Failure>,
) -> Outcome {
    let (mut entries, mut out) = (session.entries(puzzles)?.map(|entry| entry.content), session.output());
    match (entries.next(), entries.next()) {
        (Some(Err(unreadable)), _) | (_, Some(Err(unreadable))) => session.unreadable(&unreadable, &mut out),
        (Some(Ok(puzzle)), None) => answer(&settle_marks(puzzle, puzzles.marks, &mut out), &mut out)?,
        _ => return Err(Failure::Usage("--html and --svg take one puzzle, and the input holds several".to_owned())),
    }
    session.finish(out)
}

fn spares_inputs(path: &Path, puzzles: &Puzzles) -> Result<(), Failure> {
    let mut inputs = puzzles.inputs.iter().chain(&puzzles.progress).flat_map(std::fs::canonicalize);
    if path == Path::new("-") {
        Err(Failure::Usage("--html and --svg need the name of a file".to_owned()))
    } else if path.canonicalize().is_ok_and(|path| inputs.any(|input| input == path)) {
        Err(Failure::Usage(format!("{} is an input, and would be overwritten", printable(&path.to_string_lossy()))))
    } else {
        Ok(())
    }
}

fn save(path: &Path, content: &str) -> Result<(), Failure> {
    std::fs::write(path, content)
        .map_err(|error| Failure::Usage(format!("cannot write {}: {error}", printable(&path.to_string_lossy()))))
}

fn step_number(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse().map_err(|_| "give a step's number, from 1")
}

//! The command line: arguments, input, batches, and one file for each command.

mod args;
mod batch;
mod board;
mod commands;
mod files;
mod input;
mod output;
#[cfg(feature = "serve")]
mod server;
mod session;
mod steps;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use args::Cli;
use output::Exit;

/// A fault that ends the run with status 2.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("error: {0}")]
    Usage(String),
    /// A message that is already laid out.
    #[error("{0}")]
    Report(String),
    #[error("error: cannot write the output: {0}")]
    Output(#[from] io::Error),
}

type Outcome = Result<Exit, Failure>;

/// Runs the program.
pub fn main() -> ExitCode {
    let cli = Cli::parse_from(std::env::args_os().map(input::shield));
    ExitCode::from(finish(commands::run(cli)) as u8)
}

/// Reports a failure. A closed pipe is none.
fn finish(outcome: Outcome) -> Exit {
    match outcome {
        Ok(exit) => exit,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Success,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "{failure}");
            Exit::Unreadable
        }
    }
}

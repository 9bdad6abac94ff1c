//! The command line: arguments, input, batches, and one file for each command.

mod args;
mod batch;
mod commands;
mod entries;
mod failure;
mod files;
mod help;
mod input;
mod language;
mod output;
mod problems;
#[cfg(feature = "serve")]
mod server;
mod session;
mod usage;

use std::io::{self, Write};
use std::process::ExitCode;

use failure::Failure;
use output::Exit;

/// Runs the program. A closed pipe is no failure.
pub fn main() -> ExitCode {
    let exit = match commands::run(std::env::args_os().map(input::shield)) {
        Ok(exit) => exit,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Success,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "{}", failure.report());
            Exit::Unreadable
        }
    };
    ExitCode::from(exit as u8)
}

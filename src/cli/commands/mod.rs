//! One file for each command.

mod cell;
mod check;
mod compare;
mod convert;
mod explain;
mod generate;
mod hint;
mod rate;
#[cfg(feature = "serve")]
mod serve;
mod solve;
mod steps;
mod techniques;
mod verify;
mod why;

use clap::{CommandFactory, Subcommand};

use super::Outcome;
use super::args::Cli;
use super::session::Session;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Show the whole solution, step by step
    Explain(explain::Args),
    /// Show the next thing to see, a little at a time
    Hint(hint::Args),
    /// Show only the steps that one cell rests on
    Why(why::Args),
    /// Show each technique's part in a puzzle, or in several side by side
    Compare(compare::Args),
    /// List every step that is available, easiest first
    Steps(steps::Args),
    /// Rate puzzles on the SE scale, and by a person's effort
    Rate(rate::Args),
    /// Find the solution by search
    Solve(solve::Args),
    /// Tell whether a puzzle is proper, and whether the player is right so far
    Check(check::Args),
    /// Check the proofs in the JSON of explain, hint, why or steps
    Verify(verify::Args),
    /// Write puzzles in another format
    Convert(convert::Args),
    /// Show a cell's value, candidates, coordinates and houses
    Cell(cell::Args),
    /// Make practice puzzles
    Generate(generate::Args),
    /// List the techniques, or give a lesson on one
    Techniques(techniques::Args),
    /// Play in a browser, with hints and pictures
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    /// Print shell completions
    Completions { shell: clap_complete::Shell },
}

pub(super) fn run(Cli { command, global }: Cli) -> Outcome {
    let session = |name| Session::new(&global, name);
    match command {
        Command::Explain(args) => explain::run(&args, &session("explain")),
        Command::Hint(args) => hint::run(&args, &session("hint")),
        Command::Why(args) => why::run(&args, &session("why")),
        Command::Compare(args) => compare::run(&args, &session("compare")),
        Command::Steps(args) => steps::run(&args, &session("steps")),
        Command::Rate(args) => rate::run(&args, &session("rate")),
        Command::Solve(args) => solve::run(&args, &session("solve")),
        Command::Check(args) => check::run(&args, &session("check")),
        Command::Verify(args) => verify::run(&args, &session("verify")),
        Command::Convert(args) => convert::run(&args, &session("convert")),
        Command::Cell(args) => cell::run(&args, &session("cell")),
        Command::Generate(args) => generate::run(&args, &session("generate")),
        Command::Techniques(args) => techniques::run(&args, &session("techniques")),
        #[cfg(feature = "serve")]
        Command::Serve(args) => serve::run(&args),
        Command::Completions { shell } => {
            let session = session("completions");
            let mut out = session.output();
            clap_complete::generate(shell, &mut Cli::command(), "stepdoku", &mut out.results);
            session.finish(out)
        }
    }
}

//! One file for each command.

mod book;
mod cell;
mod check;
mod compare;
mod convert;
mod dedupe;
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

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::args::Global;
use super::failure::Failure;
use super::language;
use super::output::Exit;
use super::session::Session;

const EXAMPLES: &str = "\
Examples:
  stepdoku explain monday.txt
  stepdoku hint monday.txt --progress mine.txt --level 3
  stepdoku compare monday.txt tuesday.txt
  stepdoku rate --csv bank.sdm > ratings.csv
  stepdoku techniques x-wing

Exit status: 0 for success, 1 for a negative answer, 2 for bad usage or input.";

/// A Sudoku solver that reasons like a person and proves every step.
#[derive(Parser)]
#[command(name = "stepdoku", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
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
    /// Drop the puzzles that are copies of earlier ones, however disguised
    Dedupe(dedupe::Args),
    /// Lay out puzzles, hints and solutions for print
    Book(book::Args),
    /// List the techniques, or give a lesson on one
    Techniques(techniques::Args),
    /// Play in a browser, with hints and pictures
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    /// Print shell completions
    Completions { shell: clap_complete::Shell },
}

/// Runs the command that the arguments name.
pub(super) fn run(arguments: impl Iterator<Item = OsString>) -> Result<Exit, Failure> {
    let matches = Cli::command().get_matches_from(arguments);
    let Cli { command, global } = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    language::choose(&global)?;
    dispatch(command, &Session::new(&global)).map_err(|failure| match failure {
        Failure::NoInput => Failure::Report(help(matches.subcommand_name().unwrap_or_default())),
        other => other,
    })
}

fn help(command: &str) -> String {
    let mut cli = Cli::command();
    cli.build();
    cli.find_subcommand_mut(command).map(|command| command.render_help().to_string()).unwrap_or_default()
}

fn dispatch(command: Command, session: &Session) -> Result<Exit, Failure> {
    match command {
        Command::Explain(args) => explain::run(&args, session),
        Command::Hint(args) => hint::run(&args, session),
        Command::Why(args) => why::run(&args, session),
        Command::Compare(args) => compare::run(&args, session),
        Command::Steps(args) => steps::run(&args, session),
        Command::Rate(args) => rate::run(&args, session),
        Command::Solve(args) => solve::run(&args, session),
        Command::Check(args) => check::run(&args, session),
        Command::Verify(args) => verify::run(&args, session),
        Command::Convert(args) => convert::run(&args, session),
        Command::Cell(args) => cell::run(&args, session),
        Command::Generate(args) => generate::run(&args, session),
        Command::Dedupe(args) => dedupe::run(&args, session),
        Command::Book(args) => book::run(&args, session),
        Command::Techniques(args) => techniques::run(&args, session),
        #[cfg(feature = "serve")]
        Command::Serve(args) => serve::run(&args, session),
        Command::Completions { shell } => {
            let mut out = session.output();
            clap_complete::generate(shell, &mut Cli::command(), "stepdoku", &mut out.results);
            session.finish(out)
        }
    }
}

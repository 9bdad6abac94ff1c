//! One file for each command.

mod book;
mod cell;
mod check;
mod compare;
mod convert;
mod dedupe;
mod draft;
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
use super::output::Exit;
use super::session::Session;
use super::{help, language, usage};

#[derive(Parser)]
#[command(name = "stepdoku", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
    Explain(explain::Args),
    Hint(hint::Args),
    Why(why::Args),
    Compare(compare::Args),
    Steps(steps::Args),
    Rate(rate::Args),
    Solve(solve::Args),
    Check(check::Args),
    Draft(draft::Args),
    Verify(verify::Args),
    Convert(convert::Args),
    Cell(cell::Args),
    Generate(generate::Args),
    Dedupe(dedupe::Args),
    Book(book::Args),
    Techniques(techniques::Args),
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the arguments name.
pub(super) fn run(arguments: impl Iterator<Item = OsString>) -> Result<Exit, Failure> {
    let arguments: Vec<_> = arguments.collect();
    let parsed = Cli::command()
        .try_get_matches_from(&arguments)
        .and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)));
    let Ok((Cli { command, global }, matches)) = parsed else { return usage::answer(Cli::command(), &arguments) };
    language::choose(global.lang.as_deref(), global.catalogue.as_deref(), global.json).map_err(Failure::Usage)?;
    dispatch(command, &Session::new(&global)).map_err(|failure| match failure {
        Failure::NoInput => {
            Failure::Report(help::of_command(Cli::command(), matches.subcommand_name().unwrap_or_default()))
        }
        other => other,
    })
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
        Command::Draft(args) => draft::run(&args, session),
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
            clap_complete::generate(shell, &mut help::described(Cli::command()), "stepdoku", &mut out.bytes);
            session.finish(out)
        }
    }
}

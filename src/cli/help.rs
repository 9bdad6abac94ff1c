//! Gives the commands and options their words, from the catalogue. Only a run that shows them pays for that.

use clap::builder::StyledStr;
use clap::{Arg, Command};

use super::language;
use crate::language::{Message, msg};

pub(super) fn described(mut program: Command) -> Command {
    // Building adds `--help`, and gives each command the global options.
    program.build();
    let ending = format!("{}\n{}\n\n{}", heading("examples"), indented(EXAMPLES), say(msg!("help-exit-status")));
    described_as(program, "stepdoku").after_help(ending).mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        described_as(command, &name)
    })
}

pub(super) fn of_command(program: Command, name: &str) -> String {
    described(program).find_subcommand_mut(name).map(|command| command.render_help().to_string()).unwrap_or_default()
}

const EXAMPLES: &str = "\
stepdoku explain monday.txt
stepdoku hint photo.jpg
stepdoku hint monday.txt --progress mine.txt --level 3
stepdoku compare monday.txt tuesday.txt
stepdoku rate --csv bank.sdm > ratings.csv
stepdoku techniques x-wing";

fn described_as(command: Command, name: &str) -> Command {
    let template = format!("{{about-with-newline}}\n{} {{usage}}\n\n{{all-args}}{{after-help}}", heading("usage"));
    command
        .about(entry(msg!("help-commands"), name))
        .help_template(StyledStr::from(template))
        .subcommand_help_heading(label("commands"))
        .mut_args(|arg| with_words(arg, name))
}

/// A command's own words for an option, such as `.hint-level`, come before those for all, such as `.level`.
fn with_words(arg: Arg, command: &str) -> Arg {
    let id = arg.get_id().as_str().replace('_', "-");
    let own = Some(entry(msg!("help-options"), &format!("{command}-{id}"))).filter(|words| !words.is_empty());
    let help = own.unwrap_or_else(|| entry(msg!("help-options"), &id));
    let values: Vec<_> = arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    let meaning =
        |value: &String| Some(entry(msg!("help-values"), &format!("{id}-{value}"))).filter(|words| !words.is_empty());
    let meanings: String =
        values.iter().filter_map(|value| Some(format!("\n- {value}: {}", meaning(value)?))).collect();
    let listed = if values.is_empty() { help.clone() } else { format!("{help} [{}]", values.join(", ")) };
    let group = if arg.is_positional() { "arguments" } else { arg.get_help_heading().unwrap_or("options") };
    let group = label(group);
    let arg = arg.help(listed).help_heading(group).hide_possible_values(true).hide_default_value(true);
    if meanings.is_empty() { arg } else { arg.long_help(help + &meanings) }
}

fn entry(table: Message, name: &str) -> String {
    language::chosen().attribute(&table, name)
}

/// clap keeps a heading for as long as the program runs.
fn label(name: &str) -> &'static str {
    entry(msg!("help-headings"), name).leak()
}

fn heading(name: &str) -> String {
    format!("{}:", label(name))
}

fn say(message: Message) -> String {
    language::chosen().text(&message)
}

fn indented(lines: &str) -> String {
    textwrap::indent(lines, "  ")
}

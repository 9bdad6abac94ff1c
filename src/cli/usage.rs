//! What is said when the arguments ask for help, or cannot be read.

use std::error::Error as _;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Error};

use super::failure::{self, Failure};
use super::output::Exit;
use super::{help, language};
use crate::language::{Message, msg};
use crate::{NotationError, UnknownTechnique};

pub(super) fn answer(program: Command, arguments: &[OsString]) -> Result<Exit, Failure> {
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    // The parser stops at the first fault, so it cannot be asked for the language.
    let value = |flag: &str| {
        let joined = words.iter().find_map(|word| word.strip_prefix(flag)?.strip_prefix('='));
        joined.or_else(|| words.windows(2).find(|pair| pair[0] == flag).map(|pair| &*pair[1]))
    };
    language::choose(value("--lang"), value("--catalogue").map(Path::new), words.iter().any(|word| word == "--json"))
        .map_err(Failure::Usage)?;
    let Err(error) = help::described(program).try_get_matches_from(arguments) else { return Ok(Exit::Unreadable) };
    let Some(cause) = cause(&error) else {
        error.print()?;
        return Ok(if error.use_stderr() { Exit::Unreadable } else { Exit::Success });
    };
    let suggestions = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let names: Vec<_> = suggestions.into_iter().flat_map(|kind| texts(&error, kind)).collect();
    let advice = if names.is_empty() { msg!("try-help") } else { msg!("did-you-mean", names) };
    Err(Failure::Report(format!("{}\n{}", failure::error(cause), failure::worded(&advice))))
}

/// `None` for the help and the version, which the parser prints.
fn cause(error: &Error) -> Option<Message> {
    let text = |kind| texts(error, kind).concat();
    let (option, value) = (text(ContextKind::InvalidArg), text(ContextKind::InvalidValue));
    Some(match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::DisplayVersion => {
            return None;
        }
        ErrorKind::UnknownArgument => msg!("unknown-argument", typed = option),
        ErrorKind::InvalidSubcommand => msg!("unknown-command", typed = text(ContextKind::InvalidSubcommand)),
        ErrorKind::InvalidValue if value.is_empty() => msg!("value-missing", option),
        ErrorKind::InvalidValue => {
            msg!(
                "bad-value",
                option,
                value,
                cause = msg!("choose-among", names = texts(error, ContextKind::ValidValue))
            )
        }
        ErrorKind::ValueValidation => msg!("bad-value", option, value, cause = refusal(error)),
        ErrorKind::MissingRequiredArgument => msg!("arguments-missing", names = texts(error, ContextKind::InvalidArg)),
        ErrorKind::MissingSubcommand => msg!("arguments-missing", names = vec!["<COMMAND>"]),
        ErrorKind::ArgumentConflict if text(ContextKind::PriorArg) == option => msg!("argument-twice", option),
        ErrorKind::ArgumentConflict => msg!("arguments-clash", option, others = texts(error, ContextKind::PriorArg)),
        other => msg!("bad-request", cause = other.to_string()),
    })
}

/// Why an option's own parser refused its value. Any but ours reads a number.
fn refusal(error: &Error) -> Message {
    let ours = error.source().and_then(|source| {
        let notation = || source.downcast_ref::<NotationError>().cloned().map(Message::from);
        let technique = || source.downcast_ref::<UnknownTechnique>().cloned().map(Message::from);
        source.downcast_ref::<Message>().cloned().or_else(notation).or_else(technique)
    });
    ours.unwrap_or_else(|| msg!("give-number"))
}

fn texts(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    }
}

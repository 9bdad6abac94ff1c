//! The commands that only the page uses. They may change with it.

mod board;
mod learn;
mod path;
mod sheet;

use std::collections::BTreeMap;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::request::RequestError;
use crate::language::{KNOWN, Language};

const COMMANDS: &[&str] = &["languages", "words", "board", "view", "fill", "make", "path"];

pub(super) fn has(command: &str) -> bool {
    COMMANDS.contains(&command) || learn::COMMANDS.contains(&command)
}

pub(super) fn answer(
    command: &str,
    request: &str,
    stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
) -> Result<String, RequestError> {
    #[derive(Deserialize)]
    struct Spoken {
        lang: Option<Language>,
    }
    let language = &read::<Spoken>(request)?.lang.unwrap_or_default();
    match command {
        "languages" => write(KNOWN.iter().map(|(tag, name, _)| [tag, name]).collect::<Vec<_>>()),
        "board" => write(board::empty(read(request)?, language)),
        "view" => write(board::view(&read(request)?, language)),
        "fill" => write(sheet::fill(read(request)?)),
        "make" => write(sheet::make(read(request)?)),
        "path" => write(path::show(read(request)?, language, stop)?),
        _ if learn::COMMANDS.contains(&command) => learn::answer(command, request, language, stop),
        _ => write(language.templates("page-").collect::<BTreeMap<_, _>>()),
    }
}

fn read<T: DeserializeOwned>(request: &str) -> Result<T, RequestError> {
    serde_json::from_str(request).map_err(RequestError::unreadable)
}

fn write(record: impl Serialize) -> Result<String, RequestError> {
    serde_json::to_string(&record).map_err(RequestError::unreadable)
}

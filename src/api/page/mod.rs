//! The commands that only the page uses. They may change with it.

mod board;
mod learn;
mod path;
mod sheet;

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::request::RequestError;
use crate::language::Language;

const COMMANDS: &[&str] = &["words", "board", "view", "fill", "make", "path"];

pub(super) fn has(command: &str) -> bool {
    COMMANDS.contains(&command) || learn::COMMANDS.contains(&command)
}

pub(super) fn answer(
    command: &str,
    request: &str,
    stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
) -> Result<String, RequestError> {
    let language = Language::english();
    match command {
        "board" => write(board::empty()),
        "view" => write(board::view(&read(request)?)),
        "fill" => write(sheet::fill(read(request)?)),
        "make" => write(sheet::make(read(request)?)),
        "path" => write(path::show(read(request)?, language, stop)?),
        _ if learn::COMMANDS.contains(&command) => learn::answer(command, request, stop),
        _ => write(language.templates("page-").collect::<BTreeMap<_, _>>()),
    }
}

fn read<T: DeserializeOwned>(request: &str) -> Result<T, RequestError> {
    serde_json::from_str(request).map_err(RequestError::new)
}

fn write(record: impl Serialize) -> Result<String, RequestError> {
    serde_json::to_string(&record).map_err(RequestError::new)
}

//! The commands that only the page uses. They may change with it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::request::RequestError;
use crate::language::Language;

pub(super) const COMMANDS: &[&str] = &["words"];

pub(super) fn answer(
    _command: &str,
    _request: &str,
    _stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
) -> Result<String, RequestError> {
    serde_json::to_string(&Language::english().templates("page-").collect::<BTreeMap<_, _>>())
        .map_err(RequestError::new)
}

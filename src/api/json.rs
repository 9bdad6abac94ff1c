//! The request as text in and text out, for the doors that speak JSON.

use std::time::Duration;

use serde::Deserialize;

use super::page;
use super::request::{Request, RequestError};
use crate::language::{Door, Language};

/// Answers a [`Request`] in JSON with the record that `stepdoku COMMAND --json` prints. `stop` is as for
/// [`Request::answer`].
///
/// ```
/// let request = r#"{"input": "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759.."}"#;
/// assert!(stepdoku::answer_json("solve", request, |_| false)?.contains(r#""solution":"519748632"#));
/// # Ok::<(), stepdoku::RequestError>(())
/// ```
pub fn answer_json(
    command: &str,
    request: &str,
    stop: impl Fn(Option<Duration>) -> bool + Send + Sync + 'static,
) -> Result<String, RequestError> {
    RequestError::contain(0, || {
        if page::has(command) {
            return page::answer(command, request, stop);
        }
        serde_json::to_string(&Request::from_json(command.parse()?, request)?.answer(stop)?)
            .map_err(RequestError::unreadable)
    })
    .map_err(|error| {
        // A request that cannot be read as a whole may still say who is asking.
        let Asker { lang, door } = serde_json::from_str(request).unwrap_or_default();
        error.worded(&lang.unwrap_or_default(), door)
    })
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Asker {
    lang: Option<Language>,
    door: Door,
}

#[cfg(feature = "serve")]
pub(crate) fn is_command(name: &str) -> bool {
    page::has(name) || name.parse::<super::request::Command>().is_ok()
}

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::api::request::{RequestError, Stop};
use crate::language::Language;

/// It is read from the whole request, and shares no options but the language.
pub(crate) trait PageJob: DeserializeOwned {
    type Answer: Serialize;
    /// How long it may search.
    const PATIENCE: Option<Duration> = None;

    fn answer(self, language: &Language, stop: Stop) -> Result<Self::Answer, RequestError>;
}

//! Values that are written as a word.

use crate::language::{Arg, Message, msg};

/// Text that does not name the digit, cell, house or grid that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(pub(crate) Message);

impl NotationError {
    pub(crate) fn new(text: &str, expected: Message) -> Self {
        Self(msg!("is-not", text = text.chars().take(100).collect::<String>(), expected))
    }

    pub(crate) fn among(text: &str, names: impl IntoIterator<Item = &'static str>) -> Self {
        Self::new(text, msg!("one-of", names = Arg::list(names)))
    }
}

impl From<NotationError> for Message {
    fn from(error: NotationError) -> Self {
        error.0
    }
}

/// Serialises a type as the text that it displays and parses.
macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

//! How options are spelt. A field of a request in JSON is read just as the flag of that name is.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::time::Duration;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use serde_json::Value;
use serde_json::value::RawValue;

use super::error::RequestError;
use crate::formats::{InputFormat, OutputFormat};
use crate::language::{Door, Language, Message, msg};
use crate::model::{
    Cell, Digit, Level, NotationError, Path, Pipeline, Scale, StepFields, Symmetry, Technique, TechniqueSet, Versus,
};

/// The value of an option.
pub(crate) trait Flag: Sized {
    fn parse(text: &str) -> Result<Self, Message>;

    /// A list stands for its items with commas between.
    fn from_json(json: &str) -> Result<Self, Message> {
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        match serde_json::from_str(json).map_err(RequestError::unreadable)? {
            Value::Array(items) => Self::parse(&items.iter().map(word).collect::<Vec<_>>().join(",")),
            value => Self::parse(&word(&value)),
        }
    }
}

impl<T: Flag> Flag for Option<T> {
    fn parse(text: &str) -> Result<Self, Message> {
        T::parse(text).map(Some)
    }

    fn from_json(json: &str) -> Result<Self, Message> {
        T::from_json(json).map(Some)
    }
}

/// Each row has some types, and how their text is read.
macro_rules! flags {
    ($($($name:ty),+ => $parse:expr;)*) => {$($(
        impl $crate::api::request::Flag for $name {
            fn parse(text: &str) -> Result<Self, $crate::language::Message> {
                let parse: fn(&str) -> Result<Self, _> = $parse;
                parse(text).map_err(Into::into)
            }
        }
    )+)*};
}
pub(crate) use flags;

flags! {
    Cell, Digit, InputFormat, Level, OutputFormat, StepFields, Symmetry, Technique, TechniqueSet, Versus => str::parse;
    Door, Path, Pipeline, Scale => choice;
    u64, usize, NonZero<u32> => |text| text.parse().map_err(|_| msg!("give-number"));
    NonZero<usize> => |text| text.parse().map_err(|_| msg!("give-step"));
    bool => |text| text.parse().map_err(|_| NotationError::among(text, ["true", "false"]));
    String => |text| Ok::<_, Message>(text.to_owned());
    Duration => |text| text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or(msg!("give-seconds"));
}

impl Flag for Language {
    fn parse(tag: &str) -> Result<Self, Message> {
        Self::from_json(&Value::from(tag).to_string())
    }

    fn from_json(json: &str) -> Result<Self, Message> {
        Self::given(serde_json::from_str(json).map_err(RequestError::unreadable)?).map_err(|error| error.0)
    }
}

/// The variant of an enum that has this name in JSON.
pub(crate) fn choice<T: DeserializeOwned>(name: &str) -> Result<T, Message> {
    T::deserialize(StrDeserializer::new(name))
}

impl de::Error for Message {
    fn custom<T: std::fmt::Display>(cause: T) -> Self {
        RequestError::unreadable(cause).into()
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        NotationError::among(name, known.iter().copied()).into()
    }
}

/// The fields of a request in JSON.
pub struct Fields<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Fields<'a> {
    pub(crate) fn new(json: &'a str) -> Result<Self, RequestError> {
        let refusal = |error: serde_json::Error| match error.is_data() {
            true => RequestError::new(msg!("request-not-object")),
            false => RequestError::unreadable(error),
        };
        serde_json::from_str(json).map(Self).map_err(refusal)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Null and an empty list stand for nothing.
    pub(crate) fn get<T: Flag + Default>(&self, name: &'static str) -> Result<T, RequestError> {
        match self.0.get(name).map(|json| json.get()) {
            None | Some("null" | "[]") => Ok(T::default()),
            Some(json) => T::from_json(json).map_err(|cause| RequestError::new(cause).in_field(name)),
        }
    }
}

/// Some of a request's fields.
pub trait Options: Clone + Default + Sync {
    const NAMES: &[&str];

    fn read(fields: &Fields) -> Result<Self, RequestError>;
}

/// Declares a struct of options, each of which is the field and the flag of its name.
macro_rules! options {
    ($(#[$doc:meta])* $name:ident { $($(#[$own:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$own])* pub $field: $type,)*
        }

        impl $crate::api::request::Options for $name {
            const NAMES: &[&str] = &[$(stringify!($field)),*];

            fn read(_fields: &$crate::api::request::Fields) -> Result<Self, $crate::api::RequestError> {
                Ok(Self { $($field: _fields.get(stringify!($field))?,)* })
            }
        }
    };
}
pub(crate) use options;

//! The languages that come with the program, and catalogues that an app brings.

use std::collections::{BTreeSet, HashMap};
use std::str::FromStr;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Message};

use super::catalogue::KNOWN;
use super::message::split;
use super::{Language, screening, variables};
use crate::language::msg;

/// Bytes in a catalogue.
const LARGEST: usize = 1 << 20;

/// A language that is not known, or a catalogue that is broken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LanguageError(pub(crate) crate::language::Message);

impl Language {
    /// The language of a [`Solver`](crate::Solver) that was given no other.
    pub(crate) fn english() -> &'static Self {
        Self::known(0).expect("English is always built in")
    }

    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        (0..KNOWN.len()).filter_map(Self::known)
    }

    fn known(index: usize) -> Option<&'static Self> {
        static LOADED: [OnceLock<Language>; KNOWN.len()] = [const { OnceLock::new() }; KNOWN.len()];
        let (tag, _, text) = KNOWN[index];
        // The tests show that they have no faults.
        let resource = |text: &str| FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
        text.map(|text| {
            LOADED[index].get_or_init(|| Self::new(tag, resource(text), (index > 0).then(|| Self::english().clone())))
        })
    }

    /// A language from its tag and its messages in [Fluent](https://projectfluent.org), with the ids of `locales/en`.
    /// What they lack comes from the built-in language of that tag if there is one, and else from English.
    ///
    /// ```
    /// use stepdoku::{Language, Solver};
    ///
    /// let terse = Language::from_catalogue("en", "look-at = Try { $houses }!")?;
    /// let puzzle = "000000906302060000800703005003906000600050000004801000700408002508090000000000701".parse()?;
    /// assert!(Solver::new().language(terse).hint(&puzzle)?.levels[0].starts_with("Try box"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_catalogue(tag: &str, text: &str) -> Result<Self, LanguageError> {
        let fault = |cause| Err(LanguageError(cause));
        if text.len() > LARGEST {
            return fault(msg!("catalogue-too-large", most = LARGEST >> 20));
        } else if tag.parse::<unic_langid::LanguageIdentifier>().is_err() {
            return fault(msg!("catalogue-tag", tag = shortened(tag)));
        }
        let text = text.trim_start_matches('\u{feff}');
        if let Some((line, cause)) = screening::fault(text) {
            return fault(msg!("catalogue-screened", cause, line));
        }
        let resource = match FluentResource::try_new(text.into()) {
            Ok(resource) => resource,
            Err((_, faults)) => {
                let start = faults[0].slice.as_ref().map_or(0, |slice| slice.start);
                let (line, id) = (
                    text[..start].matches('\n').count() + 1,
                    text[start..].split([' ', '=', '\n']).next().unwrap_or_default(),
                );
                return fault(msg!("catalogue-broken", id = shortened(id), line, cause = faults[0].kind.to_string()));
            }
        };
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let id = shortened(message.id.name);
            let Some(given) = ARGUMENTS.get(message.id.name) else {
                return fault(msg!("catalogue-unknown-id", id));
            };
            if id == "number" && variables_of(message).iter().any(|variable| variable.ends_with("-word")) {
                return fault(msg!("catalogue-endless"));
            }
            if let Some(unknown) = arguments(message).into_iter().find(|name| !given.contains(*name)) {
                return fault(msg!("catalogue-unknown-variable", id, name = format!("${}", shortened(unknown))));
            }
        }
        Ok(Self::new(tag, resource, Some(tag.parse().unwrap_or_default())))
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(60).collect()
}

/// The arguments that each message is given.
pub(super) static ARGUMENTS: LazyLock<HashMap<&str, BTreeSet<&str>>> = LazyLock::new(|| {
    let english = fluent_syntax::parser::parse_runtime(KNOWN[0].2.unwrap_or_default()).unwrap_or_else(|(rest, _)| rest);
    let messages =
        english.body.iter().filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None });
    let mut all: HashMap<_, _> = messages.map(|message| (message.id.name, arguments(message))).collect();
    // Every kind of clue gets the same ones.
    let of_clues: BTreeSet<_> =
        all.iter().filter(|(id, _)| id.starts_with("kind-")).flat_map(|(_, names)| names.clone()).collect();
    all.iter_mut().filter(|(id, _)| id.starts_with("kind-")).for_each(|(_, names)| names.clone_from(&of_clues));
    all
});

fn arguments<'a>(message: &Message<&'a str>) -> BTreeSet<&'a str> {
    variables_of(message).into_iter().map(|variable| split(variable).0).collect()
}

fn variables_of<'a>(message: &Message<&'a str>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for pattern in message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value)) {
        variables::each(pattern, &mut |variable| names.extend([variable]));
    }
    names
}

impl Default for Language {
    fn default() -> Self {
        Self::english().clone()
    }
}

/// Takes a tag such as `de`, `de-AT` or `de_DE.UTF-8`.
impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        let language = tag.split(['-', '_', '.', '@']).next().unwrap_or_default();
        let found = KNOWN.iter().position(|(known, ..)| known.eq_ignore_ascii_case(language)).and_then(Self::known);
        found.cloned().ok_or_else(|| {
            let tags: Vec<_> = KNOWN.iter().filter(|(.., text)| text.is_some()).map(|&(tag, ..)| tag).collect();
            LanguageError(msg!("unknown-language", tag = shortened(tag), known = tags.join(", ")))
        })
    }
}

/// A tag, or an object with a `tag` and a `catalogue`.
impl Language {
    pub(crate) fn given(given: serde_json::Value) -> Result<Self, LanguageError> {
        /// An app sends its catalogue with every request.
        static LAST: Mutex<Option<(serde_json::Value, Language)>> = Mutex::new(None);
        match (given.as_str(), given["tag"].as_str().zip(given["catalogue"].as_str())) {
            (Some(tag), _) => tag.parse(),
            (_, Some((tag, text))) => match &mut *LAST.lock().unwrap_or_else(PoisonError::into_inner) {
                Some((last, language)) if *last == given => Ok(language.clone()),
                last => {
                    Self::from_catalogue(tag, text).inspect(|language| *last = Some((given.clone(), language.clone())))
                }
            },
            _ => Err(LanguageError(msg!("give-language"))),
        }
    }
}

//! The language of this run.

use std::fs::File;
use std::io::Read;
use std::sync::OnceLock;

use super::args::Global;
use super::failure::Failure;
use crate::Language;
use crate::formats::printable;

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// Programs read JSON, so it does not follow the locale.
pub(super) fn choose(Global { lang, catalogue, json, .. }: &Global) -> Result<(), Failure> {
    let usage = |cause: &dyn std::fmt::Display| Failure::Usage(printable(&cause.to_string()));
    let by_locale =
        || sys_locale::get_locale().filter(|_| !json).and_then(|tag| tag.parse::<Language>().ok()).unwrap_or_default();
    let language = match (catalogue, lang) {
        (Some(path), _) => {
            let mut text = String::new();
            let read = File::open(path).and_then(|file| file.take(2 << 20).read_to_string(&mut text));
            read.map_err(|error| usage(&format!("cannot read {}: {error}", path.display())))?;
            Language::from_catalogue(lang.as_deref().unwrap_or(by_locale().tag()), &text)
        }
        (None, Some(tag)) => tag.parse(),
        (None, None) => Ok(by_locale()),
    };
    language.map(|language| drop(CHOSEN.set(language))).map_err(|error| usage(&error))
}

pub(super) fn chosen() -> &'static Language {
    CHOSEN.get_or_init(Language::default)
}

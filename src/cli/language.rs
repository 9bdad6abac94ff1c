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
    let by_locale = || (!json).then(of_locale).flatten().unwrap_or_default();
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

/// The first of the user's languages that we have. As with gettext, the locale `C` overrides the list in `LANGUAGE`.
fn of_locale() -> Option<Language> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let is_plain = |locale: &str| matches!(locale, "C" | "POSIX");
    let is_overridden = match variable("LC_ALL") {
        Some(locale) => locale.split('.').next().is_some_and(is_plain),
        None => variable("LC_MESSAGES").or(variable("LANG")).is_some_and(|locale| is_plain(&locale)),
    };
    // `LANGUAGE` comes first in this list, and a locale that we lack is not replaced by one that it overrides.
    let listed = variable("LANGUAGE").map_or(0, |list| list.split(':').count());
    let most = if cfg!(all(unix, not(target_vendor = "apple"))) { listed + 1 } else { usize::MAX };
    sys_locale::get_locales().take(most).find_map(|tag| tag.parse().ok()).filter(|_| !is_overridden)
}

pub(super) fn chosen() -> &'static Language {
    CHOSEN.get_or_init(Language::default)
}

//! The language of this run.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;

use crate::language::{Message, msg};
use crate::{Language, LanguageError};

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// Programs read JSON, so it does not follow the locale. If the choice fails, the error is in the language that is left.
pub(super) fn choose(lang: Option<&str>, catalogue: Option<&Path>, json: bool) -> Result<(), Message> {
    let by_locale = || (!json).then(of_locale).flatten().unwrap_or_default();
    let language = match (catalogue, lang) {
        (Some(path), _) => read(path).and_then(|text| {
            Language::from_catalogue(lang.unwrap_or(by_locale().tag()), &text).map_err(|error| error.0)
        }),
        (None, Some(tag)) => tag.parse().map_err(|error: LanguageError| error.0),
        (None, None) => Ok(by_locale()),
    };
    CHOSEN.get_or_init(|| language.clone().ok().or_else(|| lang?.parse().ok()).unwrap_or_else(by_locale));
    language.map(drop)
}

fn read(catalogue: &Path) -> Result<String, Message> {
    let mut text = String::new();
    let read = File::open(catalogue).and_then(|file| file.take(2 << 20).read_to_string(&mut text));
    read.map(|_| text).map_err(|why| msg!("cannot-open", name = catalogue.display().to_string(), why = why.to_string()))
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

use percent_encoding::percent_decode_str;

/// Our own links have this before a packed record.
pub(super) const PACKED: &str = "z=";

/// A link with its `%XX` escapes undone, so that one inside a mail program's redirection reads too.
pub(super) struct Address(String);

impl Address {
    pub fn new(link: &str) -> Self {
        Self(percent_decode_str(link).decode_utf8_lossy().into_owned())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// Whether it holds a word in lower case, in either case.
    pub fn mentions(&self, word: &str) -> bool {
        self.0.to_ascii_lowercase().contains(word)
    }

    /// What follows the first `marker`, up to the next parameter and without a sentence's closing mark.
    pub fn after(&self, marker: &str) -> Option<&str> {
        let value = self.0.split_once(marker)?.1.split(['&', '#', '?']).next()?;
        Some(value.trim_end_matches(['.', ',', ';', '!', '\'']))
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        ['?', '&', ';', '#'].into_iter().find_map(|before| self.after(&format!("{before}{name}=")))
    }
}

//! What HTML and SVG have in common.

use std::fmt::{self, Write};

use crate::language::{Language, Message};

/// Text that stays text, in an element or in an attribute with double quotes.
pub(super) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|symbol| match symbol {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            _ => f.write_char(symbol),
        })
    }
}

/// A message as text that stays text.
pub(super) fn escaped(language: &Language, message: &Message) -> String {
    Escaped(&language.text(message)).to_string()
}

/// Appends to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($markup:tt)*) => {{
        use std::fmt::Write;
        let _ = write!($out, $($markup)*);
    }};
}
pub(super) use put;

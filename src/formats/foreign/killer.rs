//! The one-line killers of the forums, which would otherwise be skipped as prose.

use crate::formats::{ReadError, rules};

/// Knows `3x3::k:3595:...`, `SumoCueV1=...`, and 81 characters in which most cells point at their cage's sum.
pub(in crate::formats) fn check_rules(line: &str) -> Result<(), ReadError> {
    let has_pointers = |word: &str| {
        let pointers = word.bytes().filter(|byte| b"<>^v".contains(byte)).count();
        word.len() <= 81 && pointers >= 30 && word.contains('^') && word.contains(char::is_alphanumeric)
    };
    let is_killer = ["3x3::k:", "3x3:d:k:", "SumoCueV1"].iter().any(|start| line.contains(start))
        || line.split_whitespace().any(has_pointers);
    if is_killer { Err(rules::refusal("killer")) } else { Ok(()) }
}

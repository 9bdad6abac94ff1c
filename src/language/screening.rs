//! What must not be in a catalogue that a user brings, and has to be found before it is parsed.

use crate::language::{Message, msg};

/// Fluent's parser and resolver recurse, and no message needs more.
const DEEPEST: usize = 12;

/// The first line, from 1, that cannot be let through, and what it has.
pub(super) fn fault(text: &str) -> Option<(usize, Message)> {
    let mut depths = [0; 2];
    (1..).zip(text.lines()).find_map(|(number, line)| {
        let unprintable = line.chars().chain(escaped(line)).find(|&symbol| drives_a_terminal(symbol));
        let cause =
            unprintable.map(|symbol| msg!("a-control-character", code = format!("U+{:04X}", u32::from(symbol))));
        let nesting = || is_too_deep(line, &mut depths).then(|| msg!("deep-nesting", most = DEEPEST));
        Some((number, cause.or_else(nesting)?))
    })
}

fn drives_a_terminal(symbol: char) -> bool {
    symbol.is_control() && !matches!(symbol, '\t' | '\n') || matches!(symbol, '\u{202a}'..='\u{202e}')
}

/// What `\uXXXX` and `\UXXXXXX` stand for.
fn escaped(line: &str) -> impl Iterator<Item = char> {
    line.split('\\').skip(1).filter_map(|rest| {
        let digits =
            rest.strip_prefix('u').and_then(|hex| hex.get(..4)).or(rest.strip_prefix('U').and_then(|hex| hex.get(..6)));
        char::from_u32(u32::from_str_radix(digits?, 16).ok()?)
    })
}

/// Follows the depth of braces, and of the parentheses within them. It may overcount, and never undercounts: what could
/// be a string closes nothing.
fn is_too_deep(line: &str, [braces, parentheses]: &mut [usize; 2]) -> bool {
    let (mut in_string, mut before) = (false, '{');
    line.chars().filter(|symbol| !symbol.is_whitespace()).any(|symbol| {
        match symbol {
            '"' if before != '\\' => in_string = "{(,:".contains(before),
            '{' => *braces += 1,
            '(' if *braces > 0 => *parentheses += 1,
            '}' if !in_string => *braces = braces.saturating_sub(1),
            ')' if !in_string => *parentheses = parentheses.saturating_sub(1),
            _ => {}
        }
        (*parentheses, before) = (if *braces == 0 { 0 } else { *parentheses }, symbol);
        *braces > DEEPEST || *parentheses > DEEPEST
    })
}
